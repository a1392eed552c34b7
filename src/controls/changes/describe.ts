// Puts a difference into words.
import { markupKindOf } from '../../document/markup/grammar.ts';
import { asString, isObject, type JsonObject, type JsonValue, objectsIn, scalarText } from '../../text/json.ts';
import { shortened } from '../../text/quote.ts';
import { textsIn } from '../catalog.ts';
import type { DocumentPointer } from '../place.ts';
import { pointerOf, trailOf, type ValuePair } from './differences.ts';
import { NAMING_MEMBERS } from './pair-items.ts';
import type { Change } from './result.ts';

/** A change whose lines have not been looked up. */
export interface PendingChange extends Omit<Change, 'control' | 'family' | 'old' | 'new' | 'words'> {
  control?: string;
  family?: string;
  /** False for what lies in props, links and the like, which no response depends on. */
  readonly altersMeaning?: boolean;
  /** Functions, since the text report needs no places. */
  readonly old?: () => DocumentPointer;
  readonly new?: () => DocumentPointer;
}

const LONGEST_NAME = 60;
export const LONGEST_SUMMARY = 500;
const DECORATIONS = new Set(['props', 'links', 'remarks', 'class', 'ns']);
const TELLING_MEMBERS = ['prose', 'description', 'value', 'values', 'label', 'choice', 'title', 'text', 'rel'];
const TELLING_HOLDERS = ['by-components', 'statements', 'parts', 'select'];

export function objectIn({ before, after }: ValuePair): JsonObject {
  const value = after ?? before;
  return isObject(value) ? value : {};
}

/** `placeOf` completes a pointer from the outermost pair. `titles` names the components that responses refer to. */
export function describeDifference(
  difference: ValuePair,
  placeOf: (side: 'old' | 'new', pointer: string) => DocumentPointer,
  titles?: ReadonlyMap<unknown, string>,
): PendingChange {
  const { before, after, member } = difference;
  const trail = trailOf(difference).slice(1);
  const ids: { control?: string; parameter?: string; statement?: string } = {};
  let steps: string[] = [];
  let altersMeaning = true;
  for (const pair of trail) {
    const [name, id] = [pair.member?.name, idOf(pair)];
    if (name === 'param' || name === 'set-parameter') ids.parameter = id;
    if (name === 'statement') ids.statement = id;
    if (name === 'part' && (ids.statement !== undefined || objectIn(pair).name === 'statement'))
      ids.statement = id ?? ids.statement ?? '';
    if (DECORATIONS.has(pair.key)) altersMeaning = false;
    // A part's id says which parts it lies in, and a response's control is named apart.
    if (name === 'part' && id !== undefined && pair.parent?.key === 'parts') steps.pop();
    if (name !== 'implemented-requirement') steps.push(stepName(pair, titles));
    else [ids.control, steps] = [id, steps.filter((step) => !step.startsWith('control-implementation'))];
  }
  const isProse = typeof before === 'string' && typeof after === 'string' && member && markupKindOf(member.datatype);
  const isResponse = member?.name === 'implemented-requirement';
  return {
    kind: before === undefined ? 'added' : after === undefined ? 'removed' : isProse ? 'reworded' : 'changed',
    control: ids.control,
    family: undefined,
    parameter: ids.parameter,
    statement: ids.statement,
    altersMeaning,
    subject: (isResponse ? [...steps, 'response'] : steps).join(' / '),
    before: before === undefined ? undefined : summaryOf(before),
    after: after === undefined ? undefined : summaryOf(after),
    old: before === undefined ? undefined : () => placeOf('old', pointerOf(difference, 'old')),
    new: after === undefined ? undefined : () => placeOf('new', pointerOf(difference, 'new')),
  };
}

function idOf(pair: ValuePair): string | undefined {
  const object = objectIn(pair);
  return asString(object.id ?? object['control-id'] ?? object['statement-id'] ?? object['param-id']);
}

function stepName(pair: ValuePair, titles: ReadonlyMap<unknown, string> | undefined): string {
  if (!pair.member?.repeats || !pair.member.isObject) return pair.key;
  const object = objectIn(pair);
  const title = scalarText(object.title) ?? titles?.get(object['component-uuid']);
  const other = () => scalarText(object[NAMING_MEMBERS.find((name) => scalarText(object[name])) ?? 'uuid']);
  const name = idOf(pair) ?? (title === undefined ? other() : `"${shortened(title, LONGEST_NAME)}"`);
  return name === undefined ? pair.member.name : `${pair.member.name} ${shortened(name, 2 * LONGEST_NAME)}`;
}

/** A plain value whole, and of an object the start of what it says. */
function summaryOf(value: JsonValue): string {
  if (!isObject(value)) return scalarText(value) ?? JSON.stringify(value);
  return shortened(wordsIn(value).join('; '), LONGEST_SUMMARY);
}

function wordsIn(object: JsonObject): string[] {
  const telling = TELLING_MEMBERS.find((name) => object[name] !== undefined && object[name] !== '');
  if (telling) return textsIn(object[telling]);
  const inner = TELLING_HOLDERS.flatMap((name) => objectsIn(object[name])).flatMap(wordsIn);
  if (inner.length > 0) return inner;
  const isNamedAlready = (name: string) => name === 'uuid' || name === 'id' || NAMING_MEMBERS.includes(name);
  return Object.entries(object).flatMap(([name, value]) =>
    isNamedAlready(name) ? [] : `${name}: ${JSON.stringify(value)}`,
  );
}
