// The stubs for controls, statements and parameters that a baseline no longer has, as a patch that only removes.
import type { PatchOperation } from '../../findings/finding.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import type { ImportGraph } from '../../imports/import-graph.ts';
import { type Located, objectsOf } from '../../profile/items.ts';
import { ControlBaseline } from '../../symbols/control-baseline.ts';
import type { ControlItemKind } from '../../symbols/kinds.ts';
import { asString, isObject, type JsonValue } from '../../text/json.ts';
import { scopesOf } from '../coverage/scope.ts';
import { MissingBaselineError } from '../errors.ts';
import { PLACEHOLDER } from '../placeholder.ts';

const IDENTIFIERS = new Set(['uuid', 'component-uuid', 'control-id', 'statement-id', 'param-id']);

export interface StaleStubs {
  readonly patch: readonly PatchOperation[];
  /** The ids of the controls, statements and parameters whose stubs go. */
  readonly removed: readonly string[];
}

export function staleStubs(document: LoadedDocument, graph: ImportGraph): StaleStubs {
  const { scopes, missing } = scopesOf(document, graph);
  if (missing[0]) throw new MissingBaselineError(document, missing[0]);
  const pointers = new Set<string>();
  const removed: string[] = [];
  for (const { baseline, answers } of scopes) {
    const ids = ControlBaseline.of(baseline.catalog);
    /** Gives the entries that stay. */
    const prune = (entries: readonly Located[], key: string, kind: ControlItemKind): Located[] => {
      const idOf = ({ value }: Located) => asString(value[key]) ?? '';
      const stale = new Set(entries.filter((entry) => !ids.has(kind, idOf(entry)) && isUntouched(entry.value)));
      for (const entry of stale) removed.push(idOf(entry));
      // A list may not be empty, so it goes with its last entry.
      const isEmptied = stale.size === entries.length;
      for (const { pointer } of stale) pointers.add(isEmptied ? pointer.replace(/\/\d+$/, '') : pointer);
      return entries.filter((entry) => !stale.has(entry));
    };
    for (const requirement of answers.flatMap(({ requirements }) => prune(requirements, 'control-id', 'control'))) {
      prune(objectsOf(requirement, 'statements'), 'statement-id', 'statement');
      prune(objectsOf(requirement, 'set-parameters'), 'param-id', 'parameter');
    }
  }
  // The inner and the later go first, so that each pointer still holds when its turn comes.
  return { patch: [...pointers].reverse().map((path) => ({ op: 'remove', path })), removed };
}

/** Whether it holds nothing but identifiers and our own placeholder. Even `TODO: ask Ann` has words of the author's. */
function isUntouched(value: JsonValue | undefined): boolean {
  if (Array.isArray(value)) return value.every(isUntouched);
  if (!isObject(value)) return value === PLACEHOLDER;
  return Object.entries(value).every(([key, member]) => IDENTIFIERS.has(key) || isUntouched(member));
}
