import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CODES } from '../src/findings/codes.ts';
import { ERRATA } from '../src/metaschema/errata/index.ts';
import { folderWith, run } from './support/command.ts';
import { projectRoot } from './support/shared.ts';

const pages = [
  ...readdirSync(projectRoot),
  ...readdirSync(join(projectRoot, 'docs'), { recursive: true }).map((name) => `docs/${String(name)}`),
].filter((name) => name.endsWith('.md'));
const textOf = (page) => readFileSync(join(projectRoot, page), 'utf8');
const blocks = (language) =>
  pages.flatMap((page) =>
    [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, body]) => [page, body]),
  );

describe('an example', () => {
  it.each(blocks('console'))('in %s prints what it shows', (_, body) => {
    const cwd = folderWith();
    cpSync(join(projectRoot, 'examples'), join(cwd, 'examples'), { recursive: true });
    for (const session of body.split(/^\$ oscal-validate /m).slice(1)) {
      const [, command, shown] = /^(.*)\n([^]*)$/.exec(session);
      const { stdout, stderr } = run(
        command.split(' ').map((word) => word.replace(/^'(.*)'$/, '$1')),
        { cwd },
      );
      // A line of `…` stands for any lines.
      const pattern = shown
        .split(/^…\n/m)
        .map((part) => part.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
        .join('[^]*');
      expect(stdout + stderr).toMatch(new RegExp(`^${pattern}$`));
    }
  });

  it.each(blocks('js').filter(([, body]) => body.includes('console.log') && body.includes('); // ')))(
    'in %s logs what its comments say',
    (_, body) => {
      const logged = execFileSync(process.execPath, ['--input-type=module', '--eval', body], {
        cwd: projectRoot,
        encoding: 'utf8',
      });
      expect(logged.trimEnd().split('\n')).toEqual(
        [...body.matchAll(/^console\.log.*\); \/\/ (.*)$/gm)].map(([, expected]) => expected),
      );
    },
  );
});

it.each(pages)('%s links only to files that exist', (page) => {
  const targets = [
    ...textOf(page)
      .replaceAll(/(`+).*?\1/gs, '')
      .matchAll(/\]\((?!https?:|#)([^)#]+)/g),
  ].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(projectRoot, dirname(page), target)))).toEqual([]);
});

const releases = ({ from, to }) =>
  from && from === to ? from : from && to ? `${from} to ${to}` : from ? `From ${from}` : to ? `To ${to}` : 'All';

it.each([
  [
    'docs/findings.md',
    'codes',
    ['Code', 'Meaning'],
    Object.entries(CODES).map(([code, { summary }]) => [`\`${code}\``, summary]),
  ],
  [
    'docs/errata.md',
    'errata',
    ['Erratum', 'Releases', 'As published', 'Here'],
    ERRATA.map((each) => [`\`${each.id}\``, releases(each), each.reason, each.remedy]),
  ],
])('%s lists the %s as the code has them', async (page, name, header, rows) => {
  const table = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
  const current = textOf(page).replace(new RegExp(`(?<=<!-- ${name} -->\n).*(?=<!-- /${name} -->)`, 's'), () => table);
  await expect(current).toMatchFileSnapshot(join(projectRoot, page));
});
