import type { DocumentResult } from '../findings/document-result.ts';
import type { PatchOperation } from '../findings/finding.ts';
import { type Reference, withIds } from '../symbols/reference.ts';
import { listIn } from '../text/collections.ts';
import type { JsonValue } from '../text/json.ts';
import { valueAt } from '../text/pointer.ts';
import { type PlannedFix, type FixStep, stepsByPath } from './planned-fix.ts';

type ByPath = Map<string, PatchOperation[]>;

export interface JoinedPatches {
  readonly patches: ByPath;
  /** Each fix's share of them, in the order in which the fixes apply. */
  readonly byFix: ReadonlyMap<PlannedFix, ByPath>;
}

/** Joins independent fixes into one patch for each document. */
export function joinFixes(fixes: readonly PlannedFix[], documents: readonly DocumentResult[]): JoinedPatches {
  const writers = new Map(
    documents.map(({ document, loaded }) => [document.path, new StepWriter(loaded?.source.value)]),
  );
  const xmlPaths = new Set(documents.flatMap(({ document }) => (document.format === 'xml' ? [document.path] : [])));
  for (const [path, steps] of fixes.flatMap(stepsByPath)) for (const step of steps) writers.get(path)?.expect(step);
  const patches: ByPath = new Map();
  const byFix = new Map<PlannedFix, ByPath>();
  for (const fix of inOrder(fixes, xmlPaths)) {
    const share: ByPath = new Map();
    for (const [path, steps] of stepsByPath(fix)) {
      const operations = steps.flatMap((step) => writers.get(path)?.operationFor(step) ?? []);
      share.set(path, operations);
      for (const operation of operations) listIn(patches, path).push(operation);
    }
    byFix.set(fix, share);
  }
  return { patches, byFix };
}

/**
 * In XML, renamings come first, since they are made on the tags. Removing an item shifts the later ones, so such
 * removals come last, from the end of the document backwards.
 */
function inOrder(fixes: readonly PlannedFix[], xmlPaths: ReadonlySet<string>): PlannedFix[] {
  const [renamings, others, removals]: [PlannedFix[], PlannedFix[], PlannedFix[]] = [[], [], []];
  for (const fix of fixes) {
    const [step] = fix.steps;
    const isRenaming = step?.op === 'move' && step.from !== step.path && xmlPaths.has(fix.finding.path);
    const removesItem = step?.op === 'remove' && /\/\d+$/.test(step.path);
    (isRenaming ? renamings : removesItem ? removals : others).push(fix);
  }
  return [...renamings, ...others, ...removals.reverse()];
}

class StepWriter {
  readonly #source: JsonValue | undefined;
  readonly #newArrays = new Set<string>();
  readonly #newIds = new Map<string, Map<Reference, string>>();

  constructor(source: JsonValue | undefined) {
    this.#source = source;
  }

  /** Call this with every step before the first is written. */
  expect(step: FixStep): void {
    if (step.op !== 'retarget') return;
    const ids = this.#newIds.get(step.path) ?? new Map<Reference, string>();
    this.#newIds.set(step.path, ids.set(step.reference, step.id));
  }

  /** A value that holds several references is replaced once, by the first fix that changes one of them. */
  operationFor(step: FixStep): PatchOperation | undefined {
    const { path } = step;
    if (step.op === 'append') {
      const exists = this.#newArrays.has(path) || Array.isArray(valueAt(this.#source, path));
      this.#newArrays.add(path);
      return exists ? { op: 'add', path: `${path}/-`, value: step.value } : { op: 'add', path, value: [step.value] };
    }
    if (step.op !== 'retarget') return step;
    const ids = this.#newIds.get(path);
    this.#newIds.delete(path);
    return ids && { op: 'replace', path, value: withIds(step.reference.text, [...ids]) };
  }
}
