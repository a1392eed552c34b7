// Before 1.0.0, JSON gave some lists as one object, keyed by each item's identifier.
import { isObject } from '../../text/json.ts';
import type { StructureFault } from '../../tree/node.ts';

/** The first of these that an item must have is the one that keyed it. */
const KEY_FLAGS = ['role-id', 'param-id', 'statement-id', 'component-uuid', 'uuid', 'id'];

/** Where a fault is such an object in place of an array: the flag that now holds each key. */
export function keyFlagOf(fault: StructureFault): string | undefined {
  if (fault.kind !== 'type' || fault.expected !== 'array' || !isObject(fault.value)) return undefined;
  const item = fault.owner.definition.byJsonName.get(fault.key)?.definition;
  const flag = KEY_FLAGS.find((name) => item?.flags.get(name)?.min);
  if (!item || flag === undefined) return undefined;
  const entries = Object.entries(fault.value);
  const isKeyed = entries.every(([id, entry]) => {
    const member = item.byJsonName.get(id);
    return entry === null ? !member : !member?.isObject && isObject(entry) && (entry[flag] ?? id) === id;
  });
  return isKeyed && entries.length > 0 ? flag : undefined;
}
