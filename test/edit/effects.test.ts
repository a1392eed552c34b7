import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { effectsOf } from '../../src/edit/effects.ts';
import { composeSplices } from '../../src/edit/text/compose.ts';
import { spliced } from '../../src/edit/text/splices.ts';
import { tryPatches } from '../../src/edit/try-patch.ts';
import { describeEffect } from '../../src/report/mend-effects.ts';
import { Validator } from '../../src/validator/validator.ts';
import { uuid, wholePackage } from '../support/documents.mjs';

const SSP = '/system-security-plan';
const COMPONENT = `${SSP}/system-implementation/components/1`;
const SUBJECT = '/assessment-results/results/0/observations/0/subjects/0/subject-uuid';
const replace = (path, value) => ({ op: 'replace', path, value });

function trialOf(patches) {
  const files = wholePackage();
  const validator = new Validator({ host: { read: (path) => files[path] && JSON.stringify(files[path], null, 2) } });
  const documents = Object.keys(files).map((path) => validator.validate(path, () => validator.store.open(path)));
  return tryPatches(validator, documents, new Map(Object.entries(patches)));
}
const inWords = (trial) => effectsOf(trial).map((effect) => `${effect.path} ${describeEffect(effect)}`);

describe('patches over a package', () => {
  it('show what they break in an importer', () => {
    const trial = trialOf({ 'ssp.json': [replace(`${COMPONENT}/uuid`, uuid(9))] });
    expect(trial.introduced).toMatchObject([{ label: 'N1', path: 'results.json', location: SUBJECT }]);
    expect(effectsOf(trial).map(({ kind, path }) => `${kind} ${path}`)).toEqual([
      'renames ssp.json',
      'dangles results.json',
    ]);
  });

  it('are one renaming where the references follow', () => {
    const trial = trialOf({
      'ssp.json': [replace(`${COMPONENT}/uuid`, uuid(9))],
      'results.json': [replace(SUBJECT, uuid(9))],
    });
    expect(trial.introduced).toEqual([]);
    expect(inWords(trial)).toEqual([
      `ssp.json renames the identifier of component \`Component 305\` from \`${uuid(305)}\` to \`${uuid(9)}\``,
    ]);
  });

  it('name both objects where a reference is retargeted', () => {
    expect(effectsOf(trialOf({ 'results.json': [replace(SUBJECT, uuid(306))] }))).toMatchObject([
      { kind: 'retargets', noun: 'component', from: { title: 'Component 305' }, to: { title: 'Component 306' } },
    ]);
  });

  it.each([
    [[replace(`${COMPONENT}/title`, ' Component  305')], []],
    [[{ op: 'move', from: COMPONENT, path: `${SSP}/system-implementation/components/0` }], []],
    [[replace(`${COMPONENT}/status/state`, 'disposition')], ['rewrites']],
    [[{ op: 'add', path: `${COMPONENT}/props`, value: [{ name: 'model', value: 'X' }] }], ['adds']],
    [[{ op: 'move', from: `${COMPONENT}/description`, path: `${COMPONENT}/remarks` }], ['renames']],
    [[{ op: 'remove', path: `${COMPONENT}/description` }], ['deletes']],
  ])('class %j as %j', (patch, kinds) => {
    expect(effectsOf(trialOf({ 'ssp.json': patch })).map(({ kind }) => kind)).toEqual(kinds);
  });
});

it('two edits of a text compose into one', () => {
  const cuts = fc.array(fc.tuple(fc.nat(3), fc.nat(3), fc.string({ maxLength: 3 })), { maxLength: 6 });
  const splicesIn = (text, picks) => {
    let done = 0;
    return picks.map(([gap, length, inserted]) => {
      const start = Math.min(done + gap, text.length);
      done = Math.min(start + length, text.length);
      return { start, end: done, text: inserted };
    });
  };
  const property = fc.property(fc.string({ maxLength: 20 }), cuts, cuts, (original, firstPicks, secondPicks) => {
    const first = splicesIn(original, firstPicks);
    const middle = spliced(original, first);
    const second = splicesIn(middle, secondPicks);
    expect(spliced(original, composeSplices(first, middle, second))).toBe(spliced(middle, second));
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});
