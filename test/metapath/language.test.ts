import { describe, expect, it } from 'vitest';
import { query, QueryError } from '../../src/library/query.ts';
import { make } from '../support/documents.mjs';

const CATALOG = JSON.stringify(make('catalog'));
const host = { read: (path) => (path === 'docs/c.json' ? CATALOG : undefined) };
const options = { path: 'docs/c.json', now: '2026-06-01T00:00:00Z', host };
const valueOf = (expression, content = CATALOG) =>
  query(expression, content, { ...options, context: '/*' })
    .items.map(({ value }) => value)
    .join();
const gives = (expression, expected) => expect(valueOf(expression)).toBe(expected);
const r = String.raw;

describe('paths, operators and the common functions', () => {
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

    ['(//control)[3]/preceding-sibling::control[1]/@id, ((//control)[3]/preceding-sibling::control)[1]/@id', 'a-2,a-1'],
    ['count(group/field()), count(group/assembly(control)), count(group/flag()), count(ancestor::node())', '1,3,1,1'],
    ['count(*:group/Q{http://csrc.nist.gov/ns/oscal/1.0}control) (: one (: in :) another :)', '3'],
    [
      'document-uri(/), base-uri(group), name(doc(document-uri(/))/*), count(document-uri(group))',
      'docs/c.json,docs/c.json,catalog,0',
    ],
    ["resolve-uri('../b.json', 'https://example.org/x/y/a.json')", 'https://example.org/x/b.json'],
    ["base64-decode-text(base64-encode-text('é')), encode-for-uri('a b!'), sort((3, 1, 2))", 'é,a%20b%21,1,2,3'],
  ])('%s', gives);

  it('keeps the order of the model, whatever the order of the keys', () => {
    const reversed = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const expression = '//*/path(), (//title)[1], (//part)[1]/preceding::*[1]/path()';
    expect(valueOf(expression, JSON.stringify(make('catalog'), reversed))).toBe(valueOf(expression));
  });
});

describe('what the oracle lacks or gets wrong', () => {
  it.each([
    ['0.1 + 0.2, 0.1 + 0.2 = 0.3, 1.10 * 3, 1 div 3', `0.3,true,3.3,0.${'3'.repeat(34)}`],
    [
      '9007199254740993 + 2, 9007199254740993 > 9007199254740992, 1.00000000000000000001 = 1',
      '9007199254740995,true,false',
    ],
    ['round(2.345, 2), round(-2.5), round-half-to-even(2.5), round(1250, -2), -0', '2.35,-2,2,1300,0'],
    [
      "1e0 div 0, 1e6 * 2, number('x'), number('x') = number('x'), 1.0 instance of integer",
      'INF,2.0E6,NaN,false,false',
    ],
    [r`replace('ab', 'a', '[$0]'), replace('a', 'a', '\$1\\'), replace('a', '(a)', '$10')`, r`[a]b,$1\,a0`],
    ["tokenize('a,b', '(,)'), count(tokenize(',a,', ',')), substring('label', -1, 4)", 'a,b,3,la'],
    ['array:subarray([1, 2, 3], 2)?*, array:size(array:subarray([1], 2)), fold-left((), 7, concat#2)', '2,3,0,7'],
    ['((//control)[3], (//control)[1], (//control)[3])/param/@id', 'a-1_prm,a-3_prm'],
    ['let $n := 1 return (let $n := $n + 1 return $n, $n)', '2,1'],
    ["date('2026-01-31') + meta:duration('P1M'), date('2024-02-29Z') + meta:duration('P1Y')", '2026-02-28,2025-02-28Z'],
    ["date-time('2026-03-01T23:00:00-05:00') + meta:duration('P365D')", '2027-03-01T23:00:00-05:00'],
    [
      "current-dateTime() - date('2026-05-30'), current-date(), meta:duration('PT36H'), meta:duration('P14M')",
      'P2D,2026-06-01Z,P1DT12H,P1Y2M',
    ],
    ["adjust-dateTime-to-timezone(current-dateTime(), meta:duration('-PT5H'))", '2026-05-31T19:00:00-05:00'],
    ["'x' castable as meta:uuid, @uuid castable as meta:uuid, data(@uuid) instance of meta:uuid", 'false,true,true'],
    [
      "'2026-02-30' castable as date, '2.5' castable as integer, meta:boolean('false'), boolean('false')",
      'false,false,false,true',
    ],
  ])('%s', gives);
});

describe('where it is laxer than XPath', () => {
  it.each([
    ["'41' + 1, sum(('0.1', '0.2')), integer('2.5'), date('2026-03-01T09:00:00Z')", '42,0.3,2,2026-03-01Z'],
    ["'2026-03-01' + meta:duration('P1D'), 'P2D' > meta:duration('PT47H'), 'abc' > 9", '2026-03-02,true,true'],
    ["//control/@id eq 'a-1', date('2026-03-01') = date-time('2026-03-01T00:00:00Z')", 'true,true'],
  ])('%s', gives);
});

describe("Java's patterns", () => {
  const matches = (pattern, text, flags = '') =>
    valueOf(`matches('${text}', '^(?:${pattern})$', '${flags}')`) === 'true';

  it.each([
    [r`[\w-.]+`, 'a-b.c', 'a b'],
    ['(?i)abc', 'aBC', 'abd'],
    ['a(?i:b)c', 'aBc', 'aBC'],
    ['(?i)[a-cé]', 'B', 'É'],
    [r`\p{Alpha}`, 'e', 'é'],
    [r`\p{IsLatin}\p{Lu}\pL`, 'éÉß', 'éé1'],
    [r`\s`, '\t', '\u00a0'],
    ['[a-z&&[^aeiou]]', 'b', 'e'],
    [r`\Qa.b\E\_}]`, 'a.b_}]', 'axb_}]'],
    ['a*+b|(?>c+)c', 'aab', 'cc'],
    [r`(?<one>a|b)x*+\k<one>\1`, 'axaa', 'axab'],
    [r`(?x) a \x20 b`, 'a b', 'ab'],
    [r`\A\u0041\0101\z`, 'AA', 'AA\n'],
  ])('%s', (pattern, fitting, other) => {
    expect([matches(pattern, fitting), matches(pattern, other)]).toEqual([true, false]);
  });

  it("take XPath's flags", () => {
    expect([matches('é', 'É', 'i'), matches('a.b', 'a\nb', 's'), matches('a.b', 'a\nb')]).toEqual([true, true, false]);
    gives("replace('a.b', '.', '$', 'q')", 'a$b');
  });
});

describe('an expression with no right answer is refused', () => {
  it.each([
    ["contains(//control/@id, 'a-2')", 'several values are given where one is needed'],
    ['1 div 0', 'divided by zero'],
    ["'a' + 1", '`+` cannot take `a` and `1`'],
    ["date('soon')", '`soon` is not of the type `date`'],
    ["meta:duration('P1M') < meta:duration('P30D')", 'have no order'],
    ['true() = 1', 'cannot be compared'],
    ["tokenize('a', 'x*')", 'must not match empty text'],
    ["replace('a', 'a', '$')", 'in the replacement'],
    [r`matches('a', '\p{InKlingon}')`, 'the class `InKlingon` is not supported'],
    ['[1](2)', 'has no position 2'],
    ["map { 'a': 1, 'a': 2 }", 'one key twice'],
    ['1 cast as colour', 'there is no data type `colour`'],
    ['1 to 1000000000', 'more than the limit'],
    ['fold-left(1 to 99, 10, function($n, $i) { $n * $n })', 'more than 1000 digits'],
    ['let $f := function($f) { $f($f) } return $f($f)', 'calls itself too deeply'],
    ['strng-length(@id)', 'did you mean `string-length`?'],
  ])('%s', (expression, message) => {
    expect(() => valueOf(expression)).toThrow(QueryError);
    expect(() => valueOf(expression)).toThrow(message);
  });
});
