import type { Unlabelled } from '../findings/finalize.ts';
import type { PatchOperation } from '../findings/finding.ts';
import type { Action } from '../findings/remedy.ts';
import type { Reference } from '../symbols/reference.ts';
import type { JsonValue } from '../text/json.ts';

/** Beside RFC 6902's operations, two whose operations depend on what other fixes do at the same place. */
export type FixStep =
  | PatchOperation
  /** Adds an item to an array that may not exist yet. */
  | { readonly op: 'append'; readonly path: string; readonly value: JsonValue }
  /** Changes the id of one reference in a value that may hold several. */
  | { readonly op: 'retarget'; readonly path: string; readonly reference: Reference; readonly id: string };

/** How one finding is to be mended. */
export interface Plan {
  readonly description: string;
  /** In the finding's own document. */
  readonly steps: readonly FixStep[];
  /** In other documents, by path. */
  readonly stepsElsewhere?: ReadonlyMap<string, readonly FixStep[]>;
  /** A value that the steps remove from one place and write in another, so that it is not lost. */
  readonly carries?: string;
  /** The identifier that it replaces, in its comparable form. No reference to that may be left dangling. */
  readonly replacesId?: string;
  /** What the author should check afterwards. */
  readonly note?: string;
}

/** A fix that is known, but would do harm here. */
export interface Refusal {
  readonly description: string;
  readonly reason: string;
}

export interface PlannedFix extends Plan {
  readonly finding: Unlabelled;
  readonly action: Action;
}

/** The steps of a fix in each document that it edits. */
export function stepsByPath({
  finding,
  steps,
  stepsElsewhere,
}: PlannedFix): [path: string, steps: readonly FixStep[]][] {
  return [[finding.path, steps], ...(stepsElsewhere ?? [])];
}

export function parentOf(pointer: string): string {
  return pointer.slice(0, pointer.lastIndexOf('/'));
}

export function retarget(reference: Reference, id: string): FixStep {
  return { op: 'retarget', path: reference.pointer, reference, id };
}
