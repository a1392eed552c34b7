// The pieces that the page's tabs and dialogs share.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fileName } from '../../imports/paths.ts';
import { folderOf, Sentence } from '../../report/html/parts.tsx';
import { printable } from '../../text/quote.ts';
import type { Download } from '../messages.ts';
import { type Answer, useSession } from './session.ts';

export function Problem({ text }: { readonly text: string }) {
  return (
    <p class="notice problem" role="alert">
      <span>
        <Sentence text={printable(text)} />
      </span>
    </p>
  );
}

/** What stands in for an answer that has not come, or that failed. */
export function Pending({ answer }: { readonly answer: Answer<unknown> }) {
  if (answer.problem !== undefined) return <Problem text={answer.problem} />;
  return answer.value === undefined ? (
    <p class="empty" aria-busy>
      Working…
    </p>
  ) : null;
}

/** A view that the worker rendered with the code of the command's HTML formats, which escapes every document's text. */
export function RenderedView({ answer }: { readonly answer: Answer<string> }) {
  return answer.value === undefined ? (
    <Pending answer={answer} />
  ) : (
    <div dangerouslySetInnerHTML={{ __html: answer.value }} />
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, text: string])[];
  readonly onChoose: (value: string) => void;
}

export function Choice({ label, value, options, onChoose }: ChoiceProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <select aria-label={label} value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
        {options.map(([each, text]) => (
          <option value={each}>{printable(text)}</option>
        ))}
      </select>
    </label>
  );
}

/** A file as an option, with its name first, since a narrow menu cuts the end off. */
export function fileOption(path: string): [string, string] {
  return [path, folderOf(path) ? `${fileName(path)}, in ${folderOf(path).slice(0, -1)}` : path];
}

export function SaveButtons({
  what,
  make,
}: {
  readonly what: string;
  readonly make: (form: 'html' | 'csv') => Promise<Download>;
}) {
  const { download } = useSession();
  return (
    <div class="buttons">
      <button onClick={() => download(make('html'))}>Save {what}</button>
      <button onClick={() => download(make('csv'))}>Save as CSV</button>
    </div>
  );
}

interface DialogProps {
  readonly title: ComponentChildren;
  readonly isTall?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, isTall, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={isTall ? 'tall' : undefined} aria-labelledby="dialog-title" onClose={onClose}>
      <div class="dialog-title">
        <h2 id="dialog-title">{title}</h2>
        <button onClick={() => dialog.current?.close()}>Close</button>
      </div>
      {children}
    </dialog>
  );
}
