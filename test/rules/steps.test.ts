// The check of a constraint file's steps against the model.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { validate } from '../../src/index.ts';
import { MODEL_NAMES, RELEASES } from '../../src/model/release.ts';
import { expectXml, make, rulesXml } from '../support/documents.mjs';
import { findingsOf } from '../support/findings.ts';
import { describeWithShared, shared } from '../support/shared.ts';

const findings = (text, kind = 'ssp', options = {}) =>
  findingsOf(kind, {}, {}, { constraints: [{ path: 'rules.xml', text }], ...options });
const outline = (text, kind) =>
  findings(text, kind).map(({ severity, data }) => [severity, data.name, data.meant, data.effect]);
const testing = (context, test) => rulesXml(context, expectXml('house', test));

describe('a step that can match nothing', () => {
  it.each([
    ['//by-components', 'false()', 'by-components', 'by-component'],
    ['/system-security-plans', 'false()', 'system-security-plans', 'system-security-plan'],
    ['//component', 'exists(descripton)', 'descripton', 'description'],
    ['//metadata', 'parties', 'parties', 'party'],
    ['//implemented-requirement', "control-id = 'a-1'", 'control-id', '@control-id'],
    ['//component', '@title', '@title', 'title'],
    ['/system-security-plan', 'component', 'component', 'system-implementation/component'],
    ['//component', 'prop[@nmae]', '@nmae', '@name'],
    ['/system-security-plan/metadata', '../../metadata', 'metadata', 'system-security-plan/metadata'],
    [
      '//component',
      'ancestor::system-implementations',
      'ancestor::system-implementations',
      'ancestor::system-implementation',
    ],
    ['//component', 'every $role in responsible-role satisfies $role/party-uuids', 'party-uuids', 'party-uuid'],
    ['//component', 'head(responsible-role) ! role-id', 'role-id', '@role-id'],
    ['//component', 'description/p', 'p', undefined],
    ['//import-profile', 'resolve-profile(doc(@href))//controls', 'controls', 'control'],
    ['/catalog', "recurse-depth('groups')", 'groups', 'group'],
    ['//component', 'title or descripton', 'descripton', 'description'],
  ])('in %s, %s is reported, and its rule is not run', (context, test, name, meant) => {
    expect(outline(testing(context, test))).toEqual([['UNVERIFIABLE', name, meant, 'not-run']]);
  });

  it('is located at its name, in the constraint file', () => {
    const text = rulesXml(
      '//component',
      `\n<expect id="house" target="."\n test="1 &lt; 2 and prop/@value != value"/>`,
    );
    const [finding] = findings(text);
    expect(finding).toMatchObject({ code: 'CONSTRAINT_NOT_EVALUATED', path: 'rules.xml', rules: [{ id: 'house' }] });
    expect(text.split('\n')[finding.line - 1].slice(finding.column - 1)).toMatch(/^value"/);
  });

  it('withholds the rules that read its variable, and only those', () => {
    const rules = `<let var="a" expression="titel"/><let var="b" expression="$a"/>${expectXml('reads', '$b')}${expectXml('other', 'false()')}`;
    const cited = findings(rulesXml('/catalog/metadata', rules), 'catalog').map(({ severity, rules }) => [
      severity,
      rules[0].id,
    ]);
    expect(cited).toEqual([
      ['ERROR', 'other'],
      ['UNVERIFIABLE', 'reads'],
    ]);
  });

  it('withholds the lookups in an index that it spoils', () => {
    const rules =
      '<index id="build" name="ids" target="//controls"><key-field target="@id"/></index>' +
      '<index-has-key id="look" name="ids" target="//control"><key-field target="@id"/></index-has-key>';
    expect(findings(rulesXml('/catalog', rules), 'catalog')).toMatchObject([
      { rules: [{ id: 'build' }, { id: 'look' }] },
    ]);
  });

  it('leaves the sound side of a union running', () => {
    const all = outline(testing('//group | //controls', 'false()'), 'catalog');
    expect(all.map(([severity, , , effect]) => effect ?? severity)).toEqual(['ERROR', 'partly-run']);
  });

  it('is only a note in a message', () => {
    const rule = '<expect id="house" target="." test="true()"><message>{titel}</message></expect>';
    expect(outline(rulesXml('//component', rule))).toEqual([['INFO', 'titel', 'title', 'message']]);
  });

  it('can be switched off like any finding', () => {
    expect(findings(testing('//controls', 'false()'), 'ssp', { levels: { house: 'off' } })).toEqual([]);
  });
});

it('reports a lookup in an index that nothing builds', () => {
  const rule = (name) =>
    `<index-has-key id="look" name="${name}" target="role"><key-field target="@id"/></index-has-key>`;
  expect(outline(rulesXml('//metadata', rule('index-metadata-role-id')))).toEqual([]);
  expect(outline(rulesXml('//metadata', rule('index-metadata-rol-id')))).toEqual([
    ['UNVERIFIABLE', 'index-metadata-rol-id', 'index-metadata-role-id', 'not-run'],
  ]);
});

describe('no alarm is raised', () => {
  const alarms = (text) =>
    validate(JSON.stringify(make('catalog')), { constraints: [{ path: 'rules.xml', text }] })
      .findings.filter(({ path }) => path === 'rules.xml')
      .map(({ data }) => `${data.rules.join()} ${data.name}`);

  it.each([
    ['/*', 'import-profile or import-ssp'],
    ['/mapping-collection', 'provenance'],
    ['//exclude-controls | //include-controls', 'with-id'],
    ['/profile', 'merge/combine/@method'],
    ['//param', '@depends-on'],
    ['//prop', '../@control-id'],
    ['//part', 'ancestor::control/following::resource/rlink'],
    ['/system-security-plan', 'if (import-profile) then metadata else //catalog'],
    ['//component', 'map:merge(prop ! map:entry(@name, .))?*/remarks'],
    ['//component', 'for-each(prop, function($p) { $p/remarks })'],
    ['//link', 'doc(@href)/assessment-results/result'],
  ])('for %s with %s', (context, test) => expect(alarms(testing(context, test))).toEqual([]));

  it("for any of NIST's own rules in the newest release", () => {
    const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
    const paths = new Map();
    const visit = ({ definition }, path) => {
      if (paths.has(definition)) return;
      paths.set(definition, path);
      for (const member of definition.children.values()) visit(member, `${path}/${member.name}`);
    };
    for (const model of MODEL_NAMES) visit(RELEASES.at(-1).root(model), `/${model}`);
    const rules = [...paths].flatMap(([{ rules }, path]) =>
      rules.flatMap(({ id, scope = '.', target, test = '.', keys = [] }) =>
        [test, ...keys.map((key) => key.target)].map(
          (condition) =>
            `<expect id="${id}" target="${escaped(`${path}/(${scope})/(${target})`)}" test="${escaped(`exists((${condition}))`)}"/>`,
        ),
      ),
    );
    expect(rules.length).toBeGreaterThan(300);
    expect(alarms(rulesXml('/*', rules.join('\n')))).toEqual([]);
  });

  describeWithShared("for FedRAMP's files", () => {
    const inFile = (name) =>
      alarms(readFileSync(shared('conformance/fedramp/src/validations/constraints', name), 'utf8'));

    it('in the two that it runs', () => {
      expect([...inFile('fedramp-external-constraints.xml'), ...inFile('fedramp-external-allowed-values.xml')]).toEqual(
        [],
      );
    });

    it('but for two real faults in the third', () => {
      expect(inFile('oscal-external-constraints.xml')).toEqual([
        'unique-document-id document-id',
        'unique-responsibility-in-context-location @party-uuid',
      ]);
    });
  });
});
