import { releaseNamed } from '../../model/release.ts';
import { UsageError } from '../../node/errors.ts';
import { quote } from '../../text/quote.ts';
import type { Answer } from '../answer.ts';
import { requestAboutQuestion } from '../prompt/about-question.ts';
import { requestAboutQuestionOnReport } from '../prompt/about-report.ts';
import { LanguageModel } from '../provider/language-model.ts';
import { Stopped } from '../stopped.ts';
import { NOTHING_REPORTED } from '../verify/labels.ts';
import { controlAskedAbout } from './control-question.ts';
import { openDocument, settingOf, type Validation, validationOf } from './open-document.ts';
import { prepare, resultOf, type RunOptions, type RunResult } from './run.ts';
import { bestOfTwoTries } from './two-tries.ts';

export interface AskOptions extends RunOptions {
  /** The path of a document to validate first, whose release and findings the question is about. */
  readonly document?: string;
}

export interface AskResult extends RunResult, Partial<Validation>, Answer {
  /** The corpus ids of the passages that were sent. */
  readonly passages: readonly string[];
  /** Where the question asks what a control requires: the command that prints its text. */
  readonly seeCommand?: string;
}

const LONGEST_QUESTION = 2000;

/** Answers a question from NIST's text. */
export async function ask(question: string, options: AskOptions = {}): Promise<AskResult> {
  if (question.trim() === '') throw new UsageError('the question is empty');
  if (question.length > LONGEST_QUESTION)
    throw new UsageError(`a question may have ${LONGEST_QUESTION} characters at most`);
  const { document, oscalVersion } = options;
  const model = new LanguageModel(options);
  const opened = document === undefined ? undefined : await openDocument(document, options);
  if (oscalVersion !== undefined && !releaseNamed(oscalVersion)) {
    throw new Stopped(`this tool holds no OSCAL release ${quote(oscalVersion)}, so no model was called`);
  }
  const corpus = await prepare(model, opened?.loaded.source.release.version ?? oscalVersion);
  const request = opened
    ? requestAboutQuestionOnReport(question, corpus, opened.loaded, opened.report, opened.groups)
    : requestAboutQuestion(question, corpus);
  const setting = opened ? settingOf(opened) : { reported: NOTHING_REPORTED, release: corpus.release };
  const { answer } = await bestOfTwoTries(model, request, setting);
  const control = controlAskedAbout(question);
  return {
    ...resultOf(model, [answer]),
    ...(opened && validationOf(opened)),
    ...answer,
    passages: request.evidence.map(({ id }) => id),
    seeCommand: control && `oscal-validate coverage FILE --control ${control}`,
  };
}
