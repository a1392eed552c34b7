// Seeded expressions that mean the same in Metapath and in XPath 3.1. Each is well typed, so that none leans on the
// places where Metapath is laxer. The grammar also avoids what the oracle lacks or gets wrong, which language.test.ts
// covers instead: `$0` in a replacement, `array:subarray`, a fold over nothing, a variable bound twice, `substring` from
// before the start, adding months to the end of a month, adding more than a month's days, minus zero, and a path
// from a sequence that is out of order.
import fc from 'fast-check';

const any = (...choices) => fc.constantFrom(...choices);

/** In a template, `<name>` stands for an expression of that kind. The first list of each kind is for the deepest level. */
const GRAMMAR = {
  name: [['control', 'part', 'prop', 'param', 'title', 'link', 'group', 'label', '*']],
  flag: [['@id', '@name', '@value', '@class', '@href']],
  axis: [
    [
      'child',
      'descendant',
      'descendant-or-self',
      'self',
      'parent',
      'ancestor',
      'ancestor-or-self',
      'following-sibling',
      'preceding-sibling',
      'following',
      'preceding',
    ],
  ],
  comparator: [['=', '!=', '<', '<=', '>', '>=']],
  valueComparator: [['eq', 'ne', 'lt', 'le', 'gt', 'ge']],
  small: [['1', '2', '3']],
  pattern: [
    ["'a'", "'[a-c]+'", String.raw`'\d'`, "'(a)(-)?'", "'^a'", "'1$'", "'a|b'", String.raw`'[.-]\d+'`, "', *'"],
  ],
  step: [
    ['<name>', '<axis>::<name>'],
    ['<name>[<predicate>]', '<axis>::<name>[<predicate>]', '(<name> | <name>)', '<name>[<predicate>][<small>]'],
  ],
  predicate: [
    ['<small>', 'last()', '<flag>', '<name>', 'position() <comparator> <small>', 'last() - 1'],
    [
      '<flag> = <string>',
      '<flag> != <strings>',
      'not(<step>)',
      'count(<step>) <comparator> <small>',
      'starts-with(<flag>, <string>)',
      '<step>/<flag> = <strings>',
      '<flag> and <step>',
      'not(<flag>) or position() mod 2 = 0',
      'if (position() = 1) then <boolean> else true()',
    ],
  ],
  elements: [
    ['//<name>', '/catalog/<name>', '//control/<name>', '//part/<name>', '//control'],
    [
      '<elements>/<step>',
      '<elements>/<step>',
      '//<name>[<predicate>]',
      '//control//<name>[<predicate>]',
      '(<elements>)[<predicate>]',
      '(<elements> | <elements>)',
      '(<elements> intersect <elements>)',
      '(<elements> except <elements>)',
      '<elements>/<flag>/..',
      'innermost(<elements>)',
      'outermost(<elements>)',
    ],
  ],
  element: [['(//control)[<small>]', '(//prop)[<small>]', '(//part)[last()]', '(//param)[<small>]']],
  integer: [
    ['0', '1', '2', '3', '7', '10', '(-4)', '255'],
    [
      '(<integer> + <integer>)',
      '(<integer> - <integer>)',
      '(<small> * <integer>)',
      '(<integer> idiv <small>)',
      '(<integer> mod <small>)',
      '(-<small>)',
      'count(<elements>)',
      'count(<strings>)',
      'string-length(<string>)',
      'sum(<integers>)',
      'abs(<integer>)',
      'compare(<string>, <string>)',
      '(<decimal> cast as xs:integer)',
      'array:size(<array>)',
      'map:size(<map>)',
      'year-from-date(<date>)',
      'day-from-date(<date>)',
      'hours-from-dateTime(<dateTime>)',
      'days-from-duration(<duration>)',
      'hours-from-duration(<duration>)',
      'fold-left((<integers>, 1), 0, function($a, $b) { $a - $b })',
      '(let $n := <small> return $n + $n)',
    ],
  ],
  // The oracle's decimals are binary, so these are fractions that binary holds exactly.
  decimal: [
    ['0.5', '1.25', '2.5', '(-1.5)', '3.0', '(-2.75)'],
    [
      '(<decimal> + <decimal>)',
      '(<decimal> - <integer>)',
      '(<decimal> * <small>)',
      '(<integer> div 4)',
      'floor(<decimal>)',
      'ceiling(<decimal>)',
      'round(<decimal>)',
      'round-half-to-even(<decimal>)',
      'abs(<decimal>)',
      'max((<decimal>, <decimal>))',
      'avg((<decimal>, <integer>))',
    ],
  ],
  integers: [
    ['()', '(1 to 4)', '(3, 1, 2, 1)', '<integer>'],
    [
      '(<integers>, <integers>)',
      '(<small> to <small>)',
      'reverse(<integers>)',
      'tail(<integers>)',
      'subsequence(<integers>, <integer>)',
      'subsequence(<integers>, <small>, <small>)',
      'remove(<integers>, <integer>)',
      'insert-before(<integers>, <integer>, <integers>)',
      'index-of(<integers>, <small>)',
      'index-of(<strings>, <string>)',
      'distinct-values(<integers>)',
      'min(<integers>)',
      '(<integers>)[. <comparator> <small>]',
      '(<integers> ! (. * position()))',
      '(for $i in <integers>, $j in (1, 2) return $i * $j)',
      '(<elements> ! count(<step>))',
      '<elements>/position()',
      'string-to-codepoints(<string>)',
      'filter(<integers>, function($n) { $n mod 2 = 1 })',
      'array:flatten(<array>)',
      '<array>?*',
      '<map>?a',
      'map:get(<map>, <string>)',
    ],
  ],
  string: [
    ["''", "'a'", "'a-1'", "'a-2.1'", "'label'", "'B c'", "' a,  b '", "'it''s'", "'é'", "'statement'"],
    [
      '(<string> || <string>)',
      'concat(<string>, <integer>, <boolean>)',
      'substring(<string>, <small>)',
      'substring(<string>, 1.5, abs(<decimal>))',
      'substring-before(<string>, <string>)',
      'substring-after(<string>, <string>)',
      'upper-case(<string>)',
      '(<string> => lower-case())',
      'normalize-space(<string>)',
      "translate(<string>, 'a-1', 'X_')",
      'string-join(<strings>, <string>)',
      "replace(<string>, <pattern>, '[x]')",
      "replace(<string>, '(a)(-)?', '$2$1')",
      'string(<element>/<flag>)',
      'local-name((<elements>)[1])',
      'string(<integer>)',
      '(if (<boolean>) then <string> else <string>)',
    ],
  ],
  strings: [
    ['()', "('a-1', 'a-2')", "('label', 'b', 'label')", '<string>'],
    [
      '(<strings>, <strings>)',
      '(<elements>/<flag> ! string())',
      '<elements>/name()',
      '(reverse(<elements>) ! <step> ! name())',
      'tokenize(<string>)',
      'tokenize(<string>, <pattern>)',
      'distinct-values(<strings>)',
      'head(<strings>)',
      'for-each(<strings>, upper-case#1)',
      '(<strings>)[matches(., <pattern>)]',
    ],
  ],
  boolean: [
    ['true()', 'false()'],
    [
      '(<boolean> and <boolean>)',
      '(<boolean> or <boolean>)',
      'not(<boolean>)',
      'boolean(<string>)',
      'boolean(<decimal>)',
      'exists(<elements>)',
      'empty(<integers>)',
      '(<integers> <comparator> <integers>)',
      '(<strings> <comparator> <strings>)',
      '(<elements>/<flag> = <strings>)',
      '(<decimal> <valueComparator> <integer>)',
      '(<string> <valueComparator> <string>)',
      '(<date> <valueComparator> <date>)',
      '(<dateTime> <comparator> <dateTime>)',
      '(<duration> <comparator> <duration>)',
      '(<element> is <element>)',
      '(<element> << <element>)',
      '(<element> >> <element>)',
      'contains(<string>, <string>)',
      'ends-with(<string>, <string>)',
      'matches(<string>, <pattern>)',
      'deep-equal(<integers>, <integers>)',
      'deep-equal(<element>, <element>)',
      'has-children(<element>)',
      '(some $n in <integers> satisfies $n > <integer>)',
      '(every $e in <elements> satisfies $e/<flag>)',
      '(<integers> instance of xs:integer+)',
      '(<strings> instance of xs:string?)',
      '(<decimal> instance of xs:string)',
      '(<string> castable as xs:integer)',
      '(string(<integer>) castable as xs:boolean)',
      'map:contains(<map>, <string>)',
    ],
  ],
  array: [
    ['[]', '[1, 2, 3]', '[(1, 2), ()]'],
    [
      '[<integers>, <integer>]',
      'array { <integers> }',
      'array:append(<array>, <integers>)',
      'array:reverse(<array>)',
      'array:join((<array>, <array>))',
      'array:insert-before(<array>, 1, <integer>)',
      'array:remove(<array>, <small>)',
      'array:put(<array>, <small>, <integer>)',
    ],
  ],
  map: [
    ['map {}', "map { 'a': 1, 'label': (2, 3) }"],
    [
      'map { <string> : <integers> }',
      'map:put(<map>, <string>, <integers>)',
      'map:remove(<map>, <strings>)',
      'map:merge((<map>, <map>))',
      'map:entry(<string>, <integer>)',
    ],
  ],
  duration: [
    ['P30D', 'PT36H', '-P1DT2H', 'PT90M', 'P365D'].map((text) => `xs:dayTimeDuration('${text}')`),
    [
      '(<dateTime> - <dateTime>)',
      '(<date> - <date>)',
      '(<duration> + <duration>)',
      '(<duration> - <duration>)',
      '(<duration> * <small>)',
    ],
  ],
  shortDuration: [['P2D', 'PT36H', '-P1DT2H', 'PT90M'].map((text) => `xs:dayTimeDuration('${text}')`)],
  date: [
    ['2026-03-01Z', '2024-02-12Z', '2025-12-15Z', '2026-01-20Z'].map((text) => `xs:date('${text}')`),
    [
      "(<date> + xs:dayTimeDuration('P2D'))",
      "(<date> - xs:yearMonthDuration('P1Y1M'))",
      "(<date> + xs:yearMonthDuration('P1M'))",
    ],
  ],
  dateTime: [
    ['2026-03-01T09:30:00Z', '2026-03-01T23:00:00-05:00', '2024-02-28T12:00:00+02:00'].map(
      (text) => `xs:dateTime('${text}')`,
    ),
    ['(<dateTime> + <shortDuration>)', '(<dateTime> - <shortDuration>)', '(<date> cast as xs:dateTime)'],
  ],
};

function expand(kind, depth, pick) {
  const [deepest, others = deepest] = GRAMMAR[kind];
  const templates = depth <= 0 || pick(5) === 0 ? deepest : others;
  return templates[pick(templates.length)].replaceAll(/<(\w+)>/g, (_, inner) => expand(inner, depth - 1, pick));
}

const RESULTS = ['elements', 'elements', 'integer', 'decimal', 'integers', 'string', 'strings', 'boolean', 'boolean'];

/** `count` different expressions, the same for the same seed. */
export function seededExpressions(seed, count) {
  const choices = fc.noBias(fc.array(fc.nat(), { minLength: 60, maxLength: 60 }));
  const samples = fc.sample(fc.tuple(any(...RESULTS, 'date', 'dateTime', 'duration'), choices), {
    seed,
    numRuns: 2 * count,
  });
  const expressions = samples.map(([kind, numbers]) => expand(kind, 3, (size) => (numbers.pop() ?? 0) % size));
  return [...new Set(expressions)].slice(0, count);
}
