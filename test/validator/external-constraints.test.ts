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

describe('Metapath', () => {
  const valueOf = (expression) => {
    const rule = `<expect target="." test="false()"><message>={string-join((${escaped(expression)}), ',')}</message></expect>`;
    return check('catalog', file(rule), { now: '2026-06-01T00:00:00Z' })[0].message.slice(1);
  };

  it.each([
    ['group/control/@id', 'a-1,a-2,a-3'],
    ['//control[2]/@id, (//param)[last()]/@id, //param[1]/@id', 'a-2,a-3_prm,a-1_prm,a-2_prm,a-3_prm'],
    ['//control[position() > 1]/@id', 'a-2,a-3'],
    ["//(part|param)[starts-with(@id, 'a-1')]/@id", 'a-1_prm,a-1_smt'],
    ['count(//control/..), count(//title), count(group/*), count(//@uuid)', '1,7,4,3'],
    ['(//part)[1]/ancestor::group/@id, (//part)[1]/@ns', 'a,http://csrc.nist.gov/ns/oscal'],
    ['(//control except //control[1])/@id', 'a-2,a-3'],
    ['/catalog/metadata/version, /metadata/version', '1.0,1.0'],
    ['1 + 2 * 3, 7 idiv 2, 7 mod 2, -1 div 4', '7,3,1,-0.25'],
    ["(1, 2) = (2, 3), (1, 2) != 1, () = 1, '10' > 9, '10' > '9'", 'true,true,false,true,false'],
    ["'2026-06-01T01:00:00+02:00' < current-dateTime(), metadata/last-modified lt current-dateTime()", 'true,true'],
    [
      "every $c in //control satisfies $c/part, some $c in //control, $p in $c/param satisfies $p/@id = 'x'",
      'true,false',
    ],
    ["for $n in (1, 2) return $n * 2, let $s := 'it''s' return $s || '!'", "2,4,it's!"],
    ["if (group) then 'yes' else 'no', //control ! upper-case(@id)", 'yes,A-1,A-2,A-3'],
    [
      "substring('hello', 2, 3), substring-after('a#b', '#'), tokenize('a b'), replace('a.b', '\\.', '-'), matches('ab', '^a')",
      'ell,b,a,b,a-b,true',
    ],
    ["distinct-values(//part/@name), sum((1, 2)), max((1, 3, 2)), string-length('é😀')", 'statement,3,3,2'],
    ['map:merge(//part ! map:entry(@name, .))?*/@id', 'a-1_smt'],
    ["path((//control)[2]/@id), count(recurse-depth('group|control'))", '/catalog/group[1]/control[2]/@id,5'],
    ["resolve-reference('#' || //resource/@uuid) (: a comment :)", 'guide.pdf'],
  ])('%s', (expression, expected) => {
    expect(valueOf(expression)).toBe(expected);
  });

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
        return [
          error instanceof ConstraintFileError && error.message.startsWith('rules.xml:3:1: ') ? 'located' : error,
        ];
      }
    };
    const expected = new Set(['located', 'CONSTRAINT_EXPECTATION_FAILED', 'CONSTRAINT_NOT_EVALUATED']);
    fc.assert(
      fc.property(expression, (test) => outcome(test).every((each) => expected.has(each))),
      { seed: 1, numRuns: 3000 },
    );
  });
});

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
  it.each([
    [expecting('count('), '3:1: in <expect>: expected a name but found the end'],
    [expecting('cuont(a)'), '3:1: in <expect>: there is no function `cuont`'],
    [expecting('$nowhere'), '3:1: in <expect>: the variable `$nowhere` is not defined'],
    ['<matches target="." regex="("/>', '3:1: in <matches>: `(` is not a regular expression'],
    ['<expect target="."/>', '3:1: <expect> needs a `test` attribute'],
    ['<demand/>', '3:1: <demand> is not a kind of constraint'],
    ['<expect', '4:1: not well-formed XML'],
  ])('with %s is refused where the fault is', (rule, message) => {
    expect(() => check('catalog', file(rule))).toThrow(`rules.xml:${message}`);
  });
});
