import type { MarkupElement } from '../markup/node.ts';
import type { Span } from '../source-document.ts';

/** An element as written, and the place in the JSON form that it was given. */
export interface XmlElement extends MarkupElement {
  /** Without its prefix. */
  readonly name: string;
  readonly namespace: string;
  /** Emptied, to save memory, once the element has become an object. `writtenAttributes` reads them from the text. */
  attributes: readonly string[];
  /** Neighbouring text and CDATA are one string. Outside `<pre>`, white space beside an element is one space. */
  children: readonly (XmlElement | string)[];
  readonly parent: XmlElement | undefined;
  /** Just past the start tag. Every other offset is worked out from these two when it is needed. */
  readonly contentStart: number;
  end: number;
  /** Its key in the object that its parent stands for. An item inside a wrapper has only an index. */
  key: string | undefined;
  /** Its position in an array, or -1. */
  index: number;
  /** What it stands for: an object, a scalar, the array of a wrapper, or one of the blocks of unwrapped prose. */
  role: 'object' | 'scalar' | 'wrapper' | 'block' | undefined;
  /** The key under which an object holds the element's own text. */
  textKey: string | undefined;
}

/** One array for all the elements that have no attributes or no children. */
export const NONE: readonly never[] = [];

export interface WrittenAttribute {
  readonly name: string;
  readonly key: Span;
  /** Without the quotes. */
  readonly value: Span;
}

export function isElement(node: XmlElement | string): node is XmlElement {
  return typeof node !== 'string';
}

export function startOf(text: string, element: XmlElement): number {
  return text.lastIndexOf('<', element.contentStart - 1);
}

/** The element's name in its start tag, with any prefix. */
export function nameSpan(text: string, element: XmlElement): Span {
  const start = startOf(text, element) + 1;
  return { start, end: start + text.slice(start, element.contentStart).search(/[\s/>]/) };
}

/** What lies between the tags. It is empty, at the element's end, for `<name/>`. */
export function contentSpan(text: string, { contentStart: start, end }: XmlElement): Span {
  return { start, end: start === end ? end : text.lastIndexOf('<', end - 1) };
}

export function writtenAttributes(text: string, element: XmlElement): WrittenAttribute[] {
  const attribute = /\s+([^\s=/>]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/dy;
  attribute.lastIndex = nameSpan(text, element).end;
  const found: WrittenAttribute[] = [];
  for (let match = attribute.exec(text); match; match = attribute.exec(text)) {
    const [start = 0, end = 0] = match.indices?.[1] ?? [];
    const valueEnd = attribute.lastIndex - 1;
    const value = { start: valueEnd - (match[2] ?? match[3] ?? '').length, end: valueEnd };
    found.push({ name: match[1] ?? '', key: { start, end }, value });
  }
  return found;
}

/** The first line of the text that is `parent`'s child number `position`. */
export function textSpan(text: string, parent: XmlElement, position: number): Span {
  const previous = parent.children[position - 1];
  let start = typeof previous === 'object' ? previous.end : parent.contentStart;
  for (;;) {
    while (text.charCodeAt(start) <= 0x20) start++;
    if (!text.startsWith('<!--', start)) break;
    start = text.indexOf('-->', start) + 3;
  }
  const line = /^.[^<\r\n]*/s.exec(text.slice(start, start + 200))?.[0] ?? '';
  return { start, end: start + Math.max(1, line.trimEnd().length) };
}

/** The unwrapped prose among an element's children. The others are blanked, so that positions still match. */
export function proseOf(element: XmlElement): (XmlElement | string)[] {
  return element.children.map((child) => (typeof child === 'string' || child.role === 'block' ? child : ''));
}
