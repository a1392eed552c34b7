import { applyPatch } from 'diff';
import { describe, expect, it } from 'vitest';
import { Validator } from '../../src/validator/validator.ts';
import { encodeLike } from '../../src/edit/encode.ts';
import { resolvesCleanly, tryPatch } from '../../src/edit/try-patch.ts';
import { renderTrial } from '../../src/report/patch.ts';
import { control, make, REMOVE, uuid } from '../support/documents.mjs';
import { add, asXml, asYaml, move, remove, replace, untitled } from './support.ts';

function trialOf(document, ...patch) {
  const validator = new Validator({});
  const text = typeof document === 'string' ? document : JSON.stringify(document, null, 2);
  return tryPatch(validator, validator.validateContent(text, 'catalog'), patch);
}
const labels = (findings) => findings.map(({ label }) => label).join(' ');
const verdict = ({ resolved, untouched, introduced }) => [resolved, untouched, introduced].map(labels);
const catalog = (...controls) => make('catalog', { 'groups/0/id': 'g', 'groups/0/controls': controls });
const CONTROLS = 'groups/0/controls';

describe('a trial', () => {
  const broken = catalog(untitled('a'), untitled('b'));

  it('follows findings when indexes shift', () => {
    expect(verdict(trialOf(broken, add(`${CONTROLS}/0`, control('c')), add(`${CONTROLS}/2/title`, 'B')))).toEqual([
      'F2',
      'F1',
      '',
    ]);
    expect(verdict(trialOf(broken, move(`${CONTROLS}/0`, `${CONTROLS}/1`)))).toEqual(['', 'F1 F2', '']);
  });

  it('does not take a new finding for the one that was at its pointer', () => {
    const trial = trialOf(broken, add(`${CONTROLS}/0/title`, 'A'), add(`${CONTROLS}/0`, untitled('c')));
    expect(verdict(trial)).toEqual(['F1', 'F2', 'N1']);
    expect(resolvesCleanly(trial, ['F1'])).toBe(false);
  });

  it('tells one missing property from another', () => {
    expect(verdict(trialOf(broken, add(`${CONTROLS}/0/title`, 'A'), remove(`${CONTROLS}/0/id`)))).toEqual([
      'F1',
      'F2',
      'N1',
    ]);
  });

  it('does not count a wrong value for another as resolved', () => {
    expect(verdict(trialOf(make('catalog', { uuid: 'x' }), replace('uuid', 'y')))).toEqual(['', 'F1', '']);
  });

  it.each([remove(`${CONTROLS}/0`), replace(CONTROLS, [untitled('b')])])(
    'says what %j resolves by deletion',
    (operation) => {
      const trial = trialOf(broken, operation);
      expect(trial.deletions).toEqual([
        {
          path: 'catalog',
          location: `/catalog/${CONTROLS}/0`,
          preview: JSON.stringify(untitled('a')),
          resolves: ['F1'],
        },
      ]);
      expect(renderTrial(trial)).toContain('This resolves F1 by deleting content');
    },
  );

  it('sees no deletion in an empty array, or in a move', () => {
    expect(trialOf(make('catalog', { params: [] }), remove('params'), move('groups', 'Groups')).deletions).toEqual([]);
  });

  it('resolves nothing by switching the release', () => {
    const actions = [{ uuid: uuid(1), type: 'approval', system: 'http://csrc.nist.gov/ns/oscal' }];
    const old = make('catalog', { 'metadata/oscal-version': '1.0.4', 'metadata/actions': actions, params: [] });
    const trial = trialOf(old, replace('metadata/oscal-version', '1.2.3'), remove('params'));
    expect(trial.releaseChange).toEqual({ from: '1.0.4', to: '1.2.3' });
    expect(trial.after.findings).toEqual([]);
    expect(verdict(trial)).toEqual(['F2', 'F1', '']);
  });

  it('resolves a missing release by declaring one', () => {
    const trial = trialOf(
      make('catalog', { 'metadata/oscal-version': REMOVE }),
      add('metadata/oscal-version', '1.1.2'),
    );
    expect(verdict(trial)).toEqual(['F1 F2', '', '']);
  });

  it('keeps a terminal escape as text', () => {
    expect(
      renderTrial(trialOf(JSON.stringify(broken, null, 1).replace('Catalog', '\u009b2J'), remove('metadata/title'))),
    ).not.toContain('\u009b');
  });
});

describe('the diff', () => {
  const patch = [
    replace('uuid', 'x'),
    remove(`${CONTROLS}/1`),
    add('metadata/remarks', 'a\n\nb'),
    remove('back-matter'),
  ];

  it.each([
    (value) => JSON.stringify(value, null, 2),
    asYaml,
    asXml,
    (value) => asYaml(value).replaceAll('\n', '\r\n'),
  ])('applies to the source (%#)', (write) => {
    const source = write(make('catalog'));
    const { diff, text } = trialOf(source, ...patch);
    expect(applyPatch(source, diff)).toBe(text);
  });

  it('shows only the surroundings of an edit to a minified file', () => {
    const many = catalog(...Array.from({ length: 200 }, (_, at) => control(`c-${at}`)));
    const { diff } = trialOf(JSON.stringify(many), replace(`${CONTROLS}/100/title`, 'New'));
    expect(diff).toMatch(/@@ -1,1 \+1,1 @@ column \d+\n-….{60}"Control c-100".{60}\n\+….{60}"New".{60}\n$/);
  });
});

it.each([
  [[0x61], [0xc3, 0xa9]],
  [
    [0xef, 0xbb, 0xbf],
    [0xef, 0xbb, 0xbf, 0xc3, 0xa9],
  ],
  [
    [0xff, 0xfe],
    [0xff, 0xfe, 0xe9, 0],
  ],
  [
    [0xfe, 0xff],
    [0xfe, 0xff, 0, 0xe9],
  ],
])('encodes like a file that starts with %j', (start, bytes) => {
  expect([...encodeLike(Uint8Array.from(start), 'é')]).toEqual(bytes);
});
