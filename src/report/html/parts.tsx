// Small pieces that several views share.
import type { ComponentChildren, VNode } from 'preact';
import { fileName } from '../../imports/paths.ts';
import { figure } from './words.ts';

/** A value that holds a backtick is quoted as in Markdown: with a longer run of them, and a space inside each end. */
const QUOTED = /(``+) (.+?) \1(?!`)|`([^`]+)`/g;

/** One of our sentences, with its `quoted values` set as code. */
export function Sentence({ text }: { readonly text: string }) {
  const parts: ComponentChildren[] = [];
  let done = 0;
  for (const { 0: whole, 2: fenced, 3: plain, index } of text.matchAll(QUOTED)) {
    parts.push(text.slice(done, index), <code>{fenced ?? plain}</code>);
    done = index + whole.length;
  }
  return <>{[...parts, text.slice(done)]}</>;
}

export function folderOf(path: string): string {
  return path.slice(0, path.length - fileName(path).length);
}

/** A path in which the file's name stands out from its folder. */
export function FilePath({ path }: { readonly path: string }) {
  return (
    <span class="path">
      {folderOf(path)}
      <b>{fileName(path)}</b>
    </span>
  );
}

interface TableProps {
  readonly label: string;
  readonly headings: readonly string[];
  readonly children: ComponentChildren;
}

/** A table that scrolls sideways where the screen is too narrow for it. */
export function Table({ label, headings, children }: TableProps) {
  return (
    <div class="panel scroll" tabindex={0} role="region" aria-label={label}>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

/** A list that shows its first rows, and folds the others away. */
export function FoldedList({ rows, shown }: { readonly rows: readonly VNode[]; readonly shown: number }) {
  return (
    <div class="panel rows" data-shown={shown}>
      <ul>{rows.slice(0, shown)}</ul>
      <details hidden={rows.length <= shown}>
        <summary>{figure(Math.max(0, rows.length - shown))} more</summary>
        <ul>{rows.slice(shown)}</ul>
      </details>
      <p class="empty" hidden>
        None matches.
      </p>
    </div>
  );
}
