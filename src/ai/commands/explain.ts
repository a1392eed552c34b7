import type { Finding } from '../../findings/finding.ts';
import type { Answer } from '../answer.ts';
import { departureOf } from '../departure.ts';
import { requestAboutFinding } from '../prompt/about-finding.ts';
import { LanguageModel } from '../provider/language-model.ts';
import { openDocument, settingOf, type Validation, validationOf } from './open-document.ts';
import { resultOf, type RunOptions, type RunResult } from './run.ts';
import { choose, matching, type Selection, type SelectionOptions } from './selection.ts';
import { bestOfTwoTries } from './two-tries.ts';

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

/** Explains findings, citing NIST. */
export async function explain(path: string, options: ExplainOptions = {}): Promise<ExplainResult> {
  const model = new LanguageModel(options);
  const opened = await openDocument(path, options);
  const { chosen, selection } = await choose(model, opened, matching(opened, options), options);
  const explanations = await model.each(chosen, async ({ finding, passages }): Promise<Explanation> => {
    const request = requestAboutFinding('explain', opened.loaded, finding, passages);
    const { answer } = await bestOfTwoTries(model, request, settingOf(opened, finding));
    return { finding, departure: departureOf(finding), ...answer };
  });
  return { ...resultOf(model, explanations), ...validationOf(opened), selection, explanations };
}
