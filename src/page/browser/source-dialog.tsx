import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fileName } from '../../imports/paths.ts';
import { Sentence } from '../../report/html/parts.tsx';
import { figure, SEVERITY_NAMES } from '../../report/html/words.ts';
import { printable } from '../../text/quote.ts';
import type { MarkedSource } from '../messages.ts';
import { useAnswer } from './session.ts';
import { SourceView } from './source-view.ts';
import { Dialog, Pending } from './widgets.tsx';

function MarkedText({ source, label }: { readonly source: MarkedSource; readonly label: string }) {
  const { marks, path } = source;
  const [at, setAt] = useState(() => marks.findIndex((each) => each.label === label));
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<SourceView>(null);
  const mark = marks[at];
  useLayoutEffect(() => {
    view.current = host.current && new SourceView(host.current, source);
    return () => view.current?.destroy();
  }, []);
  useLayoutEffect(() => mark && view.current?.show(mark), [mark]);
  const step = (by: number) => () => setAt((at + by + marks.length) % marks.length);
  return (
    <>
      {mark && (
        <div class="dialog-summary" aria-live="polite">
          <p>
            <b class={`badge ${mark.severity}`}>{SEVERITY_NAMES[mark.severity].one}</b>{' '}
            <b>
              <Sentence text={mark.message} />
            </b>
          </p>
          <p class="note">
            Help: <Sentence text={mark.help} />
          </p>
        </div>
      )}
      <div ref={host} class="dialog-body code" />
      <div class="dialog-foot">
        <p class="path muted">
          {printable(path)}:{mark?.line}:{mark?.column}
        </p>
        {marks.length > 1 && (
          <div class="buttons">
            <small>
              {figure(at + 1)} of {figure(marks.length)} in this file
            </small>
            <button onClick={step(-1)}>Previous</button>
            <button onClick={step(1)}>Next</button>
          </div>
        )}
      </div>
    </>
  );
}

export function SourceDialog({ label, onClose }: { readonly label: string; readonly onClose: () => void }) {
  const answer = useAnswer(label, (worker) => worker.call('source', label));
  return (
    <Dialog title={printable(fileName(answer.value?.path ?? label))} isTall onClose={onClose}>
      {answer.value ? <MarkedText source={answer.value} label={label} /> : <Pending answer={answer} />}
    </Dialog>
  );
}
