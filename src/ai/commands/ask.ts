import type { Finding } from '../../findings/finding.ts';
import { releaseNamed } from '../../model/release.ts';
import { UsageError } from '../../node/errors.ts';
import { quote } from '../../text/quote.ts';
import type { Corpus, Passage } from '../corpus/index.ts';
import { within } from '../corpus/passage.ts';
import { describeDocument, detailFinding } from '../prompt/finding.ts';
import { overviewOf } from '../prompt/overview.ts';
import { buildPrompt } from '../prompt/prompt.ts';
import { Model } from '../provider/model.ts';
import { Stopped } from '../stopped.ts';
import { labelsIn } from '../verify/labels.ts';
import type { Answer } from '../verify/verify.ts';
import { answerTo, prepare, resultOf, type RunOptions, type RunResult } from './run.ts';
import { evidenceOf } from './selection.ts';
import { factsOf, openSubject, type Subject, type Validation, validationOf } from './subject.ts';

export interface AskOptions extends RunOptions {
  /** The path of a document to validate first, whose release and findings the question is about. */
  readonly document?: string;
}

export interface AskResult extends RunResult, Partial<Validation>, Answer {
  /** The corpus ids of the passages that were sent. */
  readonly passages: readonly string[];
}

const LONGEST_QUESTION = 2000;
/** About 3,000 tokens, which leaves room for the reply in a local model's 8,192. */
const EVIDENCE_CHARACTERS = 12_000;
const EVIDENCE_BESIDE_REPORT = 6500;
const CHARACTERS_PER_FINDING = 2000;
const EXAMPLE_CHARACTERS = 1500;
const DETAILED_FINDINGS = 2;

/** Answers a question from NIST's text. */
export async function ask(question: string, options: AskOptions = {}): Promise<AskResult> {
  if (question.trim() === '') throw new UsageError('the question is empty');
  if (question.length > LONGEST_QUESTION)
    throw new UsageError(`a question may have ${LONGEST_QUESTION} characters at most`);
  const { document, oscalVersion } = options;
  const model = new Model(options);
  const subject = document === undefined ? undefined : await openSubject(document, options);
  if (oscalVersion !== undefined && !releaseNamed(oscalVersion)) {
    throw new Stopped(`this tool holds no OSCAL release ${quote(oscalVersion)}, so no model was called`);
  }
  const corpus = await prepare(model, subject?.loaded.source.release.version ?? oscalVersion);
  const { evidence, data } = subject
    ? aboutDocument(question, corpus, subject)
    : { evidence: within(EVIDENCE_CHARACTERS, corpus.search(question)), data: {} };
  const facts = subject ? factsOf(subject, subject.report.findings) : { labels: new Map(), counts: new Set<number>() };
  const answer = await answerTo(model, buildPrompt('ask', evidence, { ...data, question }), facts);
  return {
    ...resultOf(model, [answer]),
    ...(subject && validationOf(subject)),
    ...answer,
    passages: evidence.map(({ id }) => id),
  };
}

function aboutDocument(question: string, corpus: Corpus, subject: Subject): { evidence: Passage[]; data: object } {
  const { findings, summary } = subject.report;
  const { source } = subject.loaded;
  const labels = labelsIn(question);
  const named = findings.filter(({ label }) => labels.includes(label)).slice(0, DETAILED_FINDINGS);
  const likely: readonly Finding[] = named.length > 0 ? named : (subject.groups[0]?.findings.slice(0, 1) ?? []);
  const ofFindings = likely.flatMap((finding) => evidenceOf(corpus, subject, finding, CHARACTERS_PER_FINDING));
  const distinct = new Map([...ofFindings, ...corpus.search(question)].map((passage) => [passage.id, passage]));
  const groups = overviewOf(source, subject.groups, named.length > 0 ? 0 : EXAMPLE_CHARACTERS);
  return {
    evidence: within(EVIDENCE_BESIDE_REPORT, [...distinct.values()]),
    data: {
      document: describeDocument(source),
      report: {
        summary,
        counts: groups.flatMap(({ counts }) => counts),
        findings: [
          ...named.map((finding) => detailFinding(source, finding)),
          ...groups.flatMap(({ examples }) => examples),
        ],
      },
    },
  };
}
