import { RELEASES, releaseNamed } from '../../model/release.ts';
import { quote } from '../../text/quote.ts';
import type { CompiledCorpus } from './compiled-format.ts';
import { CorpusError } from './error.ts';
import { evidenceFor, type EvidenceQuery } from './evidence.ts';
import type { Passage } from './passage.ts';
import { ReleaseText } from './release-text.ts';
import { search } from './search.ts';
import { type CorpusOptions, loadCorpus } from './store.ts';

export { CorpusError } from './error.ts';
export type { EvidenceQuery } from './evidence.ts';
export type { Passage } from './passage.ts';
export { type CorpusOptions, fetchCorpus, verifyCorpus } from './store.ts';
export { CODES_WITHOUT_EVIDENCE } from './topics.ts';

/** NIST's pages and specifications, with the modules of one release. */
export interface Corpus {
  readonly version: string;
  readonly passages: readonly Passage[];
  /** Most relevant first. Empty where NIST's text does not state the rule that the finding rests on. */
  evidenceFor(query: EvidenceQuery): Passage[];
  /** Best first. Empty where no word of the question is in the corpus. */
  search(question: string, limit?: number): Passage[];
}

/** Opens the corpus for a release, by default the latest, first obtaining it if no sound copy is held. */
export async function openCorpus(version?: string, options: CorpusOptions = {}): Promise<Corpus> {
  const release = version === undefined ? RELEASES.at(-1) : releaseNamed(version);
  if (!release) throw new CorpusError(`the corpus holds no text for OSCAL ${quote(version ?? '')}`);
  const text = new ReleaseText(JSON.parse(await loadCorpus(options)) as CompiledCorpus, release.version);
  const { passages } = text;
  return {
    version: release.version,
    passages,
    evidenceFor: (query) => evidenceFor(text, release, query),
    search: (question, limit = 40) => search(passages, question, limit),
  };
}
