import { type Release, RELEASES, releaseNamed } from '../../model/release.ts';
import { quote } from '../../text/quote.ts';
import { CorpusError } from './error.ts';
import { evidenceFor, type EvidenceQuery } from './evidence.ts';
import type { Passage } from './passage.ts';
import { ReleaseText } from './release-text.ts';
import { search } from './search.ts';
import { type CorpusOptions, loadCorpus } from './store.ts';

export { CorpusError } from './error.ts';
export type { Passage } from './passage.ts';
export { fetchCorpus, verifyCorpus } from './store.ts';

/** NIST's pages and specifications, with the modules of one release. */
export interface Corpus {
  readonly release: Release;
  readonly passages: readonly Passage[];
  /** The parts of one section, in order. */
  section(id: string): Passage[];
  /** Most relevant first. Empty where NIST's text does not state the rule that the finding rests on. */
  evidenceFor(query: EvidenceQuery): Passage[];
  /** Best first. Empty where no word of the question is in the corpus. */
  search(question: string, limit?: number): Passage[];
}

/** Opens the corpus for a release, by default the latest, first obtaining what it needs if that is not held. */
export async function openCorpus(version?: string, options: CorpusOptions = {}): Promise<Corpus> {
  const release = version === undefined ? RELEASES.at(-1) : releaseNamed(version);
  if (!release) throw new CorpusError(`the corpus holds no text for OSCAL ${quote(version ?? '')}`);
  const text = new ReleaseText(await loadCorpus(release.version, options), release.version);
  const { passages } = text;
  return {
    release,
    passages,
    section: (id) => text.section(id),
    evidenceFor: (query) => evidenceFor(text, release, query),
    search: (question, limit = 40) => search(passages, question, limit),
  };
}
