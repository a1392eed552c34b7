import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Finding, PatchOperation } from '../../findings/finding.ts';
import { assertNamedAlike } from '../../cli/document-output.ts';
import { causeOf, UsageError } from '../../node/errors.ts';
import { assertNotRead, writeOutput } from '../../node/output.ts';
import { encodeLike } from '../../edit/encode.ts';
import { trialRecord, type TrialRecord } from '../../report/patch.ts';
import { departureOf } from '../departure.ts';
import { Model } from '../provider/model.ts';
import { combine } from '../repair/combine.ts';
import { type Attempt, type Drafted, draftFor, type Placeholder } from '../repair/draft.ts';
import type { Explanation } from './explain.ts';
import { prepare, resultOf, type RunOptions, type RunResult } from './run.ts';
import { choose, evidenceOf, matching, type Selection, type SelectionOptions } from './selection.ts';
import { openSubject, type Subject, type Validation, validationOf } from './subject.ts';

export interface RepairOptions extends RunOptions, SelectionOptions {
  /** Where to write a copy with the clean drafts in it. Nothing is written if there are none. */
  readonly out?: string;
}

/** A patch, with the validator's report on it. */
export interface CheckedPatch extends TrialRecord {
  readonly patch: readonly PatchOperation[];
  readonly placeholders: readonly Placeholder[];
}

export interface Draft extends Explanation, Partial<CheckedPatch> {
  /** `resolved`: the finding is gone and none is new. A `refused` or `unusable` draft has a reason, and no patch. */
  readonly outcome: Attempt['outcome'];
  readonly reason?: string;
  readonly tries: number;
}

export interface RepairResult extends RunResult, Validation {
  readonly selection: Selection;
  readonly drafts: readonly Draft[];
  /** The clean drafts as one patch, validated together. `conflicts` names those that had to be left out. */
  readonly combined?: CheckedPatch & { readonly conflicts: readonly string[] };
  /** Present if the copy was written. */
  readonly out?: string;
}

const EVIDENCE_CHARACTERS = 4000;

/** Drafts a patch for each finding against a copy, which the validator judges. The document is never written. */
export async function repair(path: string, options: RepairOptions = {}): Promise<RepairResult> {
  const { out, labels, codes, severities } = options;
  const model = new Model(options);
  const subject = await openSubject(path, options);
  if (out !== undefined) checkOut(out, path, subject);
  const isNamed = [labels, codes, severities].some((list) => list?.length);
  const isDefect = ({ severity }: Finding) => severity === 'ERROR' || severity === 'WARNING';
  const matches = matching(subject, options).filter((finding) => isNamed || isDefect(finding));
  const corpus = matches.length > 0 ? await prepare(model, subject.loaded.source.release.version) : undefined;
  const { chosen, selection } = choose(matches, options, (finding) =>
    corpus ? evidenceOf(corpus, subject, finding, EVIDENCE_CHARACTERS) : [],
  );
  const drafted = await model.each(chosen, (each) => draftFor(model, subject, each));
  const combination = combine(subject, drafted);
  if (combination && out !== undefined) {
    writeOutput(out, encodeLike(subject.bytes, combination.trial.text), subject.session.host);
  }
  const drafts = drafted.map(recordOf);
  const head = { ...resultOf(model, drafts), ...validationOf(subject), selection, drafts };
  if (!combination) return head;
  const { trial, ...rest } = combination;
  return { ...head, combined: { ...rest, ...trialRecord(trial) }, out };
}

function recordOf({ finding, attempt, tries, answer }: Drafted): Draft {
  const details = attempt.trial
    ? { patch: attempt.patch, placeholders: attempt.placeholders, ...trialRecord(attempt.trial) }
    : { reason: attempt.reason };
  return { finding, departure: departureOf(finding), outcome: attempt.outcome, tries, ...answer, ...details };
}

/** Before any tokens are spent. */
function checkOut(out: string, path: string, { session, loaded: { source } }: Subject): void {
  assertNotRead(out, session.host);
  assertNamedAlike(out, path, source.format);
  try {
    const existing = statSync(out, { throwIfNoEntry: false });
    if (out === '' || existing?.isDirectory()) throw new Error('it is a folder');
    accessSync(existing ? out : dirname(out), constants.W_OK);
  } catch (error) {
    throw new UsageError(`cannot write ${out}: ${causeOf(error)}`);
  }
}
