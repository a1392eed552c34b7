import fc from 'fast-check';
import { parseTree } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { readDocument } from '../../src/document/read.ts';
import { convertDocument, writeDocument } from '../../src/document/write.ts';
import { validate } from '../../src/index.ts';
import { childPointer, valueAt } from '../../src/text/pointer.ts';
import {
  catalog,
  catalogJson,
  convert,
  entriesOf,
  FORMATS,
  PROSE,
  proseXml,
  read,
  textAt,
  withProse,
} from './support.ts';

const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 7, numRuns: numRuns * SCALE });
const from = (parts, maxLength) => fc.array(fc.constantFrom(...parts), { maxLength }).map((chosen) => chosen.join(''));
const { release } = read(catalogJson());

const AWKWARD = [
  'yes',
  'No',
  'null',
  '~',
  '1.10',
  '0o7',
  '010',
  '1_0',
  '1:30',
  '1e3',
  '2024-01-01',
  '<<',
  '=',
  '__proto__',
  '.inf',
];
const text = fc.oneof(fc.constantFrom(...AWKWARD), from(Array.from('ab1 "\'\\:,#-/~{}[]<&\n\r\té😀\u0085\u2028'), 6));
const { anyValue } = fc.letrec((tie) => ({
  anyValue: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(text, fc.boolean(), fc.constant(null), fc.integer(), fc.constantFrom(0.5, 1e21, 1e-7)),
    fc.array(tie('anyValue'), { maxLength: 4 }),
    fc.array(fc.tuple(text, tie('anyValue')), { maxLength: 4 }).map(Object.fromEntries),
  ),
}));

/** JSON as a person might type it: keys come twice, look like numbers, or hold what could pass for punctuation. */
const { typedJson } = fc.letrec((tie) => ({
  typedJson: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom('1', 'null', '":"', '"{"', '"\\" :"', '"\\\\"'),
    fc.array(tie('typedJson'), { maxLength: 3 }).map((items) => `[ ${items.join(', ')}]`),
    fc
      .array(fc.tuple(fc.constantFrom('a', '\\u0061', '2', '1', '{', '\\"'), tie('typedJson')), { maxLength: 4 })
      .map((members) => `{ ${members.map(([key, value]) => `"${key}" :${String(value)}`).join(',\n')}}`),
  ),
}));

/** Where another parser finds each value. Of members with one name, the last counts. */
function offsetsOf({ type, offset, children = [] }, pointer = '') {
  const members = new Map(
    children.map((child, at) => (type === 'object' ? [child.children[0].value, child.children[1]] : [at, child])),
  );
  return [[pointer, offset], ...[...members].flatMap(([step, node]) => offsetsOf(node, childPointer(pointer, step)))];
}

describe('any value', () => {
  it('is found in typed JSON where another parser finds it', () => {
    holds(500, typedJson, typedJson, fc.nat(2), (first, second, stride) => {
      const document = read(catalogJson({ extra: '@' }).replace('"@"', `[${first}, ${second}]`));
      const expected = offsetsOf(parseTree(document.text)).filter((_, position) => position % (stride + 1) === 0);
      const found = document.locate(expected.map(([pointer]) => pointer));
      expect(found.map(({ value }) => value.start)).toEqual(expected.map(([, offset]) => offset));
    });
  });

  it('is found where it is written in JSON', () => {
    holds(300, anyValue, fc.constantFrom(0, 2, '\t'), fc.nat(3), (extra, indent, stride) => {
      const document = read(JSON.stringify(catalog({ extra }), undefined, indent));
      const entries = [...entriesOf(document.value)].filter((_, position) => position % (stride + 1) === 0).reverse();
      const found = document.locate(entries.map(([pointer]) => pointer)).map(({ value }) => textAt(document, value));
      expect(found).toEqual(entries.map(([, value]) => JSON.stringify(value).replace(/^([[{]).*/s, '$1')));
      expect(document.anomalies).toEqual([]);
    });
  });

  it('is written as YAML that 1.1 and 1.2 read alike, and is found there', () => {
    holds(300, anyValue, (extra) => {
      const value = catalog({ extra });
      const document = read(writeDocument(value, release, 'yaml'));
      for (const got of [document.value, parse(document.text), parse(document.text, { version: '1.1' })]) {
        expect(JSON.stringify(got)).toBe(JSON.stringify(value));
      }
      const scalars = [...entriesOf(value)].filter(([, item]) => item !== Object(item) && !String(item).includes('\n'));
      const found = document
        .locate(scalars.map(([pointer]) => pointer))
        .map((place) => parse(textAt(document, place.value)));
      expect(found).toEqual(scalars.map(([, item]) => item));
    });
  });

  it('goes into XML whole, or is refused', () => {
    holds(500, text, fc.oneof(text, anyValue), (name, value) => {
      const document = read(catalogJson({ controls: [{ id: name, params: [{ values: [value] }] }] }));
      const result = convertDocument(document, 'xml');
      expect('text' in result).toBe(typeof value === 'string');
      if (result.text) expect(read(result.text).value).toEqual(document.value);
    });
  });
});

describe('any title', () => {
  const marks = [' ', '\t', '\r', '\u00a0', '&#32;', '&#10;', '*', '`', '"', '[]()', '<br>', '\\', 'a'];

  it('that is valid in JSON is valid in XML', () => {
    holds(300, from(marks, 4), (title) => {
      const json = catalogJson({ controls: [{ id: 'c', title }] }, '1.2.1');
      const { text: xml } = convertDocument(read(json), 'xml');
      if (xml) expect(validate(xml).summary).toEqual(validate(json).summary);
    });
  });
});

describe('any damage', () => {
  const sound = read(catalogJson(withProse('a *b*\n\n* c')));
  const bits = [
    '',
    '"',
    '<',
    '>',
    '&',
    '{',
    '}',
    '[',
    ',',
    ':',
    '\n',
    '\t',
    '- ',
    '*a',
    '&a ',
    '\\',
    '<a>',
    '<p/>',
    '<!--',
    '\0',
    '? ',
    '---',
  ];
  const edits = fc.array(fc.tuple(fc.nat(600), fc.nat(3), fc.constantFrom(...bits)), { minLength: 1, maxLength: 2 });

  it.each(FORMATS)('to %s gives a document or a located message', (format) => {
    const original = convert(sound, format);
    holds(1000, edits, (changes) => {
      const damaged = changes.reduce(
        (all, [at, cut, bit]) => all.slice(0, at % all.length) + bit + all.slice((at % all.length) + cut),
        original,
      );
      const { document, unreadable } = readDocument(damaged, { name: `a.${format}` });
      const places = document?.locate([...entriesOf(document.value)].map(([pointer]) => pointer)) ?? [];
      const spans = document
        ? [...places.map(({ value }) => value), ...document.anomalies.map(({ span }) => span)]
        : [unreadable.span];
      expect(spans.filter(({ start, end }) => !(start >= 0 && start <= end && end <= damaged.length))).toEqual([]);
      if (document) for (const target of FORMATS) convertDocument(document, target);
    });
  });
});

describe('any prose', () => {
  const words = from(
    [
      'a',
      'bc',
      ' ',
      ' ',
      '1.',
      '.',
      ...'*_`~^"\\[]()!#-|=:+'.split(''),
      '&gt;',
      '&amp;',
      '&lt;',
      '&amp;lt;',
      '{{',
      'é',
    ],
    5,
  );
  const wrap = (names: string[], inside) =>
    fc
      .tuple(fc.constantFrom(...names), inside)
      .map(([tag, content]) => `<${tag}>${String(content)}</${tag.split(' ')[0]}>`);
  const several = (item, minLength = 0) => fc.array(item, { minLength, maxLength: 3 }).map((items) => items.join(''));
  const leaf = fc.constantFrom('<br/>', '<insert type="param" id-ref="a_1"/>', '<img src="a" alt="[b"/>');
  const styles = ['em', 'b', 'code', 'sub', 'sup', 'q'];
  const flat = several(fc.oneof(words, words, leaf, wrap([...styles, 'a href="a)"'], words)));
  const nested = several(fc.oneof(words, wrap(styles, flat)));
  const blocksOf = (inline) =>
    fc.letrec((tie) => ({
      blocks: several(
        fc.oneof(
          { maxDepth: 2 },
          wrap(['p', 'p', 'h2'], inline),
          wrap(['pre'], words),
          wrap(['ul', 'ol'], several(wrap(['li'], fc.oneof(inline, tie('items'))), 1)),
          wrap(['table'], several(wrap(['tr'], several(wrap(['td', 'th'], inline), 1)), 1)),
          wrap(['blockquote'], tie('blocks')),
        ),
        1,
      ),
      items: fc.tuple(inline, wrap(['ul', 'ol'], several(wrap(['li'], inline), 1))).map((parts) => parts.join('')),
    })).blocks;
  const letters = (xml) => xml.replace(/<[^>]*>|&\w+;|[^\p{L}\d]/gu, '');

  it('in markup without nested styles always converts', () => {
    holds(600, blocksOf(flat), (markup) => {
      const document = read(proseXml(markup));
      expect(document.anomalies).toEqual([]);
      const back = convert(read(convert(document, 'json')), 'xml');
      expect(letters(/<part name="n">(.*)<\/part>/s.exec(back)[1])).toBe(letters(markup));
    });
  });

  it('in markup with nested styles converts whole, or is refused', () => {
    let refused = 0;
    holds(400, wrap(['p'], nested), (markup) => {
      const result = convertDocument(read(proseXml(markup)), 'xml');
      if (result.losses) refused++;
      else expect(letters(/<part name="n">(.*)<\/part>/s.exec(result.text)[1])).toBe(letters(markup));
    });
    expect(refused).toBeLessThan(20 * SCALE);
  });

  it('in Markdown gives valid XML, and is settled after one trip', () => {
    const markdown = from(
      [
        'a',
        'b c',
        ' ',
        '\n',
        '\n\n',
        '  \n',
        '* ',
        '1. ',
        '# ',
        '> ',
        '    ',
        '```',
        '**',
        ...'*_`~^"\\[]<&|-'.split(''),
        '](u)',
        '<br>',
        '{{ insert: param, a }}',
      ],
      12,
    );
    holds(1000, markdown, (prose) => {
      const first = convertDocument(read(catalogJson(withProse(prose))), 'xml');
      fc.pre('text' in first);
      const once = read(first.text);
      expect(once.anomalies).toEqual([]);
      const second = convertDocument(once, 'xml');
      fc.pre('text' in second);
      expect(valueAt(read(second.text).value, PROSE)).toBe(valueAt(once.value, PROSE));
    });
  });
});
