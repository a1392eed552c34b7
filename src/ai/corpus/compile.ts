import { compileModules } from '../../metaschema/compile-modules.ts';
import { readModules } from '../../metaschema/read-modules.ts';
import RELEASES from '../../metaschema/releases.json' with { type: 'json' };
import type { PinnedFile } from '../../node/pinned-file.ts';
import { quote } from '../../text/quote.ts';
import type { CompiledCorpus, WithReleases, StoredPassage } from './compiled-format.ts';
import { CorpusError } from './error.ts';
import { markdownSections } from './markdown-sections.ts';
import { jsonNameOf, moduleSections } from './module-sections.ts';
import PAGES from './pages.json' with { type: 'json' };
import { useId } from './passage.ts';
import { readSources, type SourceOptions } from './sources.ts';
import { specificationSections } from './specification-sections.ts';
import { toPassages } from './split.ts';

function hold<Fact>(held: Map<string, WithReleases<Fact>>, letter: string, facts: readonly Fact[]): void {
  for (const fact of facts) {
    const key = JSON.stringify(fact);
    held.set(key, [(held.get(key)?.[0] ?? '') + letter, fact]);
  }
}

/** Reads the pinned files of one release, or else of all. The same files give the same corpus, anywhere. */
export async function compileCorpus(options: SourceOptions, only?: string): Promise<CompiledCorpus> {
  const wanted = RELEASES.filter(({ version }) => version === (only ?? version));
  if (wanted.length === 0) throw new CorpusError(`the corpus holds no text for OSCAL ${quote(only ?? '')}`);
  const texts = await readSources([...PAGES, ...wanted.flatMap(({ files }) => files)], options);
  const textAt = (url: string): string => {
    const text = texts.get(url);
    if (text === undefined) throw new CorpusError(`${url} is not pinned`);
    return text;
  };
  const pages = PAGES.map(({ name, title, ...pin }) => {
    const sectionsOf = pin.url.endsWith('.md') ? markdownSections : specificationSections;
    return { ...pin, passages: toPassages(sectionsOf(name, title, textAt(pin.url))) };
  });

  const releases: CompiledCorpus['releases'][number][] = [];
  const passages = new Map<string, WithReleases<StoredPassage>>();
  const plainValues = new Map<string, CompiledCorpus['plainValues'][number]>();
  for (const { version, moduleUrl, models, files } of wanted) {
    const letter = String.fromCodePoint(0x61 + releases.length);
    const urls = models.map((model) => moduleUrl.replace('*', model));
    const read = await readModules(urls, (url) => Promise.resolve(textAt(url)));
    const modules: Record<string, PinnedFile> = Object.fromEntries(
      read.flatMap(({ name, url }) => files.filter((file) => file.url === url).map((file) => [name, file])),
    );
    releases.push({ version, letter, modules });
    const definitions = compileModules(read);
    hold(passages, letter, toPassages(moduleSections(definitions)));
    for (const { key, members } of definitions) {
      const plain = members.filter(({ facts }) => facts.definition === undefined);
      const uses = plain.map(({ facts, definitionKey }) => [useId(key, jsonNameOf(facts)), definitionKey] as const);
      hold(plainValues, letter, uses);
    }
  }
  return {
    pages,
    releases,
    modulePassages: [...passages.values()],
    plainValues: [...plainValues.values()],
  };
}
