import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { encodeLike } from '../../edit/encode.ts';
import type { Finding, PatchOperation } from '../../findings/finding.ts';
import { causeOf, UsageError } from '../../node/errors.ts';
import { assertMayWrite, assertNamedAlike, writeOutput } from '../../node/output.ts';
import { protectImports } from '../../node/session.ts';
import { trialRecord, type TrialRecord } from '../../report/patch.ts';
import { departureOf } from '../departure.ts';
import { LanguageModel } from '../provider/language-model.ts';
import { combine } from '../repair/combine.ts';
import type { Decision } from '../repair/decisions.ts';
import { type Drafted, draftFor } from '../repair/draft.ts';
import type { Attempt, Placeholder, TriedPatch } from '../repair/try-draft.ts';
import type { Explanation } from './explain.ts';
import { openDocument, type OpenedDocument, type Validation, validationOf } from './open-document.ts';
import { resultOf, type RunOptions, type RunResult } from './run.ts';
import { choose, matching, type Selection, type SelectionOptions } from './selection.ts';

export interface RepairOptions extends RunOptions, SelectionOptions {
  /** Where to write a copy with the clean and accepted drafts in it. Nothing is written if there are none. */
  readonly out?: string;
  /** The labels of the findings whose drafts are taken although they await a decision. */
  readonly accept?: readonly string[];
}

/** A patch, with the validator's report on it. */
export interface CheckedPatch extends TrialRecord {
  readonly patch: readonly PatchOperation[];
  readonly placeholders: readonly Placeholder[];
}

export interface DraftPatch extends Explanation, Partial<CheckedPatch> {
  /**
   * `resolved`: the finding is gone, none is new and there is nothing to decide. `undecided` becomes `accepted` with
   * `accept`. A `refused` or `unusable` draft has no patch.
   */
  readonly outcome: Attempt['outcome'] | 'accepted';
  /** Why it failed, was refused or is unusable. */
  readonly reason?: string;
  /** What it changes that only the author can approve. */
  readonly decisions?: readonly Decision[];
}

export interface RepairResult extends RunResult, Validation {
  readonly selection: Selection;
  readonly drafts: readonly DraftPatch[];
  /** The clean and accepted drafts as one patch, validated together. `conflicts` names those that had to be left out. */
  readonly combined?: CheckedPatch & { readonly conflicts: readonly string[] };
  /** Present if the copy was written. */
  readonly out?: string;
}

/** Drafts a patch for each finding against a copy, which the validator judges. The document is never written. */
export async function repair(path: string, options: RepairOptions = {}): Promise<RepairResult> {
  const { out, labels, codes, severities, accept = [] } = options;
  const model = new LanguageModel(options);
  const opened = await openDocument(path, options);
  if (out !== undefined) checkOut(out, path, opened);
  const isNamed = [labels, codes, severities].some((list) => list?.length);
  const isDefect = ({ severity }: Finding) => severity === 'ERROR' || severity === 'WARNING';
  const matches = matching(opened, options).filter((finding) => isNamed || isDefect(finding));
  const accepted = accept.length > 0 ? matching(opened, { labels: accept }) : [];
  const { chosen, selection } = await choose(model, opened, matches, options);
  const stray = accepted.find((finding) => !chosen.some((each) => each.finding === finding));
  if (stray)
    throw new UsageError(`cannot accept ${stray.label}: it is not among the findings that this run drafts for`);

  const drafted = await model.each(chosen, (each) => draftFor(model, opened, each, accepted.includes(each.finding)));
  const combination = combine(opened, drafted);
  if (combination && out !== undefined) {
    writeOutput(out, encodeLike(opened.bytes, combination.trial.text), opened.session.host, opened.loaded.source.model);
  }
  const drafts = drafted.map(recordOf);
  const head = { ...resultOf(model, drafts), ...validationOf(opened), selection, drafts };
  if (!combination) return head;
  return { ...head, combined: { ...checkedPatchOf(combination), conflicts: combination.conflicts }, out };
}

function checkedPatchOf({ patch, placeholders, trial }: TriedPatch): CheckedPatch {
  return { patch, placeholders, ...trialRecord(trial) };
}

function recordOf({ finding, attempt, answer, isAccepted }: Drafted): DraftPatch {
  const outcome = isAccepted ? 'accepted' : attempt.outcome;
  const details = attempt.trial && { ...checkedPatchOf(attempt), decisions: attempt.decisions };
  return { finding, departure: departureOf(finding), outcome, reason: attempt.reason, ...answer, ...details };
}

/** Before any tokens are spent. */
function checkOut(out: string, path: string, { session, loaded }: OpenedDocument): void {
  const { source } = loaded;
  protectImports(session, loaded);
  assertMayWrite(out, session.host, source.model);
  assertNamedAlike(out, path, source.format);
  try {
    const existing = statSync(out, { throwIfNoEntry: false });
    if (out === '' || existing?.isDirectory()) throw new Error('it is a folder');
    accessSync(existing ? out : dirname(out), constants.W_OK);
  } catch (error) {
    throw new UsageError(`cannot write ${out}: ${causeOf(error)}`);
  }
}
