// Compares two documents of one model by their identified objects. Responses are told by their control.
import type { LoadedDocument } from '../../imports/document-store.ts';
import { comparableId } from '../../model/datatypes.ts';
import type { Member } from '../../model/definition.ts';
import { symbolsOf } from '../../symbols/table.ts';
import { asString, isObject, type JsonValue, objectsIn } from '../../text/json.ts';
import { rootOf } from '../baseline.ts';
import { titleOf } from '../catalog.ts';
import { describeDifference, type PendingChange } from './describe.ts';
import { differencesIn, type ValuePair } from './differences.ts';
import type { SetAside } from './result.ts';
import { uuidsIn } from './same-text.ts';
import { withoutBookkeeping } from './set-aside.ts';

/** The members on the way from a root to its responses. */
const RESPONSE_HOLDERS = [
  'components',
  'capabilities',
  'control-implementation',
  'control-implementations',
  'implemented-requirements',
];

export function compareObjects(
  before: LoadedDocument,
  after: LoadedDocument,
  root: Member | undefined,
): { details: PendingChange[]; setAside: SetAside[] } {
  const { model } = after.source;
  const roots = { parent: undefined, key: model, member: root, before: rootOf(before), after: rootOf(after) };
  const { kept, setAside } = withoutBookkeeping(differencesIn([roots]), leavesReferencesIn(after));
  const components = [roots.before, roots.after].flatMap((each) =>
    objectsIn(objectsIn(each['system-implementation'])[0]?.components),
  );
  const titles = new Map(components.map((component) => [component.uuid, titleOf(component)]));
  const placeOf = (side: 'old' | 'new', inner: string) => ({
    document: side === 'old' ? before : after,
    pointer: `/${model}${inner}`,
  });
  const details = kept
    .flatMap(withResponsesInside)
    .map((difference) => describeDifference(difference, placeOf, titles));
  return { details, setAside };
}

/** Makes a test of whether a document still refers to a UUID that it no longer declares. */
function leavesReferencesIn(document: LoadedDocument): (uuid: string) => boolean {
  let written: Set<string> | undefined;
  return (uuid) => {
    // Searching the text is far quicker than building the symbol table, and nearly always settles it.
    written ??= uuidsIn(document.source.text);
    if (!written.has(comparableId(uuid))) return false;
    const symbols = symbolsOf(document.tree);
    return (
      !symbols.uuids.has(comparableId(uuid)) && symbols.referencesNamed(uuid).some(({ basis }) => basis !== 'unchecked')
    );
  };
}

/** A component that comes or goes takes its responses with it, and each of those is a change too. */
function withResponsesInside(pair: ValuePair): ValuePair[] {
  const whole = pair.before === undefined ? pair.after : pair.after === undefined ? pair.before : undefined;
  if (!isObject(whole) || !RESPONSE_HOLDERS.includes(pair.key)) return [pair];
  const inner = RESPONSE_HOLDERS.flatMap((key) =>
    objectsIn(whole[key]).flatMap((value, at) => {
      const index = Array.isArray(whole[key]) ? whole[key].indexOf(value, at) : -1;
      const sides =
        pair.before === undefined ? { before: undefined, after: value } : { before: value, after: undefined };
      const member = pair.member?.definition.byJsonName.get(key);
      return withResponsesInside({ parent: pair, key, member, ...sides, oldIndex: index, newIndex: index });
    }),
  );
  return [pair, ...inner.filter(({ key }) => key === 'implemented-requirements')];
}

/** The controls that a system security plan or a component definition has an entry for. */
export function controlsWithEntries(document: LoadedDocument): Set<string> {
  const idsIn = (holder: JsonValue): string[] => {
    if (!isObject(holder)) return [];
    return [
      ...[asString(holder['control-id']) ?? []].flat(),
      ...RESPONSE_HOLDERS.flatMap((key) => objectsIn(holder[key]).flatMap(idsIn)),
    ];
  };
  return new Set(idsIn(rootOf(document)));
}
