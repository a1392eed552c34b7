import type { PatchOperation } from '../../findings/finding.ts';
import { PatchError } from '../../edit/error.ts';
import { type PatchTrial, resolvesCleanly, tryPatch } from '../../edit/try-patch.ts';
import { pointerSteps } from '../../text/pointer.ts';
import { compareText } from '../../text/quote.ts';
import type { Subject } from '../commands/subject.ts';
import { type Drafted, overwrittenProse, type Placeholder, placeholdersIn } from './draft.ts';
import { effectsOf, signaturesOf } from './effects.ts';

export interface Combination {
  readonly patch: readonly PatchOperation[];
  readonly trial: PatchTrial;
  readonly placeholders: readonly Placeholder[];
  /** The findings whose drafts are clean alone, but not beside the others. */
  readonly conflicts: readonly string[];
}

/**
 * Joins the clean drafts. Each was written against the source, so one is added only if the joined patch still does
 * exactly what its parts did alone, and the validator finds the result clean.
 */
export function combine({ loaded, session, result }: Subject, drafts: readonly Drafted[]): Combination | undefined {
  const clean = drafts
    .flatMap(({ finding, attempt }) => (attempt.outcome === 'resolved' ? { label: finding.label, ...attempt } : []))
    .sort((a, b) => compareText(shiftKey(b.patch), shiftKey(a.patch)));
  const conflicts: string[] = [];
  let joined: Omit<Combination, 'conflicts'> | undefined;
  let expected: string[] = [];
  for (const draft of clean) {
    const done = joined?.trial.resolved.map(({ label }) => label) ?? [];
    if (done.includes(draft.label)) continue;
    const patch = [...(joined?.patch ?? []), ...draft.patch];
    const wanted = new Set([...expected, ...signaturesOf(draft.effects)]);
    try {
      const effects = effectsOf(loaded.source, patch);
      const actual = new Set(signaturesOf(effects));
      const isFaithful = actual.size === wanted.size && [...actual].every((each) => wanted.has(each));
      const trial = isFaithful ? tryPatch(session.validator, result, patch) : undefined;
      if (!trial || !resolvesCleanly(trial, [...done, draft.label])) throw new PatchError();
      const deletions = [...trial.deletions, ...overwrittenProse(effects, trial)];
      joined = { patch, trial: { ...trial, deletions }, placeholders: placeholdersIn(effects) };
      expected = [...wanted];
    } catch (error) {
      if (!(error instanceof PatchError)) throw error;
      conflicts.push(draft.label);
    }
  }
  return joined && { ...joined, conflicts };
}

/** In descending order, a patch comes before those that would shift or remove what it points at. */
function shiftKey(patch: readonly PatchOperation[]): string {
  const shifting = patch.flatMap((each) => {
    if (each.op === 'move') return [each.from, each.path];
    return each.op === 'remove' || (each.op !== 'replace' && /\/\d+$/.test(each.path)) ? [each.path] : [];
  });
  const keys = shifting.map((pointer) =>
    pointerSteps(pointer)
      .map((step) => step.padStart(12, '0'))
      .join('/'),
  );
  return keys.sort(compareText)[0] ?? '\uffff';
}
