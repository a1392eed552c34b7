import { Definition, type Member } from './definition.ts';
import type { Rule } from './rule.ts';
import {
  DOCUMENT_KEY,
  type InReleases,
  type MemberFacts,
  type ReleaseFacts,
  type ShapeFacts,
  type TableEntry,
} from './table-format.ts';
import { ENTRIES, RELEASE_FACTS } from './tables.generated.ts';
import { compareVersions } from './version.ts';

export const MODEL_NAMES = [
  'catalog',
  'profile',
  'mapping-collection',
  'component-definition',
  'system-security-plan',
  'assessment-plan',
  'assessment-results',
  'plan-of-action-and-milestones',
] as const;

export type ModelName = (typeof MODEL_NAMES)[number];

export function isModelName(name: string): name is ModelName {
  return MODEL_NAMES.some((model) => model === name);
}

let lines: Map<string, string> | undefined;

function entryLines(): ReadonlyMap<string, string> {
  lines ??= new Map(
    ENTRIES.trim()
      .split('\n')
      .map((line) => [line.slice(0, line.indexOf(' ')), line.slice(line.indexOf(' '))]),
  );
  return lines;
}

const parsedEntries = new Map<string, TableEntry>();

function tableEntry(key: string): TableEntry {
  const entry = parsedEntries.get(key) ?? (JSON.parse(entryLines().get(key) ?? '{"shapes":[]}') as TableEntry);
  parsedEntries.set(key, entry);
  return entry;
}

/** One OSCAL release. A model's definitions are unpacked from the tables when it is first met. */
export class Release {
  readonly version: string;
  readonly #moduleUrl: string;
  readonly #bit: number;
  #allRoots: readonly MemberFacts[] | undefined;
  readonly #documents = new Map<ModelName, Definition>();
  readonly #definitions = new Map<string, Definition | undefined>();

  constructor(facts: ReleaseFacts, position: number) {
    this.version = facts.version;
    this.#moduleUrl = facts.moduleUrl;
    this.#bit = 2 ** position;
  }

  hasModel(model: ModelName): boolean {
    return this.#roots(model).length > 0;
  }

  /** The definition whose members are the roots of all the models. It unpacks them all. */
  get document(): Definition {
    return this.#required(DOCUMENT_KEY);
  }

  /** The same with one model only. */
  documentOf(model: ModelName): Definition {
    let definition = this.#documents.get(model);
    if (!definition) {
      definition = new Definition(DOCUMENT_KEY, undefined, []).withMembers(this.#roots(model), this.#required);
      this.#documents.set(model, definition);
    }
    return definition;
  }

  root(model: ModelName): Member | undefined {
    return this.documentOf(model).members[0];
  }

  /** Every definition that has members or rules, whether or not a document can reach it. */
  definitions(): Definition[] {
    return [...entryLines().keys()].flatMap((key) => this.definition(key) ?? []);
  }

  /** The published module that holds a definition. */
  urlOf(definition: Definition): string {
    return this.#moduleUrl.replace('*', definition.key.slice(0, definition.key.indexOf(':')));
  }

  isAtLeast(version: string): boolean {
    return compareVersions(this.version, version) >= 0;
  }

  readonly #required = (key: string): Definition => {
    const definition = this.definition(key);
    if (!definition) throw new Error(`the tables of ${this.version} lack ${key}`);
    return definition;
  };

  definition(key: string): Definition | undefined {
    if (this.#definitions.has(key)) return this.#definitions.get(key);
    const { shape, rules } = this.#entry(key);
    const definition = shape && new Definition(key, shape.valueKey, rules);
    this.#definitions.set(key, definition);
    return shape && definition?.withMembers(shape.members, this.#required);
  }

  #roots(model: ModelName): MemberFacts[] {
    this.#allRoots ??= this.#entry(DOCUMENT_KEY).shape?.members ?? [];
    return this.#allRoots.filter(({ name }) => name === model);
  }

  #entry(key: string): { shape: ShapeFacts | undefined; rules: Rule[] } {
    const { shapes, rules = [] } = tableEntry(key);
    // Division, since bitwise operators would stop at 31 releases.
    const holds = (fact: InReleases<unknown>): boolean => Math.floor(fact[0] / this.#bit) % 2 === 1;
    return { shape: shapes.find(holds)?.[1], rules: rules.filter(holds).map((fact) => fact[1]) };
  }
}

/** Oldest first. */
export const RELEASES: readonly Release[] = RELEASE_FACTS.map((facts, position) => new Release(facts, position));

/** The release that `declared` names, however it is spelt (`1.1.3`, `v1.1.3`), if we hold it. */
export function releaseNamed(declared: string | undefined): Release | undefined {
  const version = declared?.trim().replace(/^v/i, '');
  return RELEASES.find((release) => release.version === version);
}

/** The release that judges a document: the one declared, else the nearest that has the model. */
export function releaseFor(model: ModelName, declared: string | undefined): Release {
  const named = releaseNamed(declared);
  if (named?.hasModel(model)) return named;
  const candidates = RELEASES.filter((release) => release.hasModel(model));
  const [, major, minor = '0', patch = '0'] = /^\D{0,20}(\d+)(?:[.-](\d+))?(?:[.-](\d+))?/.exec(declared ?? '') ?? [];
  const earlier = candidates.filter(
    ({ version }) => major === undefined || compareVersions(version, `${major}.${minor}.${patch}`) <= 0,
  );
  const nearest = earlier.at(-1) ?? candidates[0];
  if (!nearest) throw new Error(`no release has the ${model} model`);
  return nearest;
}
