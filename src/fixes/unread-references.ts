// The symbol table has only what the model can read. An unknown property may refer to an object all the same.
import { membersOf } from '../edit/values.ts';
import { looksLikeUuid } from '../model/datatypes.ts';
import type { JsonObject, JsonValue } from '../text/json.ts';
import { childPointer } from '../text/pointer.ts';
import type { Tree } from '../tree/node.ts';

/** A whole value that names an object, as `id` or as `#id`. */
export interface UnreadReference {
  readonly pointer: string;
  readonly prefix: '#' | '';
  readonly id: string;
}

/**
 * The values under unknown properties that start with `#`, or whose key says that they are UUIDs, and each bare UUID
 * that stands where an object or array belongs.
 */
export function unreadReferences({ faults }: Tree): UnreadReference[] {
  const found: UnreadReference[] = [];
  const visit = (value: JsonValue | undefined, pointer: string, key: string): void => {
    if (typeof value !== 'string') {
      for (const [step, member] of membersOf(value))
        visit(member, childPointer(pointer, step), Array.isArray(value) ? key : step);
    } else if (value.startsWith('#')) found.push({ pointer, prefix: '#', id: value.slice(1) });
    else if (/[-_a-z]uuids?$/i.test(key)) found.push({ pointer, prefix: '', id: value });
  };
  for (const fault of faults) {
    const { owner, key, index } = fault;
    if (fault.kind === 'undeclared') visit((owner.value as JsonObject)[key], owner.pointerTo(key), key);
    else if (fault.kind === 'type' && typeof fault.value === 'string' && looksLikeUuid(fault.value))
      found.push({ pointer: owner.pointerTo(key, index), prefix: '', id: fault.value });
  }
  return found;
}
