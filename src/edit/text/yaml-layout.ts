// The parser says where values start. Editing also needs their ends, and the dashes and colons between them.
import { CHOMPING_MODE, COLLECTION_STYLE, EVENT_ID, parseEvents, SCALAR_STYLE, type ScalarEvent } from 'js-yaml';
import { MAX_DEPTH } from '../../document/limits.ts';
import type { Span } from '../../document/source-document.ts';
import { Events } from '../../document/yaml/events.ts';
import type { Splicer } from './splices.ts';

/** Its span leaves out its anchor and tag. */
export interface YamlNode extends Span {
  /** `irregular` is a collection with a key that has no colon, or a pair that has no braces. */
  readonly kind: 'inline' | 'block-scalar' | 'alias' | 'block' | 'flow' | 'irregular';
  /** Where it starts with its anchor and tag. */
  readonly outer: number;
  /** The name that it declares or, for an alias, uses. */
  readonly anchor: string | undefined;
  readonly entries: readonly YamlEntry[];
  /** It is, or holds, an anchor or an alias. */
  readonly isLinked: boolean;
}

/** In a block, its span takes in a comment on its last line. */
export interface YamlEntry extends Span {
  readonly step: string;
  readonly key: Span | undefined;
  readonly isMerge: boolean;
  /** Where the blanks and comments before it start. */
  readonly gapStart: number;
  /** Just past the colon or dash. */
  readonly afterIndicator: number;
  readonly value: YamlNode;
}

const BLANKS = /(?:[ \t\r\n]+|#.*)*/y;
const BLANKS_AND_COMMAS = /(?:[ \t\r\n,]+|#.*)*/y;
const TRAILER = /[ \t]*(?:#.*)?/y;
const REST_OF_LINE = /[^\r\n]*/y;
const EXPLICIT_KEY = /\?(?=\s)/y;

export class YamlLayout {
  readonly root: YamlNode;
  /** How far the document indents a mapping, and a list, under a key. */
  readonly steps: { mapping?: number; list?: number } = {};
  readonly #splicer: Splicer;
  readonly #events: Events;
  #next = 0;
  #offset: number;

  constructor(splicer: Splicer) {
    this.#splicer = splicer;
    this.#events = new Events(splicer.source, parseEvents(splicer.source, { maxDepth: MAX_DEPTH + 3 }));
    this.#next = this.#events.list.findIndex(({ type }) => type === EVENT_ID.MAPPING);
    const root = this.#events.list[this.#next];
    this.#offset = root && 'start' in root ? root.start : 0;
    this.root = this.#node();
  }

  /** The spaces that put a line at the column of `offset`. */
  marginOf(offset: number): string {
    let start = offset;
    while (start > 0 && !'\r\n'.includes(this.#splicer.source.charAt(start - 1))) start--;
    return ' '.repeat(offset - start);
  }

  #node(): YamlNode {
    const position = this.#next++;
    const event = this.#events.list[position];
    if (!event || !('anchorStart' in event)) throw new Error('a YAML node was expected');
    const anchor = event.anchorStart < 0 ? undefined : this.#splicer.source.slice(event.anchorStart, event.anchorEnd);
    const first = this.#splicer.past(BLANKS, this.#offset);
    const afterProperties = Math.max(this.#offset, event.anchorEnd, 'tagEnd' in event ? event.tagEnd : 0);
    const start = this.#splicer.past(BLANKS, afterProperties);
    this.#offset = afterProperties;
    const leaf = (kind: YamlNode['kind'], span: Span): YamlNode => {
      this.#offset = span.end;
      return { kind, ...span, outer: Math.min(first, span.start), anchor, entries: [], isLinked: anchor !== undefined };
    };
    const empty = { start: afterProperties, end: afterProperties };
    if (event.type === EVENT_ID.ALIAS) return leaf('alias', this.#events.spanOf(position) ?? empty);
    if (event.type === EVENT_ID.SCALAR) {
      const isBlock = event.style === SCALAR_STYLE.LITERAL_BLOCK || event.style === SCALAR_STYLE.FOLDED_BLOCK;
      if (!isBlock) return leaf('inline', this.#events.spanOf(position) ?? empty);
      return leaf('block-scalar', { start, end: this.#blockScalarEnd(event, start) });
    }
    const { kind, entries } = this.#collection(
      event.type === EVENT_ID.MAPPING,
      event.style === COLLECTION_STYLE.FLOW,
      start,
    );
    const isLinked = anchor !== undefined || entries.some(({ value }) => value.isLinked);
    return { kind, start, end: this.#offset, outer: first, anchor, entries, isLinked };
  }

  #blockScalarEnd({ valueStart, valueEnd, chomping }: ScalarEvent, header: number): number {
    const content = this.#splicer.source.slice(Math.max(valueStart, 0), Math.max(valueEnd, 0));
    if (chomping === CHOMPING_MODE.KEEP && content !== '') return valueStart + content.replace(/\r?\n$|\r$/, '').length;
    const length = content.trimEnd().length;
    return this.#splicer.past(REST_OF_LINE, length > 0 ? valueStart + length : header);
  }

  #collection(isMapping: boolean, isFlow: boolean, start: number): Pick<YamlNode, 'kind' | 'entries'> {
    const hasBrackets = isFlow && this.#splicer.source[start] === (isMapping ? '{' : '[');
    let isRegular = hasBrackets || !isFlow;
    if (hasBrackets) this.#offset = start + 1;
    const entries: YamlEntry[] = [];
    while (!this.#events.closes(this.#next)) {
      const entry = this.#entry(isMapping ? undefined : String(entries.length), isFlow);
      isRegular &&= !entry.key || entry.afterIndicator > entry.key.end;
      entries.push(entry);
    }
    this.#next++;
    if (hasBrackets) this.#offset = this.#splicer.past(BLANKS_AND_COMMAS, this.#offset) + 1;
    return { kind: !isRegular ? 'irregular' : isFlow ? 'flow' : 'block', entries };
  }

  #entry(index: string | undefined, isFlow: boolean): YamlEntry {
    const splicer = this.#splicer;
    const gapStart = this.#offset;
    const start = splicer.past(isFlow ? BLANKS_AND_COMMAS : BLANKS, gapStart);
    const step = index ?? this.#events.keyAt(this.#next) ?? '';
    const isMerge = this.#events.isMergeKey(this.#next, step);
    this.#offset = index === undefined ? splicer.past(EXPLICIT_KEY, start) : start + (isFlow ? 0 : 1);
    const key = index === undefined ? this.#node() : undefined;
    const colon = splicer.past(BLANKS, this.#offset);
    if (key && splicer.source[colon] === ':') this.#offset = colon + 1;
    const afterIndicator = this.#offset;
    const value = this.#node();
    if (!isFlow) this.#offset = splicer.past(TRAILER, this.#offset);
    if (key && value.kind === 'block') {
      const kind = value.entries[0]?.key ? 'mapping' : 'list';
      this.steps[kind] ??= this.marginOf(value.start).length - this.marginOf(start).length;
    }
    return { step, key, isMerge, gapStart, start, afterIndicator, value, end: this.#offset };
  }
}
