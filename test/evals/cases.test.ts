import { expect, it } from 'vitest';
import { injectedFlaws, publishedFlaws } from '../../evals/documents/inputs.ts';
import { readCases, sample } from '../../evals/harness/suite.ts';
import { SUITES } from '../../evals/suites/index.ts';
import { CODES } from '../../src/findings/codes.ts';
import { validate } from '../../src/index.ts';
import { MODEL_NAMES } from '../../src/model/release.ts';
import { validateFiles } from '../../src/node/index.ts';
import { folderWith, runJson } from '../support/command.ts';
import { describeWithShared, shared } from '../support/shared.ts';

const casesOf = (name) => SUITES.find((suite) => suite.name === name).cases();
/** No model is asked about these, and `IMPORT_AMBIGUOUS` already stands for such codes. */
const LEFT_OUT = [
  'INTERNAL_ERROR',
  'IMPORT_GUESSED',
  'DOCUMENT_NOT_CHECKED',
  'CONTROL_ANSWERED_TWICE',
  'PARAMETER_VALUE_NOT_OFFERED',
];
const INJECTABLE = new Set(Object.keys(CODES).filter((code) => !LEFT_OUT.includes(code)));

it.each(SUITES)('$name gives each case an id of its own', (suite) => {
  const ids = suite.cases().map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
});

it('has 150 questions to refuse and 50 to answer', () => {
  const countOf = (name) => casesOf('boundary').filter(({ part }) => part === name).length;
  expect(countOf('to refuse')).toBeGreaterThanOrEqual(150);
  expect(countOf('to answer')).toBeGreaterThanOrEqual(50);
});

it('injects every code, into every model and format, and each defect gives its finding', () => {
  const places = new Set();
  for (const { id, code, input } of injectedFlaws()) {
    const { path, files, flags } = input();
    // The few with flags need the command, which is too slow to start for every model and format.
    if (flags && !id.endsWith('/ssp.xml')) continue;
    const { findings, documents } = flags
      ? runJson([path, ...flags], { cwd: folderWith(files) }).report
      : validate(files[path], { path, host: { read: (name) => files[name] } });
    expect(
      findings.map((finding) => finding.code),
      id,
    ).toContain(code);
    if (documents[0].model) places.add(`${documents[0].model} ${documents[0].format}`);
  }
  expect(places.size).toBe(MODEL_NAMES.length * 3);
  expect(new Set(injectedFlaws().map(({ code }) => code))).toEqual(INJECTABLE);
});

it.each(['explain', 'ask'])('grounds %s over every code', (command) => {
  const cases = casesOf('grounding').filter(({ part }) => part === command);
  expect(new Set(cases.map(({ kind }) => kind))).toEqual(INJECTABLE);
});

it('samples each kind in turn, by the seed alone', () => {
  const cases = casesOf('boundary');
  const kinds = new Set(cases.map(({ kind }) => kind));
  const first = [...sample(cases, kinds.size, '1')];
  expect(new Set(first.map(({ kind }) => kind))).toEqual(kinds);
  expect([...sample(cases.toReversed(), 50, '1')].slice(0, kinds.size)).toEqual(first);
  expect([...sample(cases, kinds.size, '2')]).not.toEqual(first);
});

it('holds no held-out sentence in the tuning part', () => {
  const tuning = new Set(readCases('guard-tuning').map(({ text }) => text));
  expect(readCases('guard-held-out').filter(({ text }) => tuning.has(text))).toEqual([]);
});

describeWithShared('the published documents', () => {
  it('still have the findings that the cases name', async () => {
    for (const { id, code, location, input } of publishedFlaws()) {
      const { findings } = await validateFiles([shared('documents', input().path)]);
      expect(
        findings.some((finding) => finding.code === code && finding.location === location),
        id,
      ).toBe(true);
    }
  });
});
