// Where references and declarations are written in a document's text.
import type { SourceDocument, Span } from '../document/source-document.ts';
import { extentsAt } from '../document/xml/locate.ts';
import { isXmlDocument } from '../document/xml/read.ts';
import type { Declaration } from '../symbols/declaration.ts';
import type { Reference } from '../symbols/reference.ts';

/** In Markdown and in XML. JSON writes a line break as `\n`, and YAML folds a quoted line with a backslash. */
const BEFORE_INSERTED_ID = /(?:insert:[^{},]*,(?:\s|\\n?)*|id-ref\s*=\s*["'])$/;
const BEFORE_LINKED_ID = /(?:\]\(|\]:\s*|=\s*["'])[^\s"'()]*#$/;
const ID_CHARACTER = /[\p{L}\p{N}_.%-]/u;
const LOOK_BEHIND = 300;

export function spanOfDeclaration({ document: { source }, id, pointer }: Declaration): Span {
  return narrowed(source, placeOf(source, pointer), id);
}

/** The text of each reference's id, all found in one pass. Where escapes hide the id, the whole value stands for it. */
export function spansOfReferences(source: SourceDocument, references: readonly Reference[]): Span[] {
  const places = source.locate(references.map(({ pointer }) => pointer));
  // One text may name an id many times. Its references come in order, and each takes the next place.
  const placesLeft = new Map<string, Iterator<Span, undefined>>();
  return references.map((reference, at) => {
    const [value, id, { pointer }] = [places[at]?.value ?? { start: 0, end: 0 }, writtenId(reference), reference];
    if (!reference.isInProse) return narrowed(source, value, id);
    const key = `${reference.form} ${pointer} ${id}`;
    if (!placesLeft.has(key)) {
      // Prose in XML is many elements, of which `locate` gives only the first tag.
      const extents = isXmlDocument(source) ? extentsAt(source.text, source.root, pointer) : [value];
      const before = reference.form === 'insert' ? BEFORE_INSERTED_ID : BEFORE_LINKED_ID;
      placesLeft.set(key, extents.flatMap((extent) => idsInProse(source, extent, id, before)).values());
    }
    return placesLeft.get(key)?.next().value ?? value;
  });
}

export function writtenId({ text, span }: Reference): string {
  return text.slice(span.start, span.end);
}

export function placeOf(source: SourceDocument, pointer: string): Span {
  return source.locate([pointer])[0]?.value ?? { start: 0, end: 0 };
}

/** Leaves out the quotes around an id, and whatever comes before a fragment. */
export function narrowed({ text }: SourceDocument, value: Span, id: string): Span {
  const at = text.slice(value.start, value.end).lastIndexOf(id);
  return at < 0 || id === '' ? value : { start: value.start + at, end: value.start + at + id.length };
}

function idsInProse({ text }: SourceDocument, extent: Span, id: string, before: RegExp): Span[] {
  const prose = text.slice(extent.start, extent.end);
  const spans: Span[] = [];
  for (let at = id === '' ? -1 : prose.indexOf(id); at >= 0; at = prose.indexOf(id, at + id.length)) {
    const isWhole = !ID_CHARACTER.test(prose.charAt(at + id.length));
    if (isWhole && before.test(prose.slice(Math.max(at - LOOK_BEHIND, 0), at)))
      spans.push({ start: extent.start + at, end: extent.start + at + id.length });
  }
  return spans;
}
