import { type Event, EVENT_ID, getScalarValue, SCALAR_STYLE, type ScalarEvent } from 'js-yaml';
import type { Span } from '../source-document.ts';

/** A parsed YAML text. Nodes are named by the position of their first event. */
export class Events {
  readonly text: string;
  readonly list: readonly Event[];
  /** The node that each alias stands for. */
  readonly aliased = new Map<number, number>();
  /** For each mapping or list that the composer has met, the position after the event that closes it. For the rest, 0. */
  readonly collectionEnds: Int32Array;

  constructor(text: string, list: readonly Event[]) {
    this.text = text;
    this.list = list;
    this.collectionEnds = new Int32Array(list.length);
  }

  /** Whether the collection that is being read ends here. */
  closes(node: number): boolean {
    return (this.list[node]?.type ?? EVENT_ID.POP) === EVENT_ID.POP;
  }

  /** The position that follows a composed node and all that it holds. */
  after(node: number): number {
    return this.collectionEnds[node] || node + 1;
  }

  resolve(node: number): number {
    return this.list[node]?.type === EVENT_ID.ALIAS ? (this.aliased.get(node) ?? node) : node;
  }

  /** Keys are text, whatever they look like. A collection is no key. */
  keyAt(node: number): string | undefined {
    const event = this.list[this.resolve(node)];
    return event?.type === EVENT_ID.SCALAR ? getScalarValue(this.text, event) : undefined;
  }

  isMergeKey(node: number, key: string | undefined): boolean {
    if (key !== '<<') return false;
    const event = this.list[node];
    return event?.type === EVENT_ID.SCALAR && event.style === SCALAR_STYLE.PLAIN;
  }

  /** What opens a node. An empty value has no text. */
  spanOf(node: number): Span | undefined {
    const event = this.list[node];
    switch (event?.type) {
      case EVENT_ID.SCALAR:
        return this.#scalarSpan(event);
      case EVENT_ID.ALIAS:
        return { start: event.anchorStart - 1, end: event.anchorEnd };
      case EVENT_ID.MAPPING:
      case EVENT_ID.SEQUENCE: {
        const firstKey = event.type === EVENT_ID.MAPPING && this.text[event.start] !== '{';
        return (firstKey && this.spanOf(node + 1)) || { start: event.start, end: event.start + 1 };
      }
      default:
        return undefined;
    }
  }

  /** An empty item is shown by its dash: the first after both `earliest` and the text that precedes the item. */
  dashOf(item: number, earliest: number): Span {
    let previous = item - 1;
    while (this.closes(previous)) previous--;
    const last = this.spanOf(previous) ?? this.spanOf(previous - 1);
    const dash = /-(?=\s|$)/g;
    const opensList = this.list[item - 1]?.type === EVENT_ID.SEQUENCE;
    dash.lastIndex = Math.max(earliest, (opensList ? last?.start : last?.end) ?? 0);
    const start = dash.exec(this.text)?.index ?? earliest;
    return { start, end: start + 1 };
  }

  #scalarSpan({ valueStart: start, valueEnd: end, style }: ScalarEvent): Span | undefined {
    if (start < 0) return undefined;
    if (style === SCALAR_STYLE.PLAIN) return { start, end };
    if (style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED) {
      return { start: start - 1, end: end + 1 };
    }
    const block = this.text.slice(start, end);
    if (block.trim() === '') return undefined;
    return { start: end - block.trimStart().length, end: start + block.trimEnd().length };
  }
}
