import { spawnSync } from 'node:child_process';
import { describe, it } from 'vitest';
import { make, wholePackage } from '../support/documents.mjs';

export const programOnPath = (name) =>
  spawnSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).stdout?.trim();

/** A suite that needs a program. Without it the suite is listed as skipped. */
export const describeWithProgram = (program, name, body) =>
  programOnPath(program) ? describe(name, body) : it.skip(`${name} (needs ${program} on PATH)`, () => {});

/** Three files with a duplicate id, a wrong type, a wrong reference and an import that is not supplied. */
export const flawedPackage = () => ({
  'catalog.json': make('catalog', { 'groups/0/controls/2/id': 'a-2' }),
  'profile.json': make('profile', { 'imports/1': { href: 'absent.json', 'include-all': {} } }),
  'ssp.json': make('ssp', { 'metadata/version': 1.1, 'system-implementation/users/0/role-ids': ['admn'] }),
});

export const catalogWithErrors = (count) =>
  make('catalog', {
    'groups/0/controls': Array.from({ length: count }, (_, at) => ({
      id: `bad ${at}.`,
      title: 'A',
      parts: [{ name: 'statement' }],
    })),
  });

const ATTACKS = [
  '::error::x',
  ' ::stop-commands::x',
  'a\n::error::x',
  'a\r::error::x%0A::error::x',
  '##[error]x ##vso[task.complete]x ##teamcity[x]',
  '\x1b[2J\x1b]0;x\x07\x9b2J\x85\u2028\u202e',
  '"\'><img id=injected src=x onerror=alert(1)>',
  '</title></style></script></svg><script id=injected>alert(1)</script>',
  '`[x](javascript:alert(1)) {0} \\[x\\](y) ``` ![x](y)',
  'a,line=9::b',
];

/** Files that carry each attack in their names, keys, values, imports and syntax errors, in all three formats. */
export function hostileFiles() {
  const files = ATTACKS.flatMap((attack, at) => {
    const name = attack.replaceAll('/', '');
    const profile = make('profile', {
      [`metadata/${name}`]: attack,
      'metadata/oscal-version': attack,
      uuid: attack,
      imports: [attack, `${encodeURIComponent(name)}.catalog.json`].map((href) => ({
        href,
        'include-controls': [{ 'with-ids': [attack] }],
      })),
    });
    const ids = { 'groups/0/controls/0/id': attack, 'groups/0/controls/1/id': attack };
    return [
      [`${name}.json`, profile],
      [`${name}.catalog.json`, make('catalog', ids)],
      [`${name}.yaml`, `catalog:\n  ${JSON.stringify(attack)}: 1\n  uuid: *${attack}\n`],
      [`broken-${at}.json`, `{"catalog": ${attack}}`],
      [`broken-${at}.xml`, `<catalog xmlns="http://csrc.nist.gov/ns/oscal/1.0" uuid="${attack}">${attack}</catalog>`],
    ];
  });
  return { ...wholePackage(), ...Object.fromEntries(files) };
}

/** The names of the commands that a CI runner would find in a log. */
export const logCommands = (log) =>
  [...log.matchAll(/^\s*::([\w-]+)(?= .*::|::)|##\w*\[([^\]]*)/gm)].map((match) => match[1] ?? `##${match[2]}`);

// oxlint-disable-next-line no-control-regex
export const TERMINAL_CONTROLS = /[\0-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/;
