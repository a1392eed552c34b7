// Wrong results, lost data and leaks under default settings.
import { deepEqual, doesNotMatch, equal, match, notEqual, ok } from 'node:assert/strict';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalogOf, control, make, profileOf, REMOVE, rulesXml, uuid, wholePackage } from '../support/documents.mjs';
import { scenario } from './scenario.ts';

const codes = (findings) => findings.map(({ code }) => code);
const C0 = 'groups/0/controls/0';
const REQUIREMENT = 'control-implementation/implemented-requirements/0';
const attached = (value) => make('catalog', { 'back-matter/resources/0/base64': { filename: 'a.png', value } });
const advice = ({ message, help }) => `${message} ${help}`;

scenario(
  'a missing baseline is not replaced by its namesake',
  {
    'catalog.json': make('catalog'),
    'profiles/low/profile.json': profileOf('../../catalog.json'),
    'ssp/ssp.json': make('ssp', { 'import-profile/href': '../profiles/high/profile.json' }),
  },
  ({ findings }) => ok(findings('UNVERIFIABLE', '.').length > 0, 'passed'),
);

scenario(
  'an unrelated namesake gives no error',
  {
    'catalogs/house/catalog.json': catalogOf(['h-1']),
    'profiles/base/profile.json': profileOf('https://example.invalid/catalogs/national/catalog.json'),
  },
  ({ findings }) => deepEqual(codes(findings('ERROR', '.')), []),
);

scenario(
  'a namesake makes no circle',
  {
    'org/profile.json': profileOf('https://example.invalid/low/profile.json'),
    'team/profile.json': profileOf('../org/profile.json', ['a-1'], { uuid: uuid(201) }),
  },
  ({ findings }) => deepEqual(codes(findings('ERROR', '.')), []),
);

scenario(
  'another edition is a guess until --resolve confirms it',
  {
    'standard.json': catalogOf(['a-1']),
    'profile.json': profileOf('https://example.invalid/v2023/standard.json'),
  },
  ({ findings }) => {
    deepEqual(codes(findings('ERROR', '.')), []);
    ok(codes(findings('UNVERIFIABLE', '.')).includes('IMPORT_GUESSED'), 'no IMPORT_GUESSED');
    deepEqual(codes(findings('ERROR', '.', '--resolve', 'standard.json')), ['REFERENCE_UNRESOLVED']);
  },
);

scenario(
  'hrefs written from the top of the workspace',
  {
    'catalog.json': make('catalog'),
    'profiles/one/profile.json': profileOf('../../catalog.json', ['a-1']),
    'profiles/two/profile.json': profileOf('../../catalog.json', ['a-3'], { uuid: uuid(201) }),
    'app/components.json': make('components', {
      'components/0/control-implementations/0/source': 'profiles/two/profile.json',
    }),
  },
  ({ json }) => {
    deepEqual(codes(json('.').findings), []);
    deepEqual(codes(json('.', '--resolve', 'profiles/one/profile.json').findings), []);
  },
);

scenario(
  'the folders of a URL choose among namesakes',
  {
    'catalogs/one/catalog.json': catalogOf(['a-1']),
    'catalogs/two/catalog.json': catalogOf(['a-1', 'a-2'], { uuid: uuid(110) }),
    'profile.json': profileOf('https://example.invalid/repo/main/catalogs/one/catalog.json'),
  },
  ({ json }) => deepEqual(codes(json('.').findings), ['REFERENCE_UNRESOLVED']),
);

scenario(
  'every rlink names the wrong model',
  {
    'one.json': make('components', { 'components/0/control-implementations': REMOVE }),
    'two.json': make('components', { 'components/0/control-implementations': REMOVE }),
    'profile.json': profileOf(`#${uuid(5)}`, ['a-1'], {
      'back-matter': { resources: [{ uuid: uuid(5), rlinks: [{ href: 'one.json' }, { href: 'two.json' }] }] },
    }),
  },
  ({ findings }) => deepEqual(codes(findings('ERROR', 'profile.json')), ['IMPORT_UNUSABLE']),
);

scenario(
  'a rule run for one file hides nothing in the next',
  {
    'a.json': profileOf('z.json'),
    'z.json': make('catalog', { [`${C0}/props`]: [{ name: 'odd', value: 'x' }] }),
    'rules.xml': rulesXml(
      '/profile',
      '<allowed-values id="r" target="doc(import/@href)//control/prop/@name" allow-other="yes"><enum value="odd">Odd</enum></allowed-values>',
    ),
  },
  ({ findings }) =>
    deepEqual(codes(findings('ERROR', 'a.json', 'z.json', '--constraints', 'rules.xml')), [
      'CONSTRAINT_VALUE_NOT_ALLOWED',
    ]),
);

scenario('a report or baseline never replaces a document', wholePackage(), ({ cli, text }) => {
  const before = text('poam.json');
  for (const flag of ['--write-baseline', '--output']) {
    equal(cli(flag, 'poam.json', 'catalog.json').status, 2, flag);
    equal(text('poam.json'), before, flag);
  }
});

scenario('convert spares an import, and may renew its own output', wholePackage(), ({ cli, text }) => {
  const before = text('profile.json');
  equal(cli('convert', 'ssp.json', '--out', 'profile.json').status, 2);
  equal(text('profile.json'), before);
  deepEqual(
    [1, 2].map(() => cli('convert', 'ssp.json', '--out', 'ssp.yaml').status),
    [0, 0],
  );
});

scenario(
  'resolve fails when the profile could not be carried out',
  {
    'catalog.json': make('catalog'),
    'typo.json': profileOf('catalog.json', ['a-1', 'a-02']),
    'group.json': profileOf('catalog.json', ['a']),
  },
  ({ cli }) => {
    equal(cli('resolve', 'typo.json').status, 1);
    match(cli('group.json').said, /group\b(?!\.json)/);
  },
);

scenario(
  'a resolved catalog links to its profile from where it is written',
  {
    'src/catalog.json': make('catalog'),
    'src/profile.json': make('profile'),
    'dist/.keep': '',
  },
  ({ cli, root }) => {
    cli('resolve', 'src/profile.json', '--out', 'dist/baseline.json');
    equal(
      root('dist/baseline.json').metadata.links.find(({ rel }) => rel === 'source-profile').href,
      '../src/profile.json',
    );
  },
);

scenario('an embedded diagram survives YAML', { 'c.json': attached('QUJD'.repeat(800_000)) }, ({ cli, text }) => {
  equal(cli('convert', 'c.json', '--out', 'c.yaml').status, 0);
  deepEqual(JSON.parse(cli('convert', 'c.yaml', '--to', 'json').stdout), JSON.parse(text('c.json')));
});

scenario(
  'long wrapped base64 is mended',
  { 'c.json': attached(Array(500).fill('QUJD'.repeat(19)).join('\n')) },
  ({ cli }) => {
    cli('fix', 'c.json', '--out', 'fixed.json');
    equal(cli('fixed.json').status, 0);
  },
);

scenario(
  'an empty file or a Git LFS pointer is named, and is no pass',
  {
    'catalog.json': make('catalog'),
    'ssp.json': '',
    'poam.json': `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 123\n`,
  },
  ({ cli }) => {
    const { status, said } = cli('.', '--fail-on', 'unverifiable');
    equal(status, 1);
    match(said, /poam\.json[^]*ssp\.json/);
  },
);

scenario(
  'nothing outside the project is quoted',
  {
    'outside/ssp.json': JSON.stringify(make('ssp', { 'metadata/title': 'CANARY', 'import-profile/href': 'x.json' })),
    'outside/notes.txt': 'token: *CANARY\ncatalog:\n  uuid: 1\n',
    'outside/linked.yaml': 'catalog:\n  uuid: CANARY\n  metadata: {}\n',
    'package/plan.json': make('plan', { uuid: uuid(300), 'import-ssp/href': '../outside/ssp.json' }),
    'package/profile.json': profileOf('../outside/notes.txt'),
  },
  ({ cli, cwd }) => {
    symlinkSync('../outside/linked.yaml', join(cwd, 'linked.yaml'));
    for (const format of ['text', 'json', 'sarif', 'html'])
      doesNotMatch(cli('.', '--format', format).said, /CANARY/, format);
  },
  'package',
);

scenario(
  'a baseline entry hides one finding, not its twin in a new file',
  { 'docs/a.json': make('catalog', { [`${C0}/title`]: REMOVE }) },
  ({ cli, cwd, text }) => {
    cli('docs', '--write-baseline', 'known.json');
    writeFileSync(join(cwd, 'docs/a.yaml'), text('docs/a.json'));
    equal(cli('docs', '--baseline', 'known.json').status, 1);
  },
);

scenario(
  'props of one name in two namespaces are told apart',
  Object.fromEntries(
    [
      ['old.json', 0],
      ['new.json', 1],
    ].map(([file, broken]) => [
      file,
      make('catalog', {
        [`${C0}/props`]: ['a', 'b'].map((ns, n) => ({
          name: 'x',
          ns: `https://${ns}.invalid`,
          ...(n !== broken && { value: 'v' }),
        })),
      }),
    ]),
  ),
  ({ cli }) => equal(cli('diff', 'old.json', 'new.json', '--fail-on-new').status, 1),
);

scenario('every command takes a glob in --resolve', wholePackage(), ({ cli }) => {
  for (const args of [
    ['fix', 'ssp.json'],
    ['diff', 'ssp.json', 'ssp.json'],
    ['resolve', 'profile.json'],
  ])
    equal(cli(...args, '--resolve', 'cat*.json').status, 0, args[0]);
});

scenario(
  'thirty profiles that each import the last one twice',
  {
    'p0.json': make('catalog'),
    ...Object.fromEntries(
      Array.from({ length: 30 }, (_, n) => [
        `p${n + 1}.json`,
        make('profile', {
          uuid: uuid(1000 + n),
          imports: [1, 2].map(() => ({ href: `p${n}.json`, 'include-all': {} })),
        }),
      ]),
    ),
  },
  ({ cli }) => ok(cli('p30.json').status <= 2),
);

scenario(
  'half a megabyte of nothing but mistakes',
  { 'c.json': JSON.stringify(make('catalog', { 'groups/0/controls': Array(170_000).fill({}) })) },
  ({ cli }) =>
    ['json', 'sarif'].forEach((format) =>
      notEqual(cli('c.json', '--format', format, '--output', `report.${format}`).status, 0),
    ),
);

scenario(
  'convert makes no valid document invalid',
  { 'c.json': make('catalog', { 'metadata/oscal-version': '1.2.1', [`${C0}/title`]: ' ' }) },
  ({ cli }) => {
    if (cli('convert', 'c.json', '--out', 'c.xml').status === 0) equal(cli('c.xml').status, cli('c.json').status);
  },
);

scenario(
  'failing on the unverifiable need not fail on warnings',
  {
    'warns.json': make('catalog', { [`${C0}/links`]: [{ rel: 'related', href: '#z-9' }] }),
    'open.json': profileOf('gone.json'),
  },
  ({ cli }) =>
    deepEqual(
      ['warns.json', 'open.json'].map((file) => cli(file, '--fail-on', 'error,unverifiable').status),
      [0, 1],
    ),
);

scenario(
  'help: a name written out in full',
  { 'c.json': make('catalog', { [`${C0}/properties`]: [{ name: 'label', value: 'A-1' }] }) },
  ({ findings }) => doesNotMatch(advice(findings('ERROR', 'c.json')[0]), /remove it/),
);

scenario(
  'help: no move to a place that is taken',
  { ...wholePackage(), 'ssp.json': make('ssp', { [`${REQUIREMENT}/description`]: 'How.' }) },
  ({ findings }) => match(advice(findings('ERROR', 'ssp.json')[0]), /by-component/),
);

scenario(
  'help: a withdrawn control names its successor',
  {
    'catalog.json': make('catalog', {
      'groups/0/controls/0': {
        id: 'a-1',
        title: 'Gone',
        props: [{ name: 'status', value: 'withdrawn' }],
        links: [{ rel: 'moved-to', href: '#a-3' }],
      },
    }),
    'profile.json': profileOf('catalog.json', ['a-2', 'a-3']),
    'components.json': make('components', {
      'components/0/control-implementations/0/source': 'profile.json',
      'components/0/control-implementations/0/implemented-requirements/0/control-id': 'a-1',
    }),
  },
  ({ findings }) => match(advice(findings('ERROR', 'components.json')[0]), /withdrawn[^]*a-3/),
);

scenario(
  'help: a UUID offered as a guess says whose it is',
  {
    ...wholePackage(),
    'ssp.json': make('ssp', { [`${REQUIREMENT}/statements/0/by-components/0/component-uuid`]: uuid(904) }),
  },
  ({ findings }) => {
    const said = advice(findings('ERROR', 'ssp.json')[0]);
    if (said.includes(uuid(304))) match(said, /Component 304/);
  },
);

scenario(
  'help: a namespace in by-ns needs a later release',
  {
    'catalog.json': make('catalog'),
    'profile.json': make('profile', {
      'metadata/oscal-version': '1.1.3',
      modify: { alters: [{ 'control-id': 'a-1', removes: [{ 'by-ns': 'https://example.org/ns' }] }] },
    }),
  },
  ({ findings }) => findings('ERROR', 'profile.json').forEach((finding) => match(advice(finding), /1\.2\.0/)),
);

scenario(
  'two imports supply the same control',
  {
    'one.json': catalogOf(['a-1']),
    'two.json': make('catalog', { uuid: uuid(110), groups: [{ id: 'b', title: 'B', controls: [control('a-1')] }] }),
    'profile.json': make('profile', { imports: ['one.json', 'two.json'].map((href) => ({ href, 'include-all': {} })) }),
  },
  ({ findings, cli }) => {
    ok(findings('WARNING', 'profile.json').length > 0, 'no warning');
    equal(cli('resolve', 'profile.json').status, 1);
  },
);
