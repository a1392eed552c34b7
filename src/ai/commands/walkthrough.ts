import type { Finding } from '../../findings/finding.ts';
import type { FixGroup } from '../../report/fix-order.ts';
import { within } from '../corpus/passage.ts';
import { describeDocument } from '../prompt/finding.ts';
import { kindsIn, overviewOf } from '../prompt/overview.ts';
import { buildPrompt } from '../prompt/prompt.ts';
import { Model } from '../provider/model.ts';
import { labelsIn } from '../verify/labels.ts';
import { type Answer, noAnswer } from '../verify/verify.ts';
import { answerTo, prepare, resultOf, type RunOptions, type RunResult } from './run.ts';
import { evidenceOf } from './selection.ts';
import { factsOf, openSubject, type Subject, type Validation, validationOf } from './subject.ts';

export interface WalkthroughGroup extends Omit<FixGroup, 'findings'> {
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

const EVIDENCE_CHARACTERS = 3500;
const EXAMPLE_CHARACTERS = 3500;

/** Narrates a whole report, in an order of mending that code decides. */
export async function walkthrough(path: string, options: RunOptions = {}): Promise<WalkthroughResult> {
  const model = new Model(options);
  const subject = await openSubject(path, options);
  const { groups, report } = subject;
  const answer = groups.length > 0 ? await narrate(model, subject) : noAnswer();
  const named = new Set(labelsIn(answer.text));
  const omittedFrom = ({ label, findings }: FixGroup) =>
    named.has(label) ? [] : findings.map((finding) => finding.label).filter((each) => !named.has(each));
  return {
    ...resultOf(model, [answer]),
    ...validationOf(subject),
    ...answer,
    groups: groups.map((group) => ({
      ...group,
      findings: group.findings.map(({ label }) => label),
      covered: omittedFrom(group).length === 0,
    })),
    omitted: groups.flatMap(omittedFrom),
    findings: report.findings,
  };
}

async function narrate(model: Model, subject: Subject): Promise<Answer> {
  const { groups, report, loaded } = subject;
  const corpus = await prepare(model, loaded.source.release.version);
  const typical = groups.flatMap(({ findings }) => kindsIn(findings)[0]?.[0] ?? []);
  const ranked = typical.map((finding) => evidenceOf(corpus, subject, finding, EVIDENCE_CHARACTERS));
  const leading = [0, 1].flatMap((rank) => ranked.flatMap((passages) => passages[rank] ?? []));
  const evidence = within(EVIDENCE_CHARACTERS, [...new Map(leading.map((each) => [each.id, each])).values()]);
  const data = {
    document: describeDocument(loaded.source),
    report: { summary: report.summary, groups: overviewOf(loaded.source, groups, EXAMPLE_CHARACTERS) },
  };
  return answerTo(model, buildPrompt('walkthrough', evidence, data), factsOf(subject, report.findings, groups));
}
