// Puts a difference into words.
import { markupKindOf } from '../../document/markup/grammar.ts';
import { asString, isObject, type JsonObject, type JsonValue, objectsIn, scalarText } from '../../text/json.ts';
import { shortened } from '../../text/quote.ts';
import type { DocumentPointer } from '../place.ts';
import { trailOf, type ValuePair } from './differences.ts';
import { NAMING_MEMBERS } from './pair-items.ts';
import type { Change } from './result.ts';

/** A change whose lines have not been looked up. */
export interface PendingChange extends Omit<Change, 'old' | 'new' | 'words'> {
  readonly old?: DocumentPointer;
  readonly new?: DocumentPointer;
}

const LONGEST_NAME = 60;
const LONGEST_SUMMARY = 500;
const TELLING_MEMBERS = ['prose', 'description', 'value', 'values', 'label', 'choice', 'title', 'text', 'rel'];
const TELLING_HOLDERS = ['by-components', 'statements', 'parts', 'select'];

export function objectIn({ before, after }: ValuePair): JsonObject {
  const value = after ?? before;
  return isObject(value) ? value : {};
}

/** `titles` gives the names of the components that responses refer to by UUID. */
export function describeDifference(difference: ValuePair, titles?: ReadonlyMap<unknown, string>): PendingChange {
  const { before, after, member } = difference;
  const trail = trailOf(difference).slice(1);
  const innermost = (name: string) => trail.findLast((pair) => pair.member?.name === name && idOf(pair) !== undefined);
  const isProse = typeof before === 'string' && typeof after === 'string' && member && markupKindOf(member.datatype);
  const isInStatement = trail.some((pair) => pair.key === 'parts' && objectIn(pair).name === 'statement');
  const facts = {
    control: idOf(innermost('implemented-requirement')),
    parameter: idOf(innermost('param') ?? innermost('set-parameter')),
    statement: idOf(innermost(isInStatement ? 'part' : 'statement')) ?? (isInStatement ? '' : undefined),
  };
  // The control is named apart, and a part's id says which parts it lies in.
  const firstPart = trail.findIndex((pair) => pair === innermost('part'));
  const steps = trail.filter((pair, at) => {
    const isImplied = /^(?:control-implementation|implemented-requirement)$/.test(pair.member?.name ?? '');
    return !(isImplied && facts.control !== undefined) && !(pair.key === 'parts' && at < firstPart);
  });
  return {
    kind: before === undefined ? 'added' : after === undefined ? 'removed' : isProse ? 'reworded' : 'changed',
    ...facts,
    subject: steps.map((pair) => stepName(pair, titles)).join(' / ') || 'response',
    before: before === undefined ? undefined : summaryOf(before),
    after: after === undefined ? undefined : summaryOf(after),
  };
}

function idOf(pair: ValuePair | undefined): string | undefined {
  const object = pair ? objectIn(pair) : {};
  return asString(object.id ?? object['control-id'] ?? object['statement-id'] ?? object['param-id']);
}

function stepName(pair: ValuePair, titles: ReadonlyMap<unknown, string> | undefined): string {
  if (!pair.member?.repeats || !pair.member.isObject) return pair.key;
  const object = objectIn(pair);
  const title = scalarText(object.title) ?? titles?.get(object['component-uuid']);
  const other = [...NAMING_MEMBERS, 'uuid'].map((name) => scalarText(object[name])).find(Boolean);
  const name = idOf(pair) ?? (title === undefined ? other : `"${shortened(title, LONGEST_NAME)}"`);
  return name === undefined ? pair.member.name : `${pair.member.name} ${shortened(name, 2 * LONGEST_NAME)}`;
}

/** A plain value whole, and of an object the start of what it says. */
function summaryOf(value: JsonValue): string {
  if (!isObject(value)) return scalarText(value) ?? JSON.stringify(value);
  return shortened(wordsIn(value).join('; '), LONGEST_SUMMARY);
}

function wordsIn(object: JsonObject): string[] {
  const own = TELLING_MEMBERS.map((name) => object[name]).find((value) => value !== undefined && value !== '');
  if (own !== undefined) return [own].flat().flatMap((value) => scalarText(value) ?? []);
  const inner = TELLING_HOLDERS.flatMap((name) => objectsIn(object[name])).flatMap(wordsIn);
  if (inner.length > 0) return inner;
  const isNamedAlready = (name: string) => name === 'uuid' || name === 'id' || NAMING_MEMBERS.includes(name);
  return Object.entries(object).flatMap(([name, value]) =>
    isNamedAlready(name) ? [] : `${name}: ${JSON.stringify(value)}`,
  );
}
