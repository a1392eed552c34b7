import type { PatchOperation } from '../findings/finding.ts';
import { MAX_DEPTH } from '../document/limits.ts';
import { isObject } from '../text/json.ts';
import { listed } from '../text/quote.ts';
import { PatchError } from './error.ts';

const OPERATIONS = ['add', 'remove', 'replace', 'move', 'copy', 'test'];

/** Checks that something from outside is an RFC 6902 patch. */
export function checkPatch(patch: unknown): readonly PatchOperation[] {
  if (!Array.isArray(patch)) throw new PatchError('a patch is an array of operations');
  for (const [at, operation] of patch.entries()) {
    const problem = problemWith(operation);
    if (problem) throw new PatchError(`operation ${at + 1} ${problem}`);
  }
  return patch as PatchOperation[];
}

function problemWith(operation: unknown): string | undefined {
  if (!isObject(operation)) return 'is not an object';
  const { op, path, from, value } = operation;
  if (typeof op !== 'string' || !OPERATIONS.includes(op)) return `needs an \`op\` of ${listed(OPERATIONS, 'or')}`;
  if (!isPointer(path)) return 'needs a `path` that is a JSON Pointer, such as /catalog/uuid';
  if (op === 'move' || op === 'copy') return isPointer(from) ? undefined : 'needs a `from` that is a JSON Pointer';
  if (op === 'remove' || isJson(value, MAX_DEPTH)) return undefined;
  return `needs a \`value\` that is JSON, at most ${MAX_DEPTH} levels deep`;
}

function isPointer(text: unknown): boolean {
  return typeof text === 'string' && /^(?:\/|$)/.test(text) && !/~(?![01])/.test(text);
}

function isJson(value: unknown, levels: number): boolean {
  if (typeof value !== 'object') return ['string', 'boolean'].includes(typeof value) || Number.isFinite(value);
  return value === null || (levels > 0 && Object.values(value).every((member) => isJson(member, levels - 1)));
}
