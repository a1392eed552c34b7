// The passages, facts and data for a request about a whole report.
import type { Finding, Report } from '../../findings/finding.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import type { Corpus } from '../corpus/index.ts';
import { within } from '../corpus/passage.ts';
import { labelsIn } from '../verify/labels.ts';
import { passagesAboutFinding } from './about-finding.ts';
import { aboutQuestion } from './about-question.ts';
import { factsAboutFinding, factsWithin } from './facts.ts';
import { describeDocument, detailFinding } from './finding.ts';
import { freshUuids } from './fresh-uuids.ts';
import { type CauseGroup, overviewOf } from './overview.ts';
import type { Contents } from './prompt.ts';

/** In characters. With the instructions, a second try and the reply, each request fits a context of 8,192 tokens. */
const FOR_WALKTHROUGH = { groups: 4500, passages: 2000, facts: 2200 };
const FOR_QUESTION = { groups: 1500, passages: 4500, facts: 2000 };
/** A longer one would leave a walkthrough no room for the other groups. */
const LONGEST_PASSAGE = 700;
const DETAILED_FINDINGS = 2;

export function requestAboutReport(
  corpus: Corpus,
  document: LoadedDocument,
  { summary }: Report,
  groups: readonly CauseGroup[],
): Contents {
  const { source } = document;
  const { examples, data } = overviewOf(source, groups, FOR_WALKTHROUGH.groups);
  const passages = examples.map((finding) => passagesAboutFinding(corpus, document, finding));
  const facts = examples.map((finding) => factsAboutFinding(source, finding));
  return {
    task: 'walkthrough',
    evidence: within(
      FOR_WALKTHROUGH.passages,
      inTurns(passages).filter(({ text }) => text.length <= LONGEST_PASSAGE),
    ),
    facts: factsWithin(FOR_WALKTHROUGH.facts, inTurns(facts)),
    data: { document: describeDocument(source), report: { summary, ...data }, freshUuids: freshUuids(source.text) },
  };
}

/** The findings that the question names by label are sent in detail. */
export function requestAboutQuestionOnReport(
  question: string,
  corpus: Corpus,
  document: LoadedDocument,
  { summary, findings }: Report,
  groups: readonly CauseGroup[],
): Contents {
  const { source } = document;
  const labels = labelsIn(question);
  const named = findings.filter(({ label }) => labels.includes(label)).slice(0, DETAILED_FINDINGS);
  const { examples, data } = overviewOf(source, groups, FOR_QUESTION.groups);
  const likely: readonly Finding[] = named.length > 0 ? named : examples.slice(0, 1);
  const asked = aboutQuestion(question, corpus, source.model);
  const passages = [...likely.map((finding) => passagesAboutFinding(corpus, document, finding)), asked.passages];
  const facts = [...likely.map((finding) => factsAboutFinding(source, finding)), asked.facts];
  return {
    task: 'ask',
    evidence: within(FOR_QUESTION.passages, inTurns(passages)),
    facts: factsWithin(FOR_QUESTION.facts, inTurns(facts)),
    data: {
      document: describeDocument(source),
      report: { summary, ...data, findings: named.map((finding) => detailFinding(source, finding)) },
      freshUuids: freshUuids(source.text + question),
      question,
    },
  };
}

/** The first of each list, then the second of each, and so on. */
function inTurns<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const length = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length }, (_, turn) => lists.flatMap((list) => list.slice(turn, turn + 1))).flat();
}
