// What makes a finding the same one in another version of its document. Nothing here depends on lines, array
// indexes, the format or how a message is worded.
import type { Code } from './codes.ts';
import type { Unlabelled } from './finalize.ts';
import type { Position, Severity } from './finding.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { OSCAL_NAMESPACE } from '../model/definition.ts';
import { isObject, type JsonObject, type JsonValue, scalarText } from '../text/json.ts';
import { childPointer, pointerSteps, valueAt } from '../text/pointer.ts';
import { compareText } from '../text/quote.ts';

export interface Identity {
  readonly code: string;
  readonly rules: readonly string[];
  /** The location, with objects named and not numbered: `/catalog/groups[id=ac]/controls[id=ac-2]/title`. */
  readonly at: string;
  /** What is wrong there: the value, or the name of what is missing or out of place. */
  readonly value?: string;
  /** The namespace of each object that `at` knows by `name`, with spaces between. OSCAL's own is left blank. */
  readonly ns?: string;
}

/** The first of these that an object has names it. */
const NAMES = ['id', 'uuid', 'name', 'href', 'system'];
const REFERENCE = /-(?:id|uuid)$/;
/** These are about how something is written, whatever it holds. */
const NOT_ABOUT_VALUE: readonly Code[] = ['DUPLICATE_KEY', 'ELEMENT_OUT_OF_ORDER'];
const BY_GRAVITY: readonly Severity[] = ['INFO', 'UNVERIFIABLE', 'WARNING', 'ERROR'];

export function gravityOf({ severity }: { readonly severity: Severity }): number {
  return BY_GRAVITY.indexOf(severity);
}

type Weight = Pick<Unlabelled, 'severity' | 'count'>;

/** A finding that has become graver, or stands for more than it did, is a new one. */
export function hasWorsened(earlier: Weight, later: Weight): boolean {
  return gravityOf(later) > gravityOf(earlier) || (later.count ?? 1) > (earlier.count ?? 1);
}

/** Identifies the findings of one document. */
export class Identifier {
  readonly #document: LoadedDocument | undefined;
  readonly #names = new Map<JsonValue, string>();

  constructor(document: LoadedDocument | undefined) {
    this.#document = document;
  }

  identify(finding: Unlabelled): Identity {
    const { code, location } = finding;
    const value = this.detail(finding) ?? (NOT_ABOUT_VALUE.includes(code) ? undefined : this.#valueAt(location));
    const place = this.#route(value === undefined ? location : scopeOf(finding));
    return { code, rules: ruleIds(finding), ...place, ...(value !== undefined && { value }) };
  }

  /** Tells apart findings of one code and rule at one location. */
  detail(finding: Unlabelled): string | undefined {
    const { code, data } = finding;
    if (code === 'MARKUP_INVALID' || code === 'PROPERTY_UNDECLARED') return markedText(finding);
    if (code.startsWith('IMPORT_') && code !== 'IMPORT_UNUSABLE' && 'importerHref' in data) return data.importerHref;
    return data.kind === 'missing' ? data.key : undefined;
  }

  #valueAt(location: string): string | undefined {
    const found = valueAt(this.#document?.source.value, location);
    return scalarText(isObject(found) ? found.value : found);
  }

  /** The root goes unnamed, since its UUID changes with every revision. */
  #route(location: string): Pick<Identity, 'at' | 'ns'> {
    let value: JsonValue | undefined = this.#document?.source.value;
    let at = '';
    const namespaces: string[] = [];
    for (const [depth, step] of pointerSteps(location).entries()) {
      const isItem = Array.isArray(value);
      const pointer = childPointer('', step);
      value = valueAt(value, pointer);
      const name = depth > 0 ? this.#nameOf(value, isItem) : '';
      at += (isItem ? '' : pointer) + name;
      if (isObject(value) && name.startsWith('[name=')) namespaces.push(namespaceOf(value));
    }
    return namespaces.length > 0 ? { at, ns: namespaces.join(' ') } : { at };
  }

  #nameOf(value: JsonValue | undefined, isItem: boolean): string {
    if (!isObject(value)) return '';
    let name = this.#names.get(value);
    if (name === undefined) {
      const references = Object.keys(value).filter((key) => REFERENCE.test(key));
      const keys = [...NAMES, ...references.sort(compareText), ...(isItem ? ['version', 'type', 'title'] : [])];
      const key = keys.find((each) => scalarText(value[each]) !== undefined);
      name = key === undefined ? '' : `[${key}=${scalarText(value[key])?.slice(0, 200)}]`;
      this.#names.set(value, name);
    }
    return name;
  }
}

/** A facet's `system` does for its name what `ns` does for a prop's. */
function namespaceOf({ ns, system }: JsonObject): string {
  const namespace = scalarText(ns ?? system) ?? OSCAL_NAMESPACE;
  return namespace === OSCAL_NAMESPACE ? '' : namespace.slice(0, 200);
}

/** Which of two copies is blamed depends on the order of keys, so a duplicate belongs to what holds them both. */
function scopeOf({ code, location, related: [first] }: Unlabelled): string {
  const steps = location.split('/');
  if (code === 'UUID_NOT_UNIQUE') return steps.slice(0, 2).join('/');
  if (code !== 'CONSTRAINT_NOT_UNIQUE' || !first) return location;
  const others = first.location.split('/');
  return steps
    .slice(
      0,
      steps.findIndex((step, at) => step !== others[at]),
    )
    .join('/');
}

export function ruleIds({ rules }: Pick<Unlabelled, 'rules'>): string[] {
  return [...new Set(rules.map(({ id }) => id))].sort(compareText);
}

function markedText({ excerpt }: Position): string | undefined {
  return excerpt?.text.slice(excerpt.start, excerpt.end).replace(/^["']|["']$/g, '');
}
