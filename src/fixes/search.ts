import { editPackage, type PackageEdit } from '../edit/edit-package.ts';
import { PatchError } from '../edit/error.ts';
import { compareText } from '../text/quote.ts';
import type { Validator } from '../validator/validator.ts';
import type { FixGroup } from './groups.ts';
import { changesMeaning, type Objection, objectionsTo } from './harm.ts';
import { type JoinedPatches, joinFixes } from './patches.ts';
import type { PlannedFix } from './planned-fix.ts';

/** Each trial validates whole documents, so the search for a fix that does harm elsewhere is cut short here. */
const MAX_TRIALS = 200;
const UNTRIED = 'it was not tried, since too many others failed; --cause narrows the search';

export type CleanTrial = PackageEdit & JoinedPatches;

export interface SearchResult {
  /** Of the fixes that go together without harm. Fixes that are neither here nor dropped wait for the next round. */
  readonly trial: CleanTrial | undefined;
  /** With the reason for each. */
  readonly dropped: ReadonlyMap<PlannedFix, string>;
}

/** Finds as many of a group's fixes as do no harm, in few trials. */
export function searchGroup(validator: Validator, { documents, fixes }: FixGroup): SearchResult {
  const dropped = new Map<PlannedFix, string>();
  let accepted: readonly PlannedFix[] = [];
  let trial: CleanTrial | undefined;
  let trials = 0;

  /** Accepts the fixes, unless something objects. */
  const attempt = (offered: readonly PlannedFix[]): Objection[] => {
    const together = [...accepted, ...offered];
    const joined = joinFixes(together, documents);
    try {
      const edit = editPackage(validator, documents, joined.patches);
      const objections = objectionsTo(edit, together);
      if (objections.length === 0) [accepted, trial] = [together, { ...edit, ...joined }];
      return objections;
    } catch (error) {
      if (error instanceof PatchError) return [{ reason: error.message }];
      throw error;
    }
  };

  const offer = (offered: readonly PlannedFix[]): void => {
    const [only] = offered;
    if (!only) return;
    if (trials++ >= MAX_TRIALS) return offered.forEach((fix) => dropped.set(fix, UNTRIED));
    const objections = attempt(offered);
    const [first] = objections;
    if (!first) return;
    // What the fixes of form uncover is known only once they have been tried alone, so the others wait.
    const ofForm = offered.filter((fix) => !changesMeaning(fix));
    if (ofForm.length > 0 && ofForm.length < offered.length) return offer(ofForm);
    if (offered.length === 1) return void dropped.set(only, first.reason);
    const isOffered = new Set(offered);
    for (const { fix, reason } of objections.toReversed()) if (fix && isOffered.has(fix)) dropped.set(fix, reason);
    const others = offered.filter((fix) => !dropped.has(fix));
    if (others.length < offered.length) return offer(others);
    // Fixes of one kind tend to fail alike, so each half should have few kinds.
    const sorted = others.toSorted((a, b) => compareText(a.description, b.description));
    offer(sorted.slice(0, sorted.length / 2));
    offer(sorted.slice(sorted.length / 2));
  };

  offer(fixes);
  return { trial, dropped };
}
