// House rules and queries, through the built command.
import { describe, expect } from 'vitest';
import { scenario } from '../cli/scenario.ts';
import { expectXml, make, rulesXml, wholePackage } from '../support/documents.mjs';

const cited = (findings) => findings.flatMap(({ rules }) => rules.map(({ id }) => id));
const catalog = { 'c.json': make('catalog') };

describe('--constraints', () => {
  const truths = [
    "count(tokenize('a,b', '(,)')) = 2",
    "replace('ab', 'a', '[$0]') = '[a]b'",
    '0.1 + 0.2 = 0.3',
    String.raw`matches('a-b.c', '^[\w-.]+$')`,
    "matches('ABC', '(?i)^abc$')",
    String.raw`not(matches('é', '^\p{Alpha}$'))`,
    "group/control[1]/following-sibling::control[1]/@id = 'a-2'",
    "index-of(('a', 'b'), 'b') = 2",
    'sum(1 to 4) = 10',
    "compare('a', 'b') = -1",
    "map{'a': 1}?a = 1",
    'array:size([1, 2]) = 2',
    "ends-with(string(document-uri(/)), 'c.json')",
    "date('2026-03-01Z') + meta:duration('P30D') = date('2026-03-31Z')",
  ];
  const both = truths.map((test, at) => expectXml(`as-is-${at}`, test) + expectXml(`negated-${at}`, `not(${test})`));

  scenario(
    'evaluates the whole of Metapath',
    { ...catalog, 'rules.xml': rulesXml('/catalog', both.join('')) },
    ({ json }) => {
      const ids = cited(json('c.json', '--constraints', 'rules.xml').findings);
      expect(ids.sort()).toEqual(truths.map((_, at) => `negated-${at}`).sort());
    },
  );

  scenario(
    'reports a rule that can never apply once in a run, and in every format',
    { ...wholePackage(), 'rules.xml': rulesXml('//by-components', expectXml('house', 'exists(description)')) },
    ({ cli, json }) => {
      const args = ['ssp.json', 'catalog.json', '--constraints', 'rules.xml'];
      expect(json(...args).findings).toMatchObject([{ code: 'CONSTRAINT_NOT_EVALUATED', path: 'rules.xml' }]);
      expect(cli(...args).status).toBe(0);
      for (const format of ['text', 'sarif', 'github', 'html', 'csv']) {
        const { status, stdout } = cli(...args, '--fail-on', 'unverifiable', '--format', format);
        expect([format, status, stdout.includes('by-components')]).toEqual([format, 1, true]);
      }
    },
  );

  scenario(
    'follows an import from XML to YAML',
    {
      ...catalog,
      'rules/all.xml': rulesXml('/catalog', expectXml('own', 'true()')).replace(
        '<context>',
        '<import href="base.yaml"/><context>',
      ),
      'rules/base.yaml': `metaschema-meta-constraints:
  contexts:
    - metapaths: [{ target: /catalog }]
      constraints: { rules: [{ object-type: expect, id: base, test: count(group) = 2 }] }
`,
    },
    ({ findings }) => expect(cited(findings('ERROR', 'c.json', '--constraints', 'rules/all.xml'))).toEqual(['base']),
  );

  scenario(
    'is recorded in a clean report',
    { ...catalog, 'house-rules.xml': rulesXml('/catalog', expectXml('house', 'true()')) },
    ({ cli }) => {
      for (const format of ['text', 'json', 'html', 'sarif'])
        expect(cli('c.json', '--constraints', 'house-rules.xml', '--format', format).stdout).toContain(
          'house-rules.xml',
        );
    },
  );
});

describe('query', () => {
  scenario('prints a place and a value for each item', { ...catalog, 'notes.json': {} }, ({ cli, text }) => {
    const lineOf = (id) =>
      text('c.json')
        .split('\n')
        .findIndex((line) => line.includes(`"id": "${id}"`)) + 1;
    const { status, stdout } = cli('query', "//control[@id != 'a-1']/@id", '.');
    expect([status, stdout]).toEqual([0, `c.json:${lineOf('a-2')}:19 a-2\nc.json:${lineOf('a-3')}:19 a-3\n`]);
  });

  scenario('evaluates at each node of a context, and gives JSON', catalog, ({ json }) => {
    expect(json('query', "@id = 'a-2'", 'c.json', '--context', '//control').items).toMatchObject(
      ['false', 'true', 'false'].map((value, at) => ({
        type: 'boolean',
        value,
        location: `/catalog/groups/0/controls/${at}`,
      })),
    );
  });

  scenario('locates a node in the document that holds it', wholePackage(), ({ cli }) => {
    expect(cli('query', 'doc(//import-profile/@href)//import/@href', 'ssp.json').stdout).toMatch(
      /^profile\.json:\d+:\d+ catalog\.json\n$/,
    );
  });

  scenario('says why a step matches nothing', catalog, ({ cli }) => {
    expect(cli('query', '//controls', 'c.json')).toMatchObject({
      status: 0,
      stdout: '',
      stderr: expect.stringContaining('`control`'),
    });
  });

  scenario(
    "keeps a document's text from the terminal",
    { 'c.json': make('catalog', { 'metadata/remarks': 'a\n\u001b[2J' }) },
    ({ cli }) => {
      expect(cli('query', '//remarks', 'c.json').stdout).toMatch(/ a\\n\\u001b\[2J\n$/);
    },
  );

  scenario('exits 2 for what it cannot do, and goes on with the other files', catalog, ({ cli }) => {
    expect(cli('query', 'count(', 'c.json')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('at character 7'),
    });
    expect(cli('query', 'current-date()', 'c.json')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--now'),
    });
    expect(cli('query', 'count(//control)', 'absent.json', 'c.json')).toMatchObject({
      status: 2,
      stdout: 'c.json:1:1 3\n',
    });
  });
});

describe('rule --constraints', () => {
  const rules =
    '<expect id="titled" level="WARNING" target="control" test="title"><description>Give a title.</description></expect>';
  const files = { 'rules.xml': rulesXml('//group', rules + expectXml('broken', 'titel')) };

  scenario('describes a house rule', files, ({ json }) => {
    const details = { level: 'WARNING', context: '//group', target: 'control', test: 'title' };
    expect(json('rule', 'titled', '--constraints', 'rules.xml').rules).toMatchObject([
      { summary: 'Give a title.', details },
    ]);
  });

  scenario('lists the rules with their problems, and suggests an id', files, ({ cli }) => {
    expect(cli('rule', '--constraints', 'rules.xml').stdout).toMatch(/^titled\n.*\nbroken\n.*\n {2}problem: .*`title`/);
    expect(cli('rule', 'titeld', '--constraints', 'rules.xml').stderr).toContain('did you mean titled?');
  });
});
