import type { Finding } from '../../findings/finding.ts';
import { departureOf } from '../departure.ts';
import { describeDocument, detailFinding } from '../prompt/finding.ts';
import { buildPrompt } from '../prompt/prompt.ts';
import { Model } from '../provider/model.ts';
import type { Answer } from '../verify/verify.ts';
import { answerTo, prepare, resultOf, type RunOptions, type RunResult } from './run.ts';
import { choose, evidenceOf, matching, type Selection, type SelectionOptions } from './selection.ts';
import { factsOf, openSubject, type Validation, validationOf } from './subject.ts';

export interface ExplainOptions extends RunOptions, SelectionOptions {}

export interface Explanation extends Answer {
  readonly finding: Finding;
  /** Our note, where the finding does not rest on NIST's rule as published. */
  readonly departure?: string;
}

export interface ExplainResult extends RunResult, Validation {
  readonly selection: Selection;
  readonly explanations: readonly Explanation[];
}

const EVIDENCE_CHARACTERS = 6000;

/** Explains findings by quoting NIST. */
export async function explain(path: string, options: ExplainOptions = {}): Promise<ExplainResult> {
  const model = new Model(options);
  const subject = await openSubject(path, options);
  const { source } = subject.loaded;
  const matches = matching(subject, options);
  const corpus = matches.length > 0 ? await prepare(model, source.release.version) : undefined;
  const { chosen, selection } = choose(matches, options, (finding) =>
    corpus ? evidenceOf(corpus, subject, finding, EVIDENCE_CHARACTERS) : [],
  );
  const explanations = await model.each(chosen, async ({ finding, evidence }): Promise<Explanation> => {
    const data = { document: describeDocument(source), finding: detailFinding(source, finding) };
    const answer = await answerTo(model, buildPrompt('explain', evidence, data), factsOf(subject, [finding]));
    return { finding, departure: departureOf(finding), ...answer };
  });
  return { ...resultOf(model, explanations), ...validationOf(subject), selection, explanations };
}
