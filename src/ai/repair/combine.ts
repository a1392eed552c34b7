import { effectsOf } from '../../edit/effects.ts';
import { PatchError } from '../../edit/error.ts';
import type { PatchOperation } from '../../findings/finding.ts';
import { pointerSteps } from '../../text/pointer.ts';
import { compareText } from '../../text/quote.ts';
import type { OpenedDocument } from '../commands/open-document.ts';
import { changesOf, signaturesOf } from './changes.ts';
import type { Drafted } from './draft.ts';
import { type TriedPatch, validateCopy } from './try-draft.ts';

export interface Combination extends TriedPatch {
  /** The findings whose drafts work alone, but not beside the others. */
  readonly conflicts: readonly string[];
}

/**
 * Joins the drafts that are clean or accepted. Each was written against the source, so one is added only if the joined
 * patch still does exactly what its parts did alone, and the validator finds no new fault in the result.
 */
export function combine(opened: OpenedDocument, drafts: readonly Drafted[]): Combination | undefined {
  const taken = drafts
    .flatMap(({ finding: { label }, attempt, isAccepted }) =>
      attempt.trial && (attempt.outcome === 'resolved' || isAccepted) ? { label, ...attempt } : [],
    )
    .sort((a, b) => compareText(shiftKey(b.patch), shiftKey(a.patch)));
  const conflicts: string[] = [];
  let joined: TriedPatch | undefined;
  for (const draft of taken) {
    if (joined && resolvedBy(joined).includes(draft.label)) continue;
    const together = joined ? join(opened, joined, draft) : draft;
    if (together) joined = together;
    else conflicts.push(draft.label);
  }
  return joined && { ...joined, conflicts };
}

const resolvedBy = ({ trial }: TriedPatch) => trial.resolved.map(({ label }) => label);
const danglingIn = ({ trial }: TriedPatch) => effectsOf(trial).filter(({ kind }) => kind === 'dangles').length;

function join(opened: OpenedDocument, first: TriedPatch, second: TriedPatch): TriedPatch | undefined {
  const patch = [...first.patch, ...second.patch];
  const wanted = new Set([first, second].flatMap(({ changes }) => signaturesOf(changes)));
  try {
    const actual = new Set(signaturesOf(changesOf(opened.loaded.source, patch)));
    if (actual.size !== wanted.size || ![...actual].every((each) => wanted.has(each))) return undefined;
    const both = validateCopy(opened, patch);
    const resolved = new Set(resolvedBy(both));
    const resolvesAll = [first, second].flatMap(resolvedBy).every((label) => resolved.has(label));
    const addsFault = both.faults.length > 0 || danglingIn(both) > danglingIn(first) + danglingIn(second);
    return resolvesAll && !addsFault ? both : undefined;
  } catch (error) {
    if (error instanceof PatchError) return undefined;
    throw error;
  }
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
