import { comparableId } from '../model/datatypes.ts';
import type { Node } from '../tree/node.ts';
import type { Tree } from '../tree/tree.ts';
import { ID_HOLDERS, type Kind, KINDS } from './kinds.ts';

const ALL_UUIDS = '';
const indexes = new WeakMap<Tree, Map<string, ReadonlyMap<string, Node>>>();

/** The objects of one name by identifier; where one is repeated, the first. */
export function declared(tree: Tree, holder: string): ReadonlyMap<string, Node> {
  let byHolder = indexes.get(tree);
  if (!byHolder) indexes.set(tree, (byHolder = new Map()));
  const known = byHolder.get(holder);
  if (known) return known;
  const flag = ID_HOLDERS.includes(holder) ? 'id' : 'uuid';
  const index = new Map<string, Node>();
  for (const node of holder === ALL_UUIDS ? tree.uuidOwners : (tree.objectsByName.get(holder) ?? [])) {
    const id = node.flagText(flag);
    const key = id === undefined ? undefined : comparableId(id);
    if (key !== undefined && !index.has(key)) index.set(key, node);
  }
  byHolder.set(holder, index);
  return index;
}

export function uuidsOf(tree: Tree): ReadonlyMap<string, Node> {
  return declared(tree, ALL_UUIDS);
}

/** `id` must be in its comparable form. */
export function findDeclaration(tree: Tree, kind: Kind, id: string): Node | undefined {
  // The index of all UUIDs is built anyway, and nearly always holds the object meant.
  const byUuid = id.length === 36 ? uuidsOf(tree).get(id) : undefined;
  if (byUuid && (kind === KINDS.anything || fits(byUuid, kind))) return byUuid;
  for (const holder of kind.holders) {
    const node = declared(tree, holder).get(id);
    if (node && fits(node, kind)) return node;
  }
  return undefined;
}

function fits(node: Node, { holders, accepts }: Kind): boolean {
  return holders.includes(node.name) && (accepts?.(node) ?? true);
}
