// The passages and data for a request about one finding.
import type { Finding } from '../../findings/finding.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import type { Corpus, Passage } from '../corpus/index.ts';
import { within } from '../corpus/passage.ts';
import { factsAboutFinding, factsWithin } from './facts.ts';
import { describeDocument, detailFinding } from './finding.ts';
import { freshUuids } from './fresh-uuids.ts';
import { commandFor } from './overview.ts';
import { membersToWrite } from './places.ts';
import type { Contents } from './prompt.ts';
import { candidatesFor, usesOfId } from './references.ts';

const EVIDENCE_CHARACTERS = { explain: 3500, repair: 2500 };
const FACT_CHARACTERS = 2600;

/** Most relevant first. None where NIST's text does not state the rule. */
export function passagesAboutFinding(corpus: Corpus, { source }: LoadedDocument, finding: Finding): Passage[] {
  const { code, rules, location } = finding;
  const ruleIds = rules.filter((rule) => rule.source !== 'constraints').map(({ id }) => id);
  if (ruleIds.length === 0) return [];
  const toWrite = membersToWrite(source, finding).map(({ pointer }) => pointer);
  return corpus.evidenceFor({ code, ruleIds, model: source.model, location, toWrite });
}

export function requestAboutFinding(
  task: 'explain' | 'repair',
  document: LoadedDocument,
  finding: Finding,
  passages: readonly Passage[],
): Contents {
  const { source } = document;
  return {
    task,
    evidence: within(EVIDENCE_CHARACTERS[task], passages),
    facts: factsWithin(FACT_CHARACTERS, factsAboutFinding(source, finding)),
    data: {
      document: describeDocument(source),
      finding: detailFinding(source, finding),
      mendedByCommand: task === 'explain' ? commandFor(finding) : undefined,
      usesOfId: usesOfId(document, finding),
      candidates: candidatesFor(document, finding),
      freshUuids: freshUuids(source.text + finding.label),
    },
  };
}
