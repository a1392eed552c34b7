import { isEqual } from '../text/is-equal.ts';
import type { PatchOperation } from '../findings/finding.ts';
import { MAX_DEPTH } from '../document/limits.ts';
import type { JsonValue } from '../text/json.ts';
import { pointerSteps } from '../text/pointer.ts';
import { counted, quote } from '../text/quote.ts';
import { PatchError } from './error.ts';
import { checkPatch } from './operations.ts';
import { PatchedValue } from './patched-value.ts';
import { reconcile } from './reconcile.ts';

/** Each copy can double a document, so a short patch could otherwise exhaust memory. */
const MAX_COPIED = 16 * 2 ** 20;

/** Applies an RFC 6902 patch, all of it or none. */
export function applyPatch(value: JsonValue, patch: readonly PatchOperation[]): PatchedValue {
  const copy = new Copy(value);
  for (const [at, operation] of checkPatch(patch).entries()) {
    try {
      copy.apply(operation);
    } catch (error) {
      if (!(error instanceof PatchError)) throw error;
      throw new PatchError(`operation ${at + 1} (${operation.op} ${quote(operation.path, 200)}): ${error.message}`);
    }
  }
  return copy.root;
}

class Copy {
  readonly root: PatchedValue;
  #copied = 0;

  constructor(value: JsonValue) {
    this.root = new PatchedValue(value, { holder: undefined, step: '' });
  }

  apply(operation: PatchOperation): void {
    const steps = pointerSteps(operation.path);
    if (steps.length > MAX_DEPTH) throw new PatchError(`it is more than ${MAX_DEPTH} levels deep`);
    switch (operation.op) {
      case 'test':
        if (!isEqual(this.#find(steps).value, operation.value)) throw new PatchError('the value there is another');
        return;
      case 'remove':
        return void this.#take(steps);
      case 'replace':
        return this.#replace(steps, operation.value);
      case 'add':
        return this.#add(steps, operation.value);
      case 'copy': {
        const { value } = this.#find(pointerSteps(operation.from));
        this.#copied += JSON.stringify(value).length;
        if (this.#copied > MAX_COPIED) throw new PatchError(`a patch may copy at most ${MAX_COPIED / 2 ** 20} MB`);
        return this.#add(steps, value);
      }
      case 'move':
        if (operation.path.startsWith(`${operation.from}/`)) throw new PatchError('a value cannot move into itself');
        if (operation.path !== operation.from) return this.#move(pointerSteps(operation.from), steps);
        this.#find(steps).isRelocated = true;
        if (steps.length > 0) this.#holder(steps);
    }
  }

  #add(steps: string[], value: JsonValue): void {
    const isTaken = steps.length === 0 || this.#holder(steps).members?.has(steps.at(-1) ?? '');
    if (isTaken) this.#replace(steps, value);
    else this.#insert(steps, new PatchedValue(value));
  }

  #replace(steps: string[], value: JsonValue): void {
    const patched = reconcile(this.#find(steps), value);
    if (patched === this.root) return;
    const { items, members } = this.#holder(steps);
    const step = steps.at(-1) ?? '';
    if (items) items[Number(step)] = patched;
    else members?.set(step, patched);
  }

  #move(from: string[], to: string[]): void {
    const holder = this.#holder(from);
    const patched = this.#take(from);
    const { members } = this.#holder(to);
    const isRenamed = members !== undefined && members === holder.members;
    if (!isRenamed) patched.takesPlaceOf = members?.get(to.at(-1) ?? '')?.takesPlaceOf;
    this.#insert(to, patched);
  }

  #insert(steps: string[], patched: PatchedValue): void {
    const { items, members } = this.#holder(steps);
    const step = steps.at(-1) ?? '';
    if (!items) return members && setMember(members, step, patched);
    const index = step === '-' ? items.length : indexOf(step);
    if (!(index <= items.length)) throw new PatchError(noPlace(step, items));
    items.splice(index, 0, patched);
  }

  #take(steps: string[]): PatchedValue {
    const patched = this.#find(steps);
    const { items, members } = this.#holder(steps);
    items?.splice(Number(steps.at(-1)), 1);
    members?.delete(steps.at(-1) ?? '');
    return patched;
  }

  /** The container that is about to change. */
  #holder(steps: string[]): PatchedValue {
    if (steps.length === 0) throw new PatchError('the whole document cannot be removed, or replaced by another kind');
    const holder = steps.slice(0, -1).reduce((patched, step) => childOf(markChanged(patched), step), this.root);
    return markChanged(holder);
  }

  #find(steps: string[]): PatchedValue {
    return steps.reduce(childOf, this.root);
  }
}

/** A new member goes last, but for a namespace: that qualifies a name, and a reader looks for it there. */
function setMember(members: Map<string, PatchedValue>, key: string, patched: PatchedValue): void {
  const nameAt = key === 'ns' && !members.has(key) ? [...members.keys()].indexOf('name') : -1;
  const following = nameAt < 0 ? [] : [...members].slice(nameAt + 1);
  for (const [later] of following) members.delete(later);
  members.set(key, patched);
  for (const [later, value] of following) members.set(later, value);
}

function markChanged(patched: PatchedValue): PatchedValue {
  if (!patched.isChanged && !patched.items && !patched.members)
    throw new PatchError('it leads into a value that is neither object nor array');
  patched.isChanged = true;
  return patched;
}

function childOf({ items, members }: PatchedValue, step: string): PatchedValue {
  const child = items ? items[indexOf(step)] : members?.get(step);
  if (!child) throw new PatchError(items ? noPlace(step, items) : `there is no ${quote(step)}`);
  return child;
}

function indexOf(step: string): number {
  return /^(?:0|[1-9]\d*)$/.test(step) ? Number(step) : NaN;
}

function noPlace(step: string, items: readonly PatchedValue[]): string {
  return `there is no place ${quote(step)} in an array of ${counted(items.length, 'item')}`;
}
