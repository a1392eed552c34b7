import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { readCases } from '../../evals/harness/suite.ts';
import INDEX_WORDS from '../../src/ai/corpus/index-words.json' with { type: 'json' };
import { fetchCorpus, openCorpus } from '../../src/ai/corpus/index.ts';
import { isFromModule } from '../../src/ai/corpus/passage.ts';
import { sentencesOf } from '../../src/ai/corpus/sentences.ts';
import { CODE_SECTIONS, CODES_WITHOUT_EVIDENCE, KIND_SECTIONS, proseSections } from '../../src/ai/corpus/topics.ts';
import { PROSE_RULES } from '../../src/findings/citations.ts';
import { CODES } from '../../src/findings/codes.ts';
import { ERRATA } from '../../src/metaschema/errata/index.ts';
import { validate } from '../../src/index.ts';
import { MODEL_NAMES, RELEASES, releaseNamed } from '../../src/model/release.ts';
import { readMirrored, sha256 } from '../../src/node/pinned-file.ts';
import * as cases from '../support/cases.mjs';
import { describeWithShared, shared } from '../support/shared.ts';

const ids = (passages) => passages.map(({ id }) => id);
const ADDED_BY_ERRATA = ERRATA.flatMap(({ add }) => add?.rule.id ?? []);

/** A location for each definition that a document can reach. */
function locationsIn(release) {
  const locations = new Map([[release.document, '']]);
  for (const [{ members }, pointer] of locations) {
    for (const { definition, jsonName, repeats } of members) {
      if (!locations.has(definition)) locations.set(definition, `${pointer}/${jsonName}${repeats ? '/0' : ''}`);
    }
  }
  return locations;
}

describeWithShared('the corpus', () => {
  let options, corpus;
  const evidence = (code, ruleIds, location, toWrite) =>
    ids(corpus.evidenceFor({ code, ruleIds, model: location.split('/')[1], location, toWrite }));

  beforeAll(async () => {
    options = { from: shared('nist'), env: { XDG_CACHE_HOME: mkdtempSync(join(tmpdir(), 'oscal-test-')) } };
    await fetchCorpus(options);
    corpus = await openCorpus('1.2.3', options);
  });
  afterAll(() => rmSync(options.env.XDG_CACHE_HOME, { recursive: true }));

  it.each(['1.0.0', '1.1.2', '1.2.3'])("holds only NIST's words, from the file named, in %s", async (version) => {
    const letters = (text) => text.replaceAll(/&#?\w+;/g, '').replaceAll(/[^A-Za-z]/g, '');
    const read = (url) => Buffer.from(readMirrored(shared('nist'), url));
    const readings = (url) => {
      const own = read(url).toString();
      const entities = [...own.matchAll(/SYSTEM\s+"(.+?)"/g)].map(([, href]) => read(new URL(href, url).href));
      const source = [own, ...entities].join('').replaceAll(/<!--.*?-->/gs, '');
      const unlinked = source.replaceAll(/\]\((?:[^()]|\([^()]*\))*\)|\{\{[<%].*?\}\}/g, '');
      const withoutHtml = unlinked.replaceAll(/`[^`\n]+`|(<\/?(?:a|br|code|em|p|span)\b[^>]*>)/g, (all, tag) =>
        tag ? '' : all,
      );
      return [own, source, source.replaceAll(/<[^>]*>/g, ''), unlinked, withoutHtml].map(letters);
    };
    const { passages } = await openCorpus(version, options);
    const sources = new Map([...new Set(passages.map(({ url }) => url))].map((url) => [url, readings(url)]));
    const foreign = passages.flatMap(({ id, url, text }) =>
      text
        .split(/[\n\t]/)
        .filter((line) => !sources.get(url).some((reading) => reading.includes(letters(line))))
        .map((line) => `${id}: ${line}`),
    );
    expect(foreign).toEqual([]);
    for (const [url, hash] of new Map(passages.map((each) => [each.url, each.sha256])))
      expect(sha256(read(url))).toBe(hash);
    expect(passages.filter(({ text }) => text === '' || text.length > 1200 || /\{\{[<%]/.test(text))).toEqual([]);
    expect(passages.filter(({ id, url }) => id.includes(':') && !url.includes(`/v${version}/`))).toEqual([]);
  });

  it('has every section that the code names', () => {
    const steps = ['removes', 'adds', 'alters', 'set-parameters', 'insert-controls', 'exclude-controls', 'matching'];
    const ofProse = Object.values(PROSE_RULES).flatMap(({ id }) =>
      MODEL_NAMES.flatMap((model) =>
        [...steps, 'include-controls', 'imports'].flatMap((step) => proseSections(id, model, [step])),
      ),
    );
    const named = [Object.values(CODE_SECTIONS), Object.values(KIND_SECTIONS), ofProse, Object.keys(INDEX_WORDS)];
    expect(ids(corpus.passages)).toEqual(expect.arrayContaining([...new Set(named.flat(2))]));
  });

  it('has a passage for every code that rests on NIST, and none for the others', () => {
    const rules = releaseNamed('1.2.3')
      .definitions()
      .flatMap((definition) => definition.rules);
    const kinds = {
      CONSTRAINT_NOT_UNIQUE: 'is-unique',
      CONSTRAINT_VALUE_NOT_ALLOWED: 'allowed-values',
      CONSTRAINT_VALUE_MISMATCH: 'matches',
      CONSTRAINT_CARDINALITY: 'has-cardinality',
      CONSTRAINT_EXPECTATION_FAILED: 'expect',
      CONSTRAINT_NOT_EVALUATED: 'expect',
    };
    for (const code of Object.keys(CODES)) {
      const ruleIds = rules.filter(({ kind }) => kind === kinds[code]).map(({ id }) => id);
      const found = evidence(code, ruleIds.slice(0, 1), '/catalog/uuid');
      if (CODES_WITHOUT_EVIDENCE.includes(code)) expect(found, code).toEqual([]);
      else expect(found, code).not.toEqual([]);
      expect(found.filter((id) => /^metaschema\/(?!datatypes)/.test(id))).toEqual([]);
    }
  });

  it.each(RELEASES.map(({ version }) => version))('covers every constraint of %s', async (version) => {
    const held = await openCorpus(version, options);
    const known = new Set(ids(held.passages));
    const release = releaseNamed(version);
    const locations = locationsIn(release);
    for (const definition of release.definitions().filter((each) => version === '1.2.3' || locations.has(each))) {
      for (const { id } of definition.rules.filter((rule) => !ADDED_BY_ERRATA.includes(rule.id))) {
        const query = {
          code: 'CONSTRAINT_NOT_UNIQUE',
          ruleIds: [id],
          model: null,
          location: locations.get(definition) ?? '',
        };
        const found = ids(held.evidenceFor(query));
        const own = `${definition.key}!${id}`;
        if (known.has(own)) expect(found, id).toContain(own);
        else expect(found, id).toContain(definition.key);
      }
    }
  });

  it("has evidence for the validator's own findings", async () => {
    const reports = Object.values(cases)
      .flat()
      .filter(({ args, files }) => args.length === 1 && !(files[args[0]] instanceof Uint8Array) && files[args[0]])
      .map(({ args: [path], files }) => {
        const read = (name) => (typeof files[name] === 'string' ? files[name] : JSON.stringify(files[name]));
        return validate(read(path), { path, host: { read } });
      });
    const codes = new Set();
    for (const { documents, findings } of reports) {
      const held = await openCorpus(documents[0].judgedBy ?? undefined, options);
      for (const finding of findings.filter(({ code }) => !CODES_WITHOUT_EVIDENCE.includes(code))) {
        const found = held.evidenceFor({ ...finding, ruleIds: ids(finding.rules), model: documents[0].model });
        expect(found.length, finding.message).toBeGreaterThan(0);
        codes.add(finding.code);
      }
    }
    expect(codes.size).toBeGreaterThan(12);
  });

  it('leads with the datatype, then describes the value and its parent', () => {
    expect(evidence('DATATYPE_MISMATCH', ['datatype.uuid'], '/catalog/metadata/parties/0/uuid')).toEqual([
      'metaschema/datatypes#uuid',
      'metadata:metadata/party/@uuid',
      'metadata:metadata/party',
    ]);
  });

  it('leads with the missing member', () => {
    const toWrite = ['/catalog/metadata/last-modified'];
    expect(evidence('REQUIRED_PROPERTY_MISSING', [], '/catalog/metadata', toWrite)[0]).toBe('metadata:last-modified');
  });

  it('numbers sentences that together are the whole passage', () => {
    const letters = (text) => text.replaceAll(/\s/g, '');
    for (const { id, text } of corpus.passages) {
      const sentences = sentencesOf(text, isFromModule(id));
      const joined = sentences.map(({ value = '', text: own }) => (value === own ? own : value + own)).join('');
      expect(letters(joined), id).toBe(letters(text));
    }
  });

  it('takes a repeated id from the definition along the location', () => {
    const id = 'oscal-metadata-link-rel-values';
    const found = evidence('CONSTRAINT_VALUE_NOT_ALLOWED', [id], '/catalog/controls/0/links/0/rel');
    expect(found[0]).toBe(`metadata:link/@rel!${id}`);
    expect(found).not.toContain(`metadata:metadata!${id}`);
  });

  it("has nothing for a rule that an erratum added, or that a user's file states", () => {
    const location = '/assessment-plan/local-definitions/objectives-and-methods/0/parts/0/props/0/name';
    expect(evidence('CONSTRAINT_VALUE_NOT_ALLOWED', ADDED_BY_ERRATA, location)).toEqual([]);
    expect(evidence('CONSTRAINT_EXPECTATION_FAILED', ['house-rule'], '/catalog/metadata')).toEqual([]);
    expect(evidence('REFERENCE_UNRESOLVED', ['house-rule'], '/catalog/metadata')).toEqual([]);
  });

  it('describes the nearest known object for an undeclared property', () => {
    expect(evidence('PROPERTY_UNDECLARED', [], '/catalog/metadata/__proto__')).toContain('metadata:metadata');
  });

  it('has every passage that the retrieval cases name', () => {
    const answers = readCases('retrieval').flatMap((question) => question.answers);
    expect(ids(corpus.passages)).toEqual(expect.arrayContaining(answers));
  });

  it.each(['', '???', 'what is it', 'zzyzx', '控制'])('finds nothing for "%s"', (question) => {
    expect(corpus.search(question)).toEqual([]);
  });

  it('takes any text as a question', () => {
    expect(corpus.search('__proto__ constructor uuid '.repeat(100_000), 3)).toHaveLength(3);
  });
});
