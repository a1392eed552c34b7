// Edits to the text of XML elements that need nothing of the model.
import type { Span } from '../../document/source-document.ts';
import {
  contentSpan,
  isElement,
  nameSpan,
  startOf,
  type WrittenAttribute,
  writtenAttributes,
  type XmlElement,
} from '../../document/xml/tree.ts';
import { Splicer } from './splices.ts';

const COMMENTS = /<!\[CDATA\[.*?\]\]>|<!--.*?-->/gs;
const TRAILING_COMMENTS = /(?:[ \t]*<!--(?:[^-\r\n]|-(?!-))*-->)*(?=[ \t]*[\r\n])/y;

export class XmlSplicer extends Splicer {
  spanOf(element: XmlElement): Span {
    return { start: startOf(this.source, element), end: element.end };
  }

  marginOf(element: XmlElement): string | undefined {
    return this.marginAt(startOf(this.source, element));
  }

  /** With the comments that speak of it: on the lines just above, and at the end of its last. */
  annotatedSpanOf(element: XmlElement): Span {
    let start = startOf(this.source, element);
    for (;;) {
      const end = this.blankStart(this.previousLineEnd(start));
      const opening = this.source.endsWith('-->', end) ? this.source.lastIndexOf('<!--', end) : -1;
      if (opening < 0 || this.marginAt(opening) === undefined || this.source.indexOf('-->', opening) !== end - 3) break;
      start = opening;
    }
    return { start, end: this.past(TRAILING_COMMENTS, element.end) };
  }

  commentsIn(span: Span): string[] {
    return (
      this.slice(span)
        .match(COMMENTS)
        ?.filter((found) => found.startsWith('<!--')) ?? []
    );
  }

  /** Takes its lines too, where it is alone on them. */
  cut({ start, end }: Span): void {
    const lineEnd = this.past(/[ \t]*/y, end);
    const isLast = /[\r\n]/.test(this.source.charAt(lineEnd));
    this.replace({ start: isLast ? this.previousLineEnd(start) : start, end: lineEnd }, '');
  }

  /** `written` is a whole attribute in double quotes. */
  setAttribute({ value }: WrittenAttribute, written: string): void {
    const text = written.slice(written.indexOf('"') + 1, -1);
    this.replace(value, this.source[value.end] === "'" ? text.replaceAll("'", '&apos;') : text);
  }

  addAttribute(element: XmlElement, written: string): void {
    const last = writtenAttributes(this.source, element).at(-1);
    this.insert(last ? last.value.end + 1 : nameSpan(this.source, element).end, ` ${written}`);
  }

  removeAttribute({ key, value }: WrittenAttribute): void {
    let { start } = key;
    while (/\s/.test(this.source.charAt(start - 1))) start--;
    this.replace({ start, end: value.end + 1 }, '');
  }

  setText(element: XmlElement, text: string): void {
    const content = contentSpan(this.source, element);
    if (element.contentStart === element.end) this.prepend(element, text, '');
    else this.replace(content, this.commentsIn(content).join('') + text);
  }

  /** Removes an element's first text, but no comment or child. `mayClose` writes an element left empty as `<name/>`. */
  removeText(element: XmlElement, mayClose: boolean): void {
    const content = contentSpan(this.source, element);
    const position = element.children.findIndex((child) => !isElement(child) && child.trim() !== '');
    const [previous, next] = [element.children[position - 1], element.children[position + 1]];
    const start = typeof previous === 'object' ? previous.end : content.start;
    const end = typeof next === 'object' ? startOf(this.source, next) : content.end;
    const comments = this.commentsIn({ start, end }).join('');
    const isLeftEmpty = comments === '' && element.children.length === 1;
    if (isLeftEmpty && mayClose) return this.replace({ start: start - '>'.length, end: element.end }, '/>');
    this.replace({ start, end: next ? this.previousLineEnd(end) : end }, comments);
  }

  /** Puts `xml` first in an element. `closing` goes before an end tag that has no line of its own. */
  prepend(element: XmlElement, xml: string, closing: string): void {
    const { contentStart, end } = element;
    const isEmpty = contentSpan(this.source, element).end === contentStart;
    if (contentStart < end) return this.insert(contentStart, xml + (isEmpty ? closing : ''));
    const name = this.slice(nameSpan(this.source, element));
    this.replace({ start: end - '/>'.length, end }, `>${xml}${closing}</${name}>`);
  }
}
