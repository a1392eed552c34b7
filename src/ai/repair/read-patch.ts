import type { PatchOperation } from '../../findings/finding.ts';
import { PatchError } from '../../edit/error.ts';
import { checkPatch } from '../../edit/operations.ts';
import { isObject, type JsonValue } from '../../text/json.ts';

const MOST_OPERATIONS = 50;

/** A reply's patch as RFC 6902, with nothing but the members that each operation needs. Throws a PatchError. */
export function readPatch(patch: JsonValue | undefined): readonly PatchOperation[] {
  if (!Array.isArray(patch) || patch.length === 0) throw new PatchError('the reply holds no patch');
  if (patch.length > MOST_OPERATIONS) throw new PatchError(`a draft may have ${MOST_OPERATIONS} operations at most`);
  return checkPatch(
    patch.map((operation, at) => {
      if (!isObject(operation)) return operation;
      const { op, path, from, value } = operation;
      if (op === 'remove') return { op, path };
      if (op === 'move' || op === 'copy') return { op, from, path };
      try {
        return { op, path, value: typeof value === 'string' ? (JSON.parse(value) as unknown) : value };
      } catch {
        throw new PatchError(`the value of operation ${at + 1} is not JSON text; text needs its own quotation marks`);
      }
    }),
  );
}
