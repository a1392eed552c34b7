import { CORE_SCHEMA, EVENT_ID, getScalarValue, SCALAR_STYLE, type ScalarEvent } from 'js-yaml';
import { isObject, type JsonObject, type JsonValue } from '../../text/json.ts';
import { childPointer } from '../../text/pointer.ts';
import { shortName, Fault, LimitFault, tooDeep } from '../fault.ts';
import { MAX_ALIASED_VALUES, MAX_DEPTH, MAX_YAML_SIZE } from '../limits.ts';
import { setKey } from '../parsed.ts';
import type { Anomaly, Span } from '../source-document.ts';
import type { Events } from './events.ts';

const STANDARD_TAGS = ['str', 'int', 'float', 'bool', 'null', 'timestamp', 'binary', 'map', 'seq', 'merge'];
/** `!!name`, or the same in full. */
const YAML_TAG = /^!(?:!|<tag:yaml\.org,2002:)(\w+)>?$/;
const QUOTE_IT = 'if it is meant as text, put the whole value in quotes';

/** Builds the value of one YAML document. An alias becomes a copy, so the value is a tree like any other. */
export class Composer {
  readonly anomalies: Anomaly[] = [];
  readonly #events: Events;
  readonly #anchors = new Map<string, number>();
  readonly #path: (string | number)[] = [];
  #next: number;
  /** The outermost alias that is being copied. */
  #alias: number | undefined;
  #aliasedValues = 0;
  #aliasedText = 0;

  constructor(events: Events, root: number) {
    this.#events = events;
    this.#next = root;
  }

  value(): JsonValue {
    const node = this.#next++;
    const event = this.#events.list[node];
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return null;
    if (event.type === EVENT_ID.ALIAS) return this.#copy(node);
    if (this.#alias !== undefined)
      this.#countAliased(event.type === EVENT_ID.SCALAR ? event.valueEnd - event.valueStart : 0);
    else if (event.anchorStart >= 0)
      this.#anchors.set(this.#events.text.slice(event.anchorStart, event.anchorEnd), node);
    const tag = event.tagStart < 0 ? undefined : this.#tag({ start: event.tagStart, end: event.tagEnd });
    if (event.type === EVENT_ID.SCALAR) return this.#scalar(event, tag);
    if (this.#path.length >= MAX_DEPTH) throw tooDeep(this.#span(this.#alias ?? node));
    const { collectionEnds } = this.#events;
    // Until its end is known, everything that follows counts as inside it.
    collectionEnds[node] = collectionEnds.length;
    const collection = event.type === EVENT_ID.MAPPING ? this.#mapping() : this.#sequence();
    collectionEnds[node] = ++this.#next;
    return collection;
  }

  #scalar(event: ScalarEvent, tag: string | undefined): JsonValue {
    const text = getScalarValue(this.#events.text, event);
    const typed = tag === undefined ? event.style === SCALAR_STYLE.PLAIN : /^(?:int|float|bool|null)$/.test(tag);
    return typed ? (CORE_SCHEMA.resolveImplicitScalarTag(text).value as JsonValue) : text;
  }

  #sequence(): JsonValue[] {
    const items: JsonValue[] = [];
    while (!this.#events.closes(this.#next)) items.push(this.#member(items.length));
    return items;
  }

  #mapping(): JsonObject {
    const object: JsonObject = {};
    const firstKey = this.#next;
    // Kept only once a key is met again, or merged: most mappings never need it.
    let written: Map<string, number> | undefined;
    while (!this.#events.closes(this.#next)) {
      const node = this.#next;
      const key = this.#key();
      const merges = this.#events.isMergeKey(node, key);
      if (merges || Object.hasOwn(object, key)) written ??= this.#keysBetween(firstKey, node);
      if (merges) {
        this.#merge(object, node);
        continue;
      }
      const first = written?.get(key);
      if (first === undefined) written?.set(key, node);
      else if (this.#alias === undefined) this.#duplicate(key, node, first);
      setKey(object, key, this.#member(key));
    }
    return object;
  }

  #member(step: string | number): JsonValue {
    this.#path.push(step);
    const value = this.value();
    this.#path.pop();
    return value;
  }

  #key(): string {
    const node = this.#next;
    const event = this.#events.list[node];
    if (event?.type === EVENT_ID.SCALAR && event.anchorStart < 0) {
      this.#next++;
      return getScalarValue(this.#events.text, event);
    }
    this.#member('');
    const key = this.#events.keyAt(node);
    if (key !== undefined) return key;
    throw new Fault(
      'a mapping or list is used as a key, as happens when text starts with `{{`',
      QUOTE_IT,
      this.#span(node),
    );
  }

  #keysBetween(first: number, end: number): Map<string, number> {
    const keys = new Map<string, number>();
    for (let key = first; key < end; key = this.#events.after(key + 1)) keys.set(this.#events.keyAt(key) ?? '', key);
    return keys;
  }

  #duplicate(name: string, node: number, first: number): void {
    const pointer = [...this.#path, name].reduce(childPointer, '');
    this.anomalies.push({ kind: 'duplicate', pointer, name, span: this.#span(node), first: this.#span(first) });
  }

  #merge(object: JsonObject, key: number): void {
    const merged = this.#member('<<');
    for (const source of Array.isArray(merged) ? merged : [merged]) {
      if (!isObject(source)) {
        throw new Fault(
          '`<<` can merge only mappings',
          'give it an alias of a mapping, or a list of them',
          this.#span(key),
        );
      }
      for (const [name, value = null] of Object.entries(source)) {
        if (!Object.hasOwn(object, name)) setKey(object, name, value);
      }
    }
  }

  #copy(alias: number): JsonValue {
    const outer = this.#alias;
    if (outer === undefined) this.#events.aliased.set(alias, this.#anchorOf(alias));
    this.#alias = outer ?? alias;
    this.#next = this.#events.resolve(alias);
    const copy = this.value();
    this.#next = alias + 1;
    this.#alias = outer;
    return copy;
  }

  #anchorOf(alias: number): number {
    const span = this.#span(alias);
    const name = this.#events.text.slice(span.start + 1, span.end);
    const anchor = this.#anchors.get(name);
    if (anchor === undefined)
      throw new Fault(`the alias \`*${shortName(name)}\` has no anchor above it`, QUOTE_IT, span);
    if (this.#events.after(anchor) <= alias) return anchor;
    throw new Fault(
      `the alias \`*${shortName(name)}\` is inside the value that it stands for`,
      'write the value out',
      span,
    );
  }

  #countAliased(length: number): void {
    this.#aliasedText += length;
    if (++this.#aliasedValues <= MAX_ALIASED_VALUES && this.#aliasedText <= MAX_YAML_SIZE) return;
    throw new LimitFault(
      `aliases expand past the limit of ${MAX_ALIASED_VALUES} values or ${MAX_YAML_SIZE / 2 ** 20} MB`,
      'use fewer aliases of values that themselves hold aliases',
      this.#span(this.#alias ?? 0),
    );
  }

  /** Ignoring an unknown tag, such as `!include`, would judge something other than what the author's tools read. */
  #tag(span: Span): string {
    const written = this.#events.text.slice(span.start, span.end);
    const name = written === '!' ? 'str' : YAML_TAG.exec(written)?.[1];
    if (name !== undefined && STANDARD_TAGS.includes(name)) return name;
    throw new Fault(
      `the YAML tag \`${shortName(written)}\` has no meaning in OSCAL`,
      `remove it or, ${QUOTE_IT}`,
      span,
    );
  }

  #span(node: number): Span {
    return this.#events.spanOf(node) ?? this.#events.spanOf(node + 1) ?? { start: 0, end: 1 };
  }
}
