import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ConstraintFileError } from '../../src/index.ts';
import { brief, findingsOf } from '../support/findings.ts';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
const file = (rules, target = '/*') =>
  `<metaschema-meta-constraints xmlns="http://csrc.nist.gov/ns/oscal/metaschema/1.0">
<context><metapath target="${target}"/><constraints>
${rules}
</constraints></context></metaschema-meta-constraints>`;
const check = (kind, text, { others, now, changes } = {}) =>
  findingsOf(kind, changes, others, { now, constraints: [{ path: 'rules.xml', text }] });
const expecting = (test) => `<expect id="rule" target="." test="${escaped(test)}"/>`;

describe('an external rule', () => {
  it('is cited, at its own level and in its own words', () => {
    const rule =
      '<expect id="short" level="WARNING" target="control" test="@id != \'a-2\'"><message>Not {@id}.</message></expect>';
    expect(check('catalog', file(rule, '//group'))).toMatchObject([
      {
        severity: 'WARNING',
        location: '/catalog/groups/0/controls/1',
        message: 'Not a-2.',
        rules: [{ id: 'short', source: 'constraints', url: 'rules.xml#L3' }],
      },
    ]);
  });

  it('sees the variables of the nodes above it', () => {
    const text = file('<let var="n" expression="count(//control)"/>').replace(
      '</context>',
      `<context><metapath target="group"/><constraints>${expecting('$n = 4')}</constraints></context></context>`,
    );
    expect(brief(check('catalog', text))).toEqual(['ERROR CONSTRAINT_EXPECTATION_FAILED groups/0']);
  });

  it('closes an open list without shrinking it', () => {
    const rule = file('<allowed-values target="//component/@type"><enum value="kiosk"/></allowed-values>');
    const typed = (type) => brief(check('ssp', rule, { changes: { 'system-implementation/components/1/type': type } }));
    expect([typed('kiosk'), typed('software')]).toEqual([[], []]);
    expect(typed('other')).toEqual(['ERROR CONSTRAINT_VALUE_NOT_ALLOWED system-implementation/components/1/type']);
  });

  it('reads the resolved baseline', () => {
    expect(check('ssp', file(expecting('count(resolve-profile(doc(import-profile/@href))//control) = 2')))).toEqual([]);
  });

  it.each([
    ['the clock', 'metadata/last-modified < current-dateTime()', '--now'],
    ['a missing document', "doc('gone.json')/catalog", '--resolve'],
    ['a web address', "doc-available('https://example.invalid/a.png')", '--resolve'],
    ['the value of an object', "metadata = 'x'", 'correct the constraint'],
  ])('that needs %s is unverifiable', (_, test, help) => {
    expect(check('catalog', file(expecting(test)))).toMatchObject([
      { severity: 'UNVERIFIABLE', code: 'CONSTRAINT_NOT_EVALUATED', help: expect.stringContaining(help) },
    ]);
  });

  it('still fails for one target where another cannot be settled', () => {
    const changes = { 'back-matter/resources/0/rlinks': [{ href: 'https://example.invalid/a' }, { href: 'gone.pdf' }] };
    const rule = file('<expect target="//rlink" test="doc-available(@href)"/>');
    expect(brief(check('catalog', rule, { changes }))).toEqual([
      'UNVERIFIABLE CONSTRAINT_NOT_EVALUATED',
      'ERROR CONSTRAINT_EXPECTATION_FAILED back-matter/resources/0/rlinks/1',
    ]);
  });

  it('holds where the part that can be settled decides', () => {
    expect(check('catalog', file(expecting("doc('gone.json') or group")))).toEqual([]);
  });
});

describe('a faulty constraint file', () => {
  it('gives any text a verdict or a located error, never a crash', () => {
    const tokens =
      "a|control|@id|.|..|/|//|(|)|[|]|,|'x'|1|$v|=|or|!|?|*|if|some|in|count|doc|map:merge|::|-|||:=|'".split(
        /\|(?=.)/,
      );
    const expression = fc.array(fc.constantFrom(...tokens), { maxLength: 9 }).map((parts) => parts.join(' '));
    const outcome = (test) => {
      try {
        return check('catalog', file(expecting(test))).map(({ code }) => code);
      } catch (error) {
        return [error instanceof ConstraintFileError && error.message.startsWith('rules.xml:3:') ? 'located' : error];
      }
    };
    const expected = new Set(['located', 'CONSTRAINT_EXPECTATION_FAILED', 'CONSTRAINT_NOT_EVALUATED']);
    fc.assert(
      fc.property(expression, (test) => outcome(test).every((each) => expected.has(each))),
      { seed: 1, numRuns: 1000 },
    );
  });

  it.each([
    [expecting('count('), '3:36: in <expect>: expected a name but found the end'],
    [expecting('cuont(a)'), '3:1: in <expect>: there is no function `cuont`'],
    [expecting('$nowhere'), '3:36: in <expect>: the variable `$nowhere` is not defined'],
    ['<matches target="." regex="("/>', '3:1: in <matches>: `(` is not a regular expression'],
    ['<expect target="."/>', '3:1: <expect> needs a `test` attribute'],
    ['<demand/>', '3:1: <demand> is not a kind of constraint'],
    ['<expect', '4:1: not well-formed XML'],
  ])('with %s is refused where the fault is', (rule, message) => {
    expect(() => check('catalog', file(rule))).toThrow(`rules.xml:${message}`);
  });
});
