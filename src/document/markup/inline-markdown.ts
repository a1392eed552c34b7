import { isEscaped } from '../json/scanner.ts';
import { collapseAndEscape, escapeLabel, escapeText } from './escape.ts';
import { isBlockName } from './grammar.ts';
import { attributeOf, collapse, type MarkupElement, type MarkupNode } from './node.ts';

/** Where inline text stands. Only a paragraph can go on to a second line. */
type Setting = 'paragraph' | 'line';

const DELIMITERS = new Map([
  ['em', '*'],
  ['i', '*'],
  ['strong', '**'],
  ['b', '**'],
  ['sub', '~'],
  ['sup', '^'],
  ['q', '"'],
]);

interface Piece {
  readonly kind: 'text' | 'code' | 'raw' | 'open' | 'close';
  text: string;
  /** The last character, since reading it from growing text would copy the text each time. */
  tail?: string;
}

export function inlineMarkdown(nodes: readonly MarkupNode[], setting: Setting): string {
  const only = nodes.length === 1 ? nodes[0] : undefined;
  if (typeof only === 'string') return trimSpaces(independentMarkdown(only));
  if (nodes.every(isIndependent)) return trimSpaces(nodes.map(independentMarkdown).join(''));
  const writer = new InlineWriter(setting);
  writer.add(nodes);
  return writer.markdown();
}

/** Most prose is only text and inserts, whose spelling does not depend on their neighbours. */
function isIndependent(node: MarkupNode, position: number, nodes: readonly MarkupNode[]): boolean {
  if (typeof node === 'string') return position === 0 || typeof nodes[position - 1] !== 'string';
  return node.name === 'insert' && node.children.length === 0;
}

function independentMarkdown(node: MarkupNode): string {
  if (typeof node === 'string') return collapseAndEscape(node);
  return `{{ insert: ${attributeOf(node, 'type')?.trim() ?? ''}, ${attributeOf(node, 'id-ref')?.trim() ?? ''} }}`;
}

function trimSpaces(text: string): string {
  return text.slice(text.startsWith(' ') ? 1 : 0, text.endsWith(' ') ? -1 : undefined);
}

/** Flattens elements into pieces first, since how a delimiter is written depends on its neighbours. */
class InlineWriter {
  readonly #setting: Setting;
  readonly #pieces: Piece[] = [];
  readonly #open: string[] = [];
  #inCode = false;

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  add(nodes: readonly MarkupNode[]): void {
    for (const node of nodes) {
      if (typeof node === 'string') this.#text(collapse(node));
      else this.#element(node);
    }
  }

  markdown(): string {
    const pieces = this.#pieces;
    // A break at the very end cannot be written with a line feed.
    const last = pieces.findLast((piece) => piece.text !== ' ' && piece.kind !== 'close');
    if (last?.kind === 'raw' && last.text === HARD_BREAK) last.text = '<br>';
    let inLink = 0;
    const written = pieces.map(({ kind, text }, position) => {
      if (kind === 'code') return codeSpan(text);
      if (kind === 'raw') inLink += text === '[' ? 1 : text.startsWith('](') ? -1 : 0;
      if (kind !== 'text') return text;
      const escaped = inLink > 0 ? escapeLabel(text) : escapeText(text);
      return pieces[position + 1]?.text === '[' && text.endsWith('!') ? `${escaped.slice(0, -1)}\\!` : escaped;
    });
    for (const [position, piece] of pieces.entries()) {
      if ((piece.kind === 'open' || piece.kind === 'close') && /^[*_]/.test(piece.text))
        makeFlanking(pieces, written, position);
    }
    return trimSpaces(written.join(''));
  }

  #text(text: string): void {
    const kind = this.#inCode ? 'code' : 'text';
    let rest = text;
    // Space just inside a delimiter would stop it being one, so it moves outside.
    const space = kind === 'text' && this.#pieces.at(-1)?.kind === 'open' ? (/^\s*/.exec(text)?.[0] ?? '') : '';
    if (space !== '') {
      const openers = this.#pieces.splice(this.#pieces.findLastIndex((piece) => piece.kind !== 'open') + 1);
      this.#append('text', space);
      for (const opener of openers) this.#pieces.push(opener);
      rest = text.slice(space.length);
    }
    this.#append(kind, rest);
  }

  #append(kind: 'text' | 'code', text: string): void {
    const last = this.#pieces.at(-1);
    const afterSpace = last?.kind === kind ? last.tail === ' ' : kind === 'text' && last?.text === HARD_BREAK;
    const added = afterSpace && text.startsWith(' ') ? text.slice(1) : text;
    if (added === '') return;
    if (last?.kind !== kind) return void this.#pieces.push({ kind, text: added, tail: added.at(-1) });
    last.text += added;
    last.tail = added.at(-1);
  }

  #raw(text: string): void {
    this.#pieces.push({ kind: 'raw', text });
  }

  #element(element: MarkupElement): void {
    const { name, children } = element;
    const delimiter = DELIMITERS.get(name);
    if (delimiter) return this.#delimited(delimiter, children);
    if (name === 'insert') {
      this.#raw(independentMarkdown(element));
    } else if (name === 'img') {
      this.#raw(`![${escapeLabel(collapse(attributeOf(element, 'alt') ?? ''))}${destination(element, 'src')}`);
    } else if (name === 'br') {
      this.#break();
    } else if (name === 'a') {
      this.#raw('[');
      this.add(children);
      return this.#raw(destination(element, 'href'));
    }
    // Markdown has no markup inside code, so code goes inside the markup.
    const wasInCode = this.#inCode;
    this.#inCode ||= name === 'code';
    const apart = isBlockName(name) || /^(?:li|t[dh])$/.test(name) ? [' '] : [];
    this.add([...apart, ...children, ...apart]);
    this.#inCode = wasInCode;
  }

  #break(): void {
    const last = this.#pieces.at(-1);
    const followsText = last !== undefined && last.text !== HARD_BREAK && last.text !== ' ';
    if (this.#setting === 'line' || this.#open.length > 0 || !followsText) return this.#raw('<br>');
    if (last.kind === 'text' && last.text.endsWith(' ')) last.text = last.text.slice(0, -1);
    this.#raw(HARD_BREAK);
  }

  #delimited(text: string, children: readonly MarkupNode[]): void {
    // Emphasis within the same emphasis adds nothing, and `**` would mean something else.
    if (text !== '"' && this.#open.includes(text)) return this.add(children);
    const pieces = this.#pieces;
    const previous = pieces.at(-1);
    const closed = previous?.kind === 'close' && text !== '"' ? previous.text : '';
    const resumes = closed.replaceAll('_', '*') === text;
    // Straight after other emphasis, more stars would run into its own.
    const written = resumes ? closed : closed.startsWith('*') ? text.replaceAll('*', '_') : text;
    if (resumes) pieces.pop();
    else pieces.push({ kind: 'open', text: written });
    this.#open.push(text);
    this.add(children);
    this.#open.pop();
    const last = pieces.at(-1);
    if (last?.kind === 'open' && text !== '"') return void pieces.pop();
    let space = '';
    if (last?.kind === 'text' && last.tail?.trim() === '') {
      space = last.text.slice(last.text.trimEnd().length);
      last.text = last.text.trimEnd();
      last.tail = last.text.at(-1);
      if (last.text === '') pieces.pop();
    }
    pieces.push({ kind: 'close', text: written });
    this.#append('text', space);
  }
}

const HARD_BREAK = '  \n';

function codeSpan(text: string): string {
  const ticks = '`'.repeat(longestTicks(text) + 1);
  const padding = /^`|`$/.test(text) || (text.startsWith(' ') && text.endsWith(' ') && text !== ' ') ? ' ' : '';
  return ticks + padding + text + padding + ticks;
}

export function longestTicks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

function destination(element: MarkupElement, attribute: string): string {
  const url = collapse(attributeOf(element, attribute) ?? '').trim();
  const title = attributeOf(element, 'title');
  const escaped = url.replace(/[\\<>]|&(?=#?\w{1,32};)/g, '\\$&');
  const needsBrackets = /[ ()]/.test(url.replace(/\([^ ()]*\)/g, '')) || (url === '' && title !== undefined);
  const quoted = title === undefined ? '' : ` "${collapse(title).replace(/["\\]|&(?=#?\w{1,32};)/g, '\\$&')}"`;
  return `](${needsBrackets ? `<${escaped}>` : escaped}${quoted})`;
}

/**
 * CommonMark takes no `*` for a delimiter when it has punctuation inside and a letter outside, as in `**Note:**this`.
 * Nor any `_` with a letter outside. Writing that letter as a character reference mends it.
 */
function makeFlanking(pieces: readonly Piece[], written: string[], position: number): void {
  const opens = pieces[position]?.kind === 'open';
  const outside = opens ? position - 1 : position + 1;
  if (pieces[outside]?.kind !== 'text') return;
  let inside = position;
  while (pieces[inside]?.kind === pieces[position]?.kind && written[inside]?.startsWith('*')) inside += opens ? 1 : -1;
  const inner = written[inside] ?? '';
  const edge = (opens ? /^./su : /.$/su).exec(opens ? inner : inner.slice(-2))?.[0] ?? '';
  // Most edges are plain letters, which need no Unicode classes: those are slow to compile.
  const hasPunctuation = !/[A-Za-z\d]/.test(edge) && /[\p{P}\p{S}]/u.test(edge);
  if (!hasPunctuation && written[position]?.startsWith('*')) return;
  const letter = opens ? /[^\s\p{P}\p{S}]$/u : /^[^\s\p{P}\p{S}]/u;
  written[outside] = (written[outside] ?? '').replace(letter, (match, at: number, text: string) => {
    // A backslash that was harmless before the letter would escape the ampersand.
    return `${isEscaped(text, at) ? '\\' : ''}&#${match.codePointAt(0)};`;
  });
}
