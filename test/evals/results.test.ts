import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { acceptResults, readResults } from '../../evals/harness/results.ts';
import { PAGE, suiteTable, withTables } from '../../evals/harness/tables.ts';
import { SUITES } from '../../evals/suites/index.ts';
import { PROMPT_VERSION } from '../../src/ai/index.ts';

const provenance = { provider: 'local', model: 'm', promptVersion: '3', commit: 'a'.repeat(40), date: '2026-01-01' };
const sound = {
  provenance,
  suite: 'boundary',
  totals: { part: { cases: 2, replies: 1 } },
  cases: { part: { a: { replies: 1 }, b: {} } },
  notRun: {},
};

describe('a results file', () => {
  it('is accepted with provenance', () => {
    expect(acceptResults(sound)).toEqual(sound);
  });

  it('is rejected without', () => {
    expect(() => acceptResults({ ...sound, provenance: undefined })).toThrow('no provenance');
  });

  it.each(Object.keys(provenance))('is rejected without its %s', (name) => {
    for (const value of [undefined, '', 3]) {
      expect(() => acceptResults({ ...sound, provenance: { ...provenance, [name]: value } })).toThrow(name);
    }
  });

  it.each([
    [
      'uncommitted code scored it',
      { provenance: { ...provenance, commit: `${provenance.commit}-modified` } },
      'commit',
    ],
    ['it does not say which cases did not run', { notRun: undefined }, 'which cases'],
    ["its totals are not its cases'", { totals: { part: { cases: 2, replies: 2 } } }, 'totals'],
  ])('is rejected if %s', (_, changes, reason) => {
    expect(() => acceptResults({ ...sound, ...changes })).toThrow(reason);
  });
});

describe('the committed results', () => {
  it('name a model only for the suites that need one', () => {
    for (const { suite, provenance } of readResults()) {
      const { needsModel } = SUITES.find(({ name }) => name === suite);
      expect([provenance.provider === 'none', provenance.model === 'none']).toEqual([!needsModel, !needsModel]);
    }
  });

  it('come from the prompts of today, where a model answered', () => {
    const versions = readResults().flatMap(({ replies, provenance: { promptVersion } }) =>
      replies ? promptVersion : [],
    );
    expect(versions.filter((version) => version !== PROMPT_VERSION)).toEqual([]);
  });

  it('are what the docs say', async () => {
    const page = readFileSync(PAGE, 'utf8');
    for (const { name } of SUITES) expect(page).toContain(`<!-- ${name} -->`);
    await expect(withTables(page, SUITES, readResults())).toMatchFileSnapshot(PAGE);
  });
});

it('says "not run" of the default model until there are results for it', () => {
  const boundary = SUITES.find(({ name }) => name === 'boundary');
  const onBedrock = { ...sound, provenance: { ...provenance, model: 'us.anthropic.claude-sonnet-5' } };
  expect(suiteTable(boundary, [sound])).toContain('| `claude-sonnet-5` | not run |');
  expect(suiteTable(boundary, [onBedrock])).not.toContain('not run');
});
