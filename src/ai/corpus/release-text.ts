import type { CompiledCorpus } from './compiled-format.ts';
import { CorpusError } from './error.ts';
import { partId, type Passage } from './passage.ts';

/** NIST's text as it stands for one release: the pages, and that release's modules. */
export class ReleaseText {
  readonly #passages = new Map<string, Passage>();
  readonly #plainValues: ReadonlyMap<string, string>;

  constructor({ pages, releases, modulePassages, plainValues }: CompiledCorpus, version: string) {
    const release = releases.find((each) => each.version === version);
    if (!release) throw new CorpusError(`the corpus holds no text for OSCAL ${version}`);
    for (const { passages, page, ...pin } of pages) {
      for (const [id, title, text] of passages) {
        const anchor = /#[^~]+/.exec(id)?.[0] ?? '';
        this.#passages.set(id, { id, title, ...pin, page: page + anchor, text });
      }
    }
    for (const [letters, [id, title, text]] of modulePassages) {
      const pin = letters.includes(release.letter) && release.modules[id.slice(0, id.indexOf(':'))];
      if (pin) this.#passages.set(id, { id, title, ...pin, text });
    }
    const held = plainValues.filter(([letters]) => letters.includes(release.letter));
    this.#plainValues = new Map(held.map(([, use]) => use));
  }

  get passages(): Passage[] {
    return [...this.#passages.values()];
  }

  /** The parts of a section, in order. The id of a later part gives that part alone. */
  section(id: string): Passage[] {
    const parts: Passage[] = [];
    for (let part = this.#passages.get(id); part; part = this.#passages.get(partId(id, parts.length + 1))) {
      parts.push(part);
    }
    return parts;
  }

  plainValueKey(useId: string): string | undefined {
    return this.#plainValues.get(useId);
  }
}
