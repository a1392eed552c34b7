import type { Span } from '../document/source-document.ts';
import { percentDecoded } from '../imports/paths.ts';
import type { Node } from '../tree/node.ts';
import type { Kind } from './kinds.ts';

/** How a reference is written: as a whole value, as the `#id` of a URI, or in prose as an insert or a link. */
export type ReferenceForm = 'value' | 'fragment' | 'insert' | 'prose-link';

/**
 * Why a value counts as a reference: one of NIST's index constraints looks it up, NIST's text states it, or we infer it.
 * No check follows an `unchecked` one, such as a link in prose or a UUID in a prop of the author's own.
 */
export type ReferenceBasis = 'indexed' | 'stated' | 'inferred' | 'unchecked';

/** What references of one sort have in common. */
export interface ReferenceSort {
  readonly kind: Kind;
  readonly form: ReferenceForm;
  readonly basis: ReferenceBasis;
}

/** The property `key` of `owner`, or its item `index`, and the text that it holds. `index` is -1 outside an array. */
export interface TextValue {
  readonly owner: Node;
  readonly key: string;
  readonly index: number;
  readonly text: string;
}

/** One place where a document names an object, its own or another document's. */
export class Reference implements ReferenceSort, TextValue {
  readonly kind: Kind;
  readonly form: ReferenceForm;
  readonly basis: ReferenceBasis;
  readonly owner: Node;
  readonly key: string;
  readonly index: number;
  /** The whole value that holds the reference. Prose is Markdown, whatever the file's format. */
  readonly text: string;
  /** Without the `#` or the percent escapes of a fragment. Compare it through `comparableId`. */
  readonly id: string;
  /** The part of `text` that spells the id. */
  readonly span: Span;
  /** For `other.json#id`, the href of the other document. */
  readonly documentHref: string | undefined;

  constructor(sort: ReferenceSort, value: TextValue, start = 0, end = value.text.length, documentHref?: string) {
    this.kind = sort.kind;
    this.form = sort.form;
    this.basis = sort.basis;
    this.owner = value.owner;
    this.key = value.key;
    this.index = value.index;
    this.text = value.text;
    const written = value.text.slice(start, end);
    this.id = isInUri(sort.form) ? percentDecoded(written) : written;
    this.span = { start, end };
    this.documentHref = documentHref;
  }

  /** The JSON Pointer of `text`. */
  get pointer(): string {
    return this.owner.pointerTo(this.key, this.index);
  }

  /** Several may then stand in one value. */
  get isInProse(): boolean {
    return this.form === 'insert' || this.form === 'prose-link';
  }
}

/** The texts that `owner` holds under a JSON name: none, one, or the items of an array. */
export function textsOf(owner: Node, key: string): TextValue[] {
  const value = (owner.value as Readonly<Record<string, unknown>>)[key];
  if (typeof value === 'string') return [{ owner, key, index: -1, text: value }];
  if (!Array.isArray(value) || !owner.definition.byJsonName.get(key)?.repeats) return [];
  return value.flatMap((text: unknown, index) => (typeof text === 'string' ? [{ owner, key, index, text }] : []));
}

/** `text` with new ids in place of some of its references, which must all stand in that one value. */
export function withIds(text: string, changes: readonly (readonly [Reference, newId: string])[]): string {
  let [result, done] = ['', 0];
  for (const [{ form, span }, id] of changes.toSorted(([a], [b]) => a.span.start - b.span.start)) {
    result += text.slice(done, span.start) + (isInUri(form) ? encodeURI(id) : id);
    done = span.end;
  }
  return result + text.slice(done);
}

function isInUri(form: ReferenceForm): boolean {
  return form === 'fragment' || form === 'prose-link';
}
