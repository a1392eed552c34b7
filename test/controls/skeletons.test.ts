import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { addMissing, changes, coverage, init, validate } from '../../src/index.ts';
import { MODEL_NAMES, RELEASES } from '../../src/model/release.ts';
import { scenario } from '../cli/scenario.ts';
import { catalogOf, control, make, REMOVE, uuid, wholePackage } from '../support/documents.mjs';
import {
  catalogWith,
  mappingOf,
  named,
  nestedControl,
  NOW,
  planOn,
  requirement,
  statement,
  withdrawn,
  within,
} from './support.ts';

const FORMATS = ['json', 'yaml', 'xml'];
const CLAIMS =
  /\b(?:implemented|operational|satisfied|complete|planned|equal-to|equivalent-to|low|moderate|high)\b(?!-req)/;
const CONTROLS = [
  { ...nestedControl('a-1'), title: 'Line one --- and --> # two' },
  control('a-2', { params: [{ id: 'a-2_prm', values: ['daily'] }] }),
  control('a-3', { params: undefined, parts: [{ name: 'statement', prose: 'It has no id.' }] }),
  withdrawn('a-4'),
];
const IMPORTS = {
  profile: 'catalog.json',
  'mapping-collection': 'catalog.json',
  'component-definition': 'catalog.json',
  'system-security-plan': 'catalog.json',
  'assessment-plan': 'ssp.json',
  'assessment-results': 'plan.json',
  'plan-of-action-and-milestones': 'ssp.json',
};
const files = { ...wholePackage(), 'catalog.json': catalogWith(CONTROLS) };
const start = (model, more) => init(model, { now: NOW, ...within(files), ...more });

describe.each(MODEL_NAMES)('a new %s', (model) => {
  const releases = RELEASES.filter((release) => release.hasModel(model)).map(({ version }) => version);

  it.each(FORMATS)('is valid in %s in every release, with and without an import, and claims nothing', (format) => {
    for (const oscalVersion of releases) {
      for (const imported of new Set([undefined, IMPORTS[model]])) {
        const text = start(model, { format, oscalVersion, import: imported });
        const { findings, documents } = validate(text, within(files, 'new'));
        expect(documents[0]).toMatchObject({ model, format, judgedBy: oscalVersion });
        // What a skeleton does not import yet cannot be checked.
        const hasOpenImport = text.match(/href"?(?::\s*|=)"?TODO/) !== null;
        const unexpected = findings.filter(({ severity }) => !hasOpenImport || severity !== 'UNVERIFIABLE');
        expect(unexpected.map(({ message }) => `${oscalVersion} ${imported}: ${message}`)).toEqual([]);
        // Release 1.0 demands an impact level from a closed list.
        expect(text.replaceAll('fips-199-high', '')).not.toMatch(CLAIMS);
      }
    }
  });
});

it('has a stub for all that coverage counts, and leaves the values of the baseline alone', () => {
  const text = start('ssp', { import: 'catalog.json', format: 'yaml' });
  const requirements = parse(text)['system-security-plan']['control-implementation']['implemented-requirements'];
  const idsIn = (list, key) => list?.map((each) => each[key]);
  expect(
    requirements.map((each) => [
      each['control-id'],
      idsIn(each.statements, 'statement-id'),
      idsIn(each['set-parameters'], 'param-id'),
    ]),
  ).toEqual([
    ['a-1', ['a-1_smt.a', 'a-1_smt.b'], ['a-1_prm']],
    ['a-2', ['a-2_smt'], undefined],
    ['a-3', undefined, undefined],
  ]);
  expect(text).toMatch(/# Control a-2\n +- uuid/);
  expect(start('ssp', { import: 'catalog.json', format: 'xml' })).toMatch(
    /<!-- Control a-2 -->\n +<implemented-requirement/,
  );
});

it.each(['ssp', 'component', 'sar'])('a new %s answers nothing', (name) => {
  const text = start(name, { import: name === 'sar' ? 'plan.json' : 'catalog.json' });
  expect(coverage(text, within(files, 'new')).controls).toMatchObject({
    answered: 0,
    missing: expect.arrayContaining(['a-1']),
  });
});

it('shares no UUID with another new document, unless it is given the same', () => {
  const uuidsOf = (more) => start('ssp', { import: 'catalog.json', ...more }).match(/(?<="uuid": ")[^"]+/g);
  const [first, second] = [uuidsOf(), uuidsOf()];
  expect(new Set([...first, ...second]).size).toBe(2 * first.length);
  expect(uuidsOf({ uuid: uuid(1) })).toEqual(uuidsOf({ uuid: uuid(1) }));
});

scenario(
  'init refers to its import from where it is written',
  { 'base lines/catalog #1.json': make('catalog'), 'out/.keep': '' },
  ({ cli, root }) => {
    expect(
      cli('init', 'SSP', '--import', 'base lines/catalog #1.json', '--out', 'out/ssp.json', '--now', NOW).status,
    ).toBe(0);
    expect(root('out/ssp.json')).toMatchObject({
      metadata: { 'last-modified': NOW },
      'import-profile': { href: '../base%20lines/catalog%20%231.json' },
    });
    expect(cli('out/ssp.json', '--fail-on', 'unverifiable').stdout).toContain('answers 0 of 3 controls');
  },
);

scenario(
  'init refuses what it cannot do, and writes nothing',
  { ...wholePackage(), 'lost.json': make('profile', { 'imports/0/href': 'absent.json' }) },
  ({ cli, cwd, exists, text }) => {
    const before = text('ssp.json');
    symlinkSync('nowhere.json', join(cwd, 'link.json'));
    const refusals = [
      [['ssp', '--out', 'ssp.json'], 2, /never writes over/],
      [['ssp', '--out', 'link.json'], 2, /never writes over/],
      [['ssp', '--out', 'new.json', '--to', 'xml'], 2, /wrong name/],
      [['catalogue', '--out', 'new.json'], 2, /did you mean `catalog`/],
      [['mapping', '--oscal-version', '1.1.2', '--out', 'new.json'], 2, /has no mapping-collection/],
      [['sap', '--import', 'profile.json', '--out', 'new.json'], 2, /imports a system-security-plan/],
      [['ssp', '--uuid', '7', '--out', 'new.json'], 2, /not a UUID/],
      [['ssp', '--import', 'lost.json', '--out', 'new.json'], 1, /absent\.json/],
    ];
    for (const [args, status, cause] of refusals)
      expect(cli('init', ...args), args.join()).toMatchObject({ status, stderr: expect.stringMatching(cause) });
    expect([exists('new.json'), exists('nowhere.json'), text('ssp.json')]).toEqual([false, false, before]);
  },
);

describe('adding what is missing', () => {
  const partial = planOn(CONTROLS, [requirement('a-1', { statements: [statement('a-1_smt.a', 'Done.')] })]);

  scenario('only adds lines, in every format, and a second run adds none', partial, ({ cli, text, json }) => {
    for (const file of ['ssp.yaml', 'ssp.xml']) cli('convert', 'ssp.json', '--out', file);
    for (const file of ['ssp.json', 'ssp.yaml', 'ssp.xml']) {
      const before = text(file);
      const preview = json('coverage', file, '--add-missing');
      expect([preview.added, preview.extended, text(file)]).toEqual([['a-2', 'a-3'], ['a-1'], before]);
      expect(json('coverage', file, '--add-missing', '--write').diff).toBe(preview.diff);
      // JSON needs a comma after what was last.
      expect(preview.diff.match(/^-(?!--).*/gm)?.filter((line) => !/^- *[\]}]$/.test(line)) ?? []).toEqual([]);
      expect(text(file).includes('Control a-2')).toBe(file !== 'ssp.json');
      expect([json(file).findings, json('coverage', file).controls.answered]).toEqual([[], 1]);
      expect(json('coverage', file, '--add-missing')).toMatchObject({ added: [], extended: [], diff: '' });
    }
  });

  scenario('can be held to one control', partial, ({ json }) => {
    expect(json('coverage', 'ssp.json', '--add-missing', '--control', 'A-3')).toMatchObject({
      added: ['a-3'],
      extended: [],
    });
  });

  const completed = (all, path) => {
    const { text } = addMissing(named(all, path).content, within(all, path));
    const { details } = changes(named(all, path), { path, content: text });
    expect(details.filter(({ kind }) => kind !== 'added')).toEqual([]);
    return {
      text,
      subjects: details.map(({ subject }) => subject),
      findings: validate(text, within(all, path)).findings,
    };
  };

  it('keeps the line ends of Windows', () => {
    const yaml = start('ssp', { import: 'profile.json', format: 'yaml' })
      .replace('profile.json', 'catalog.json')
      .replaceAll('\n', '\r\n');
    const { text } = completed({ ...files, 'ssp.yaml': yaml }, 'ssp.yaml');
    expect(text).toContain('# Control a-3\r\n');
    expect(text).not.toMatch(/[^\r]\n/);
  });

  it('adds a component for the whole system rather than pick another', () => {
    const { subjects, findings } = completed(
      { ...wholePackage(), 'ssp.json': make('ssp', { 'system-implementation/components/0/type': 'software' }) },
      'ssp.json',
    );
    expect([subjects, findings]).toEqual([['system-implementation / component "This system"', 'response'], []]);
  });

  it('starts a control implementation where there is none', () => {
    expect(
      completed({ ...wholePackage(), 'ssp.json': make('ssp', { 'control-implementation': REMOVE }) }, 'ssp.json')
        .findings,
    ).toEqual([]);
  });

  it('gives no stub a UUID that is in use', () => {
    const once = completed(wholePackage(), 'ssp.json').text.replaceAll('a-2', 'a-3');
    expect(
      completed({ ...wholePackage(), 'ssp.json': once }, 'ssp.json').findings.map(({ code }) => code),
    ).not.toContain('UUID_NOT_UNIQUE');
  });

  it('serves component definitions and mappings, but not results', () => {
    const all = { ...wholePackage(), 'other.json': catalogOf(['b-1']), 'map.json': mappingOf([['a-1', 'b-1']]) };
    expect(completed(all, 'components.json').findings).toEqual([]);
    expect(coverage(completed(all, 'map.json').text, within(all, 'map.json')).baselines[0].controls.missing).toEqual([
      'a-2',
      'a-3',
    ]);
    expect(() => completed(all, 'results.json')).toThrow(/no stub can stand for one/);
  });
});
