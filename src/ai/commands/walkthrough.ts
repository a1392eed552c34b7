import type { Finding } from '../../findings/finding.ts';
import { type Answer, noAnswer } from '../answer.ts';
import { requestAboutReport } from '../prompt/about-report.ts';
import { type CauseGroup, changesOtherFindings } from '../prompt/overview.ts';
import { LanguageModel } from '../provider/language-model.ts';
import { labelsIn } from '../verify/labels.ts';
import { openDocument, type OpenedDocument, settingOf, type Validation, validationOf } from './open-document.ts';
import { prepare, resultOf, type RunOptions, type RunResult } from './run.ts';
import { bestOfTwoTries } from './two-tries.ts';

/** One of the report's causes. */
export interface WalkthroughGroup {
  readonly label: string;
  /** The cause's id, summary and remedy, as the report gives them. */
  readonly cause: string;
  readonly title: string;
  readonly remedy: string;
  /** When to mend it, and why. */
  readonly why: string;
  /** Their labels. */
  readonly findings: readonly string[];
  /** The narrative names the group, or every finding in it. */
  readonly covered: boolean;
}

export interface WalkthroughResult extends RunResult, Validation, Answer {
  readonly groups: readonly WalkthroughGroup[];
  /** The labels of the findings that the narrative names neither alone nor by their group. */
  readonly omitted: readonly string[];
  readonly findings: readonly Finding[];
}

const WHY = {
  ERROR: 'The document is not valid until this is mended.',
  WARNING: 'This does not make the document invalid, but a reader or another tool may stumble on it.',
  UNVERIFIABLE: 'What was supplied cannot settle this, so it is no pass.',
  INFO: 'This is worth knowing, and is no defect.',
} as const;
const WHY_FIRST = 'Settle this first, since it can change the other findings.';

/** Narrates a whole report, cause by cause. */
export async function walkthrough(path: string, options: RunOptions = {}): Promise<WalkthroughResult> {
  const model = new LanguageModel(options);
  const opened = await openDocument(path, options);
  const { groups, report } = opened;
  const answer = groups.length > 0 ? await narrate(model, opened) : noAnswer();
  const named = new Set(labelsIn(answer.text));
  const omittedFrom = ({ label, findings }: CauseGroup) =>
    named.has(label) ? [] : findings.map((finding) => finding.label).filter((each) => !named.has(each));
  return {
    ...resultOf(model, [answer]),
    ...validationOf(opened),
    ...answer,
    groups: groups.map((group) => ({
      label: group.label,
      cause: group.cause.id,
      title: group.cause.summary,
      remedy: group.cause.remedy,
      why: changesOtherFindings(group) ? WHY_FIRST : WHY[group.cause.severity],
      findings: group.findings.map(({ label }) => label),
      covered: omittedFrom(group).length === 0,
    })),
    omitted: groups.flatMap(omittedFrom),
    findings: report.findings,
  };
}

async function narrate(model: LanguageModel, opened: OpenedDocument): Promise<Answer> {
  const { loaded, report, groups } = opened;
  const corpus = await prepare(model, loaded.source.release.version);
  const { answer } = await bestOfTwoTries(model, requestAboutReport(corpus, loaded, report, groups), settingOf(opened));
  return answer;
}
