import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FilePath, Sentence } from '../../report/html/parts.tsx';
import { amount } from '../../report/html/words.ts';
import { printable } from '../../text/quote.ts';
import type { FixChoices, FixPreview } from '../messages.ts';
import { useAnswer, useSession } from './session.ts';
import { Dialog, Pending } from './widgets.tsx';

const CAUTIONS_UNFOLDED = 5;
const LINES_AT_A_TIME = 1500;
/** The two lines that name the file, which has a heading here. */
const HEADER_LINES = 2;

function DiffLine({ line }: { readonly line: string }) {
  const text = printable(line.replaceAll('\t', '  '));
  if (line.startsWith('+')) return <ins>{text}</ins>;
  if (line.startsWith('-')) return <del>{text}</del>;
  return <span class={line.startsWith('@@') ? 'hunk' : undefined}>{text}</span>;
}

function FileDiff({ path, diff }: FixPreview['diffs'][number]) {
  const [shown, setShown] = useState(LINES_AT_A_TIME);
  const lines = diff.trimEnd().split(/\r?\n/).slice(HEADER_LINES);
  return (
    <section class="diff">
      <h3>
        <FilePath path={printable(path)} />
      </h3>
      <pre>
        {lines.slice(0, shown).map((line) => (
          <DiffLine line={line} />
        ))}
      </pre>
      {lines.length > shown && (
        <p>
          <button onClick={() => setShown(shown * 2)}>
            Show more of the other {amount(lines.length - shown, 'line')}
          </button>
        </p>
      )}
    </section>
  );
}

function NamespaceForm({ onGiven }: { readonly onGiven: (ns: string | undefined) => void }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  function submit(event: Event): void {
    event.preventDefault();
    onGiven(input.current?.value.trim() || undefined);
  }
  return (
    <form class="buttons" onSubmit={submit}>
      <label class="field">
        <span>Your namespace: a URI that you control, which marks these names as your own</span>
        <input ref={input} spellcheck={false} placeholder="https://example.com/ns/oscal" onChange={submit} />
      </label>
      <button>Show the diff</button>
    </form>
  );
}

export function FixDialog({ cause, onClose }: { readonly cause: string | undefined; readonly onClose: () => void }) {
  const { worker, change } = useSession();
  const [choices, setChoices] = useState<FixChoices>({ cause, unsafe: false });
  const offer = useAnswer(cause ?? '', () => worker.call('fixOffer', cause));
  const preview = useAnswer(choices, () => worker.call('previewFixes', choices));
  const { title = 'Fixes', needs = [] } = offer.value ?? {};
  const { diffs = [], outcome = '', cautions = [] } = preview.value ?? {};
  return (
    <Dialog title={<Sentence text={title} />} isTall onClose={onClose}>
      {needs.length > 0 && (
        <div class="dialog-summary">
          {needs.includes('ns') && <NamespaceForm onGiven={(ns) => setChoices({ ...choices, ns })} />}
          {needs.includes('unsafe') && (
            <label>
              <input
                type="checkbox"
                checked={choices.unsafe}
                onChange={() => setChoices({ ...choices, unsafe: !choices.unsafe })}
              />{' '}
              Include the fixes that rest on a likely guess, or that may change the meaning. Check each in the diff.
            </label>
          )}
        </div>
      )}
      <div class="dialog-body code" tabindex={0} role="region" aria-label="The diff">
        <Pending answer={preview} />
        {cautions.length > 0 && (
          <details class="cautions" open={cautions.length <= CAUTIONS_UNFOLDED}>
            <summary>{amount(cautions.length, 'thing')} to know before you apply this</summary>
            <ul>
              {cautions.map((caution) => (
                <li>
                  <Sentence text={printable(caution)} />
                </li>
              ))}
            </ul>
          </details>
        )}
        {preview.value && diffs.length === 0 && (
          <p class="empty">
            {needs.every((need) => choices[need])
              ? 'No fix could be applied without harm.'
              : 'The diff appears here once you have made the choice above.'}
          </p>
        )}
        {diffs.map((diff) => (
          <FileDiff key={diff.path} {...diff} />
        ))}
      </div>
      <form method="dialog" class="dialog-foot" onSubmit={() => change(worker.call('applyFixes', choices))}>
        <p role="status">{diffs.length > 0 && outcome}</p>
        <button class="primary" disabled={diffs.length === 0}>
          Apply
        </button>
      </form>
    </Dialog>
  );
}
