import type { Span } from '../document/source-document.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { Lines } from '../text/lines.ts';
import { shortened } from '../text/quote.ts';
import type { Site } from './pending.ts';
import type { Excerpt, Position } from './finding.ts';

const BEFORE = 48;
const MARKED = 72;
const WIDTH = 110;
const MAX_POINTER = 2000;

/** Finds the lines of many sites of one document in a single pass over its text. */
export function locateSites(document: LoadedDocument, path: string, sites: readonly Site[]): Position[] {
  const { source, isOutsideProject } = document;
  const unplaced = sites.filter(({ span }) => !span).map(({ pointer }) => pointer);
  const places = unplaced.length > 0 ? source.locate(unplaced) : [];
  let next = 0;
  const marked = sites.map(({ pointer, onKey, span }, at) => {
    const place = span ? undefined : places[next++];
    return { at, pointer, span: span ?? ((onKey && place?.key) || place?.value) ?? { start: 0, end: 0 } };
  });
  const lines = new Lines(source.text);
  const positions: Position[] = Array.from({ length: sites.length });
  for (const { at, pointer, span } of marked.sort((a, b) => a.span.start - b.span.start)) {
    const position = positionOf(path, pointer, source.text, lines, span);
    positions[at] = isOutsideProject ? { ...position, excerpt: undefined } : position;
  }
  return positions;
}

export function positionOf(path: string, pointer: string, text: string, lines: Lines, span: Span): Position {
  const { line, column, end: lineEnd } = lines.at(span.start);
  const end = Math.max(Math.min(span.end, lineEnd), span.start);
  const excerpt = excerptOf(text, span.start - column + 1, span.start, end, lineEnd);
  return {
    path,
    location: shortened(pointer, MAX_POINTER),
    line,
    column,
    endColumn: column + end - span.start,
    excerpt,
  };
}

function excerptOf(text: string, lineStart: number, start: number, end: number, lineEnd: number): Excerpt {
  const from = Math.max(lineStart, start - BEFORE);
  const lead = text.slice(from, start).replace(/^[\udc00-\udfff]/, '');
  const before = from > lineStart && lead.trim() !== '' ? `…${lead.trimStart()}` : lead.trimStart();
  const marked = shortened(text.slice(start, Math.min(end, start + MARKED + 1)), MARKED);
  const room = Math.max(WIDTH - before.length - marked.length, 12);
  const after = shortened(text.slice(end, Math.min(lineEnd, end + room + 1)), room).trimEnd();
  return { text: before + marked + after, start: before.length, end: before.length + marked.length };
}
