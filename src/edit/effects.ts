import type { LoadedDocument } from '../imports/document-store.ts';
import { titleOf } from '../symbols/declaration.ts';
import { identifyingFlag } from '../symbols/table.ts';
import { type JsonValue, scalarText } from '../text/json.ts';
import { pointerSteps, valueAt } from '../text/pointer.ts';
import type { Node } from '../tree/node.ts';
import { previewOf } from './deletions.ts';
import type { DocumentChange } from './edit-package.ts';
import type { Effect } from './effect.ts';
import { referenceEffects } from './reference-effects.ts';
import type { PackageTrial } from './try-patch.ts';
import { valueChangesOf, type ValueWrite } from './writes.ts';

export type { Effect };

/**
 * How a trial's patches change what the documents say. With no effect they keep the meaning: they only respell,
 * reorder, put a lone item in an array or remove what is empty.
 */
export function effectsOf(trial: PackageTrial): Effect[] {
  return [...trial.changes].flatMap(([path, change]) => {
    const { effects, explained } = referenceEffects(trial, change);
    return [
      ...effects,
      ...valueEffects(trial, change, explained),
      ...change.deleted.map((deleted): Effect => ({ kind: 'deletes', path, ...deleted })),
    ];
  });
}

function valueEffects(trial: PackageTrial, { before }: DocumentChange, explained: ReadonlySet<string>): Effect[] {
  const { path } = before.document;
  const patch = trial.patches.get(path);
  if (!patch || !before.loaded) return [];
  const { copy, writes } = valueChangesOf(before.loaded.source.value, patch);
  const describer = new WriteDescriber(path, before.loaded, copy);
  // A new or moved object is one effect, however many values it holds.
  const byOutermost = new Map<string, Effect>();
  for (const write of writes) {
    if (byOutermost.has(write.within) || (write.pointer === write.within && explained.has(write.pointer))) continue;
    const effect = describer.effectOf(write);
    if (effect) byOutermost.set(write.within, effect);
  }
  return [...byOutermost.values()];
}

class WriteDescriber {
  readonly #path: string;
  readonly #source: JsonValue;
  readonly #copy: JsonValue;
  readonly #objects: ReadonlyMap<string, Node>;

  constructor(path: string, { source, tree }: LoadedDocument, copy: JsonValue) {
    this.#path = path;
    this.#source = source.value;
    this.#copy = copy;
    this.#objects = new Map(tree.objects.map((node) => [node.pointer, node]));
  }

  effectOf(write: ValueWrite): Effect | undefined {
    const { pointer, within, anchor, replaces, movedFrom, value } = write;
    const owner = this.#objects.get(anchor);
    const key = pointerSteps(within).at(-1) ?? '';
    if (movedFrom?.startsWith(`${anchor}/`)) {
      const oldKey = pointerSteps(movedFrom.slice(anchor.length))[0] ?? '';
      const location = `${anchor}/${movedFrom.slice(anchor.length + 1).split('/')[0]}`;
      return owner && oldKey !== key ? this.#renaming('key', location, owner, oldKey, key) : undefined;
    }
    const old = replaces === undefined ? undefined : valueAt(this.#source, replaces);
    if (replaces === undefined || old === undefined || pointer !== within) {
      const preview = previewOf(valueAt(this.#copy, within) ?? null);
      return { kind: 'adds', path: this.#path, location: anchor, preview };
    }
    if (isRespelling(old, value)) return undefined;
    if (owner && key === identifyingFlag(owner.name))
      return this.#renaming('identifier', replaces, owner, scalarText(old) ?? '', scalarText(value) ?? '');
    // An object that gives way to a scalar is listed as deleted.
    const from = typeof old === 'object' ? null : old;
    return { kind: 'rewrites', path: this.#path, location: replaces, from, to: value };
  }

  #renaming(what: 'identifier' | 'key', location: string, owner: Node, from: string, to: string): Effect {
    const title = titleOf(owner);
    return { kind: 'renames', path: this.#path, location, what, noun: owner.name, ...(title && { title }), from, to };
  }
}

/** The same but for white space, or for being written as a number or boolean. */
function isRespelling(old: JsonValue, value: JsonValue): boolean {
  const [a, b] = [old, value].map((each) => scalarText(each)?.trim().replace(/\s+/g, ' '));
  if (a === undefined || b === undefined) return false;
  return a === b || (typeof old !== typeof value && Number(a) === Number(b));
}
