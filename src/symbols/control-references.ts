// The references to controls and to their parameters, statements and objectives.
import type { Node, Tree } from '../tree/node.ts';
import { type Kind, KINDS } from './kinds.ts';
import { Reference, type ReferenceBasis, textsOf } from './reference.ts';

const CONTROL_NAMERS = ['implemented-requirement', 'include-control', 'exclude-control', 'objectives-and-methods'];
const TARGET_TYPES = new Map<string | undefined, Kind>([
  ['statement-id', KINDS.statement],
  ['objective-id', KINDS.objective],
  ['control', KINDS.control],
  ['statement', KINDS.statement],
]);

/** A reference to a control comes before those to its statements and parameters. */
export function controlReferences(tree: Tree): Reference[] {
  const references: Reference[] = [];
  const named = (...names: string[]) => names.flatMap((name) => tree.objectsByName.get(name) ?? []);
  const add = (owner: Node, key: string, kind: Kind, basis: ReferenceBasis = 'stated'): void => {
    if (!owner.definition.byJsonName.has(key)) return;
    for (const value of textsOf(owner, key)) references.push(new Reference({ kind, form: 'value', basis }, value));
  };

  if (tree.root?.name === 'profile') {
    for (const call of tree.objectsWith('with-id', false)) add(call, 'with-ids', KINDS.control);
    for (const alter of named('alter')) add(alter, 'control-id', KINDS.control);
    for (const change of named('remove', 'add')) add(change, 'by-id', KINDS.controlContent);
  }
  for (const owner of named(...CONTROL_NAMERS)) {
    add(owner, 'control-id', KINDS.control);
    for (const statement of owner.children('statement')) add(statement, 'statement-id', KINDS.statement);
    add(owner, 'statement-ids', KINDS.statement);
  }
  for (const setting of named('set-parameter')) add(setting, 'param-id', KINDS.controlParameter);
  for (const owner of named('include-objective', 'exclude-objective'))
    add(owner, 'objective-id', KINDS.objective, 'inferred');
  for (const owner of named('target', 'source')) {
    const kind = TARGET_TYPES.get(owner.flagText('type'));
    if (!kind) continue;
    add(owner, 'id-ref', kind, 'inferred');
    add(owner, 'target-id', kind);
  }
  for (const owner of named('unmapped-controls')) add(owner, 'with-ids', KINDS.control, 'inferred');
  return references;
}

/** The object whose `control-id` says which control a reference to a statement, parameter or part is about. */
export function controlNamerOf({ owner, kind }: Reference): Node | undefined {
  if (kind === KINDS.control) return undefined;
  let node: Node | undefined = owner;
  while (node && !node.definition.flags.has('control-id')) node = node.parent;
  return node;
}
