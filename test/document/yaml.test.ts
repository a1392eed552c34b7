import { dump } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { writeDocument } from '../../src/document/write.ts';
import { catalog, catalogYaml, read, textAt, writtenAt } from './support.ts';

describe('YAML', () => {
  it.each([
    ['1.10', 1.1],
    ['"1.10"', '1.10'],
    ['!!str 1.10', '1.10'],
    ['!!int "7"', 7],
    ['! 7', '7'],
    ['~', null],
    ['', null],
    ['yes', 'yes'],
    ['True', true],
    ['2024-01-01T00:00:00Z', '2024-01-01T00:00:00Z'],
    ['!!timestamp 2024-01-01', '2024-01-01'],
    ['>-\n    a\n    b', 'a b'],
  ])('types %j by the core schema', (written, value) => {
    expect(read(catalogYaml(`  a: ${written}`)).value.catalog.a).toBe(value);
  });

  it('allows document markers around the one document', () => {
    expect(read(`%YAML 1.2\n---\n${catalogYaml()}---\n# end\n`).model).toBe('catalog');
  });

  it('copies what an alias stands for, and locates it at the anchor', () => {
    const document = read(catalogYaml('  a: &x {k: 1.10}\n  b: *x\n  c: &x new\n  d: *x'));
    const { a, b, d } = document.value.catalog;
    expect([b, d]).toEqual([a, 'new']);
    expect(b).not.toBe(a);
    expect(writtenAt(document, '/catalog/b', '/catalog/b/k', '/catalog/d')).toEqual([
      ['b', '*x'],
      ['k', '1.10'],
      ['d', 'new'],
    ]);
  });

  it('merges with own keys first, then earlier sources', () => {
    const document = read(
      catalogYaml('  a: &a {p: 1, q: 1, r: 1}\n  b: &b {q: 2, s: 2}\n  c: {p: 3, <<: [*a, *b], r: 3, "<<": 4}'),
    );
    expect(document.value.catalog.c).toEqual({ p: 3, q: 1, r: 3, s: 2, '<<': 4 });
    expect(document.anomalies).toEqual([]);
    expect(
      writtenAt(document, ...['p', 'q', 'r', 's'].map((key) => `/catalog/c/${key}`)).map(([, value]) => value),
    ).toEqual(['3', '1', '3', '2']);
  });

  it('reports a duplicate once, though it is aliased', () => {
    const document = read(catalogYaml('  a: &a\n    k: 1\n    "k": 2\n  b: *a'));
    expect(
      document.anomalies.map(({ pointer, span, first }) => [pointer, textAt(document, span), textAt(document, first)]),
    ).toEqual([['/catalog/a/k', '"k"', 'k']]);
    expect(writtenAt(document, '/catalog/b/k')).toEqual([['"k"', '2']]);
  });

  it('locates collections, blocks and empty values', () => {
    const document = read(catalogYaml('  a:\n    - k: |\n        text\n\n      e:\n    -\n    -\n'));
    const pointers = ['', '/0', '/0/k', '/0/e', '/0/none'].map((rest) => `/catalog/a${rest}`);
    expect(writtenAt(document, ...pointers)).toEqual([
      ['a', '-'],
      [undefined, 'k'],
      ['k', 'text'],
      ['e', 'e'],
      [undefined, 'k'],
    ]);
    expect(
      document.locate(['/catalog/a/1', '/catalog/a/2']).map(({ value }) => document.text.length - value.start),
    ).toEqual([8, 2]);
  });
});

describe('writing YAML', () => {
  const { release } = read(catalogYaml());
  const written = (extra) => writeDocument(catalog({ extra }), release, 'yaml');

  it('keeps a text of any length, as a value or a key', () => {
    const diagram = 'QUJD'.repeat(800_000);
    const prose = `"a": \\ é😀\u0085\u2028\ufeff\n${'word '.repeat(600_000)}\n\n`;
    const likePlaceholder = `"${'long-text'.padEnd(1030, 'x')}`;
    const extra = [likePlaceholder, diagram, { prose, [diagram]: 1 }];
    expect(read(written(extra)).value.catalog.extra).toEqual(extra);
  });

  it('lays out a large document as it does a small one', () => {
    const awkward = [' indented\nlines', 'kept\n\n', { 'a: b': [[], {}], ['k'.repeat(1100)]: [null] }];
    const many = Array(11_000).fill(1);
    const extra = [...awkward, [many, ...awkward], { many, awkward }, 'last'];
    expect(written(extra)).toBe(dump(catalog({ extra }), { noRefs: true, lineWidth: -1 }));
  });
});
