import { describe, expect, it } from 'vitest';
import { keepsDigits, plainDecimal } from '../../src/document/numbers.ts';
import { convertDocument, writeDocument } from '../../src/document/write.ts';
import { valueAt } from '../../src/text/pointer.ts';
import { catalog, catalogJson, catalogXml, catalogYaml, convert, PROSE, proseXml, read, withProse } from './support.ts';

const markupOf = (markdown, version) =>
  /<part name="n">(.*)<\/part>/s
    .exec(convert(read(catalogJson(withProse(markdown), version)), 'xml'))[1]
    .replace(/(?<=^|>)\n +(?=<|$)/g, '');
const markdownOf = (markup) => valueAt(JSON.parse(convert(read(proseXml(markup)), 'json')), PROSE);

describe('markup and Markdown', () => {
  it.each([
    ['<p>a</p><h2>b</h2>', 'a\n\n## b'],
    [
      '<p><em>a</em> <strong>b</strong> H<sub>2</sub> x<sup>2</sup> <q>a <q>b</q></q></p>',
      '*a* **b** H~2~ x^2^ "a "b""',
    ],
    ['<p>* ` ~ ^ " “q” [a] a_b R&amp;D &lt;KEY&gt; C:\\a</p>', '\\* \\` \\~ \\^ \\" “q” [a] a_b R&D <KEY> C:\\a'],
    ['<p>[a](b) _c_ &amp;amp; {{ insert: param, a }}</p>', '[a\\](b) \\_c\\_ \\&amp; \\{{ insert: param, a }}'],
    ['<p>1. a</p><p># b</p><p>- c</p>', '1\\. a\n\n\\# b\n\n\\- c'],
    ['<p><insert type="param" id-ref="_a_"/></p>', '{{ insert: param, _a_ }}'],
    ['<p><a href="a b" title="t">c</a><img alt="d" src="é(1)"/></p>', '[c](<a b> "t")![d](é(1))'],
    ['<p><code>`*</code></p>', '`` `* ``'],
    ['<p><strong>Note:</strong>this</p>', '**Note:**&#116;his'],
    ['<ul><li>a<ol><li>b</li><li>c</li></ol></li></ul><ul><li>d</li></ul>', '* a\n  1. b\n  1. c\n\n- d'],
    ['<ol start="3"><li><p>a</p><p>b</p></li></ol>', '3. a\n\n   b'],
    ['<pre><code class="language-sh"> a\n\n*b*</code></pre>', '```sh\n a\n\n*b*\n```'],
    ['<blockquote><p>a<br/>b</p></blockquote><hr/>', '> a  \n> b\n\n___'],
    [
      '<table><tr><th align="right">a|b</th></tr><tr><td align="right">c<br/>d</td></tr></table>',
      '| a\\|b |\n| ---: |\n| c<br>d |',
    ],
    ['<table><tr><td>a</td></tr></table>', '|  |\n| --- |\n| a |'],
    ['<p><em>a</em><strong>.</strong></p>', '*a*__.__'],
    ['<p/>', ''],
  ])('%s is written both ways', (markup, markdown) => {
    expect(markdownOf(markup)).toBe(markdown);
    expect(markupOf(markdown)).toBe(markup);
  });

  it.each([
    ['<p>a<b> b </b><i>c</i><i>d</i><em/></p>', 'a **b** *cd*'],
    ['<p><code>a<em>b</em></code></p>', '`a`*`b`*'],
  ])('%s is respelt', (markup, markdown) => expect(markdownOf(markup)).toBe(markdown));

  it('leaves marks without a partner, and HTML, as text', () => {
    expect(markupOf('5" or ~7, ~~a~~ <b>x</b>')).toBe('<p>5" or ~7, ~~a~~ &lt;b&gt;x&lt;/b&gt;</p>');
  });

  it('turns breaks that an old release lacks into white space', () => {
    expect(markupOf('* a  \n  b\n\n  c', '1.0.4')).toBe('<ul><li>a\nb\n\nc</li></ul>');
  });
});

describe('converting', () => {
  it('writes XML in the order of the model, without $schema', () => {
    const { uuid, metadata } = catalog().catalog;
    const value = { $schema: 's', catalog: { controls: [{ title: 'a', id: 'c' }], metadata, uuid } };
    expect(writeDocument(value, read(catalogJson()).release, 'xml')).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<catalog xmlns="http://csrc.nist.gov/ns/oscal/1.0" uuid="${uuid}">
  <metadata>
    <title>T</title>
    <last-modified>2024-01-01T00:00:00Z</last-modified>
    <version>1</version>
    <oscal-version>1.1.2</oscal-version>
  </metadata>
  <control id="c">
    <title>a</title>
  </control>
</catalog>
`);
  });

  it.each([
    ['not part of OSCAL', catalogJson({ extra: 1 }), 'xml', '/catalog/extra'],
    ['empty array', catalogJson({ controls: [] }), 'xml', '/catalog/controls'],
    ['number into a string', catalogJson({ uuid: 1 }), 'xml', '/catalog/uuid'],
    ['a string belongs', catalogJson({ uuid: null }), 'xml', '/catalog/uuid'],
    ['U+0001', catalogJson(withProse('a\x01')), 'xml', PROSE],
    ['U+D800', catalogJson({ uuid: '\ud800' }), 'xml', '/catalog/uuid'],
    ['<blockquote>', catalogJson(withProse('> a'), '1.0.4'), 'xml', PROSE],
    ['drops', catalogJson(withProse('| a |\n| - |\n| b | 7 |')), 'xml', PROSE],
    ['levels deep', catalogJson(withProse(`${'*a '.repeat(9999)}${'b* '.repeat(9999)}`)), 'xml', PROSE],
    ['twice', catalogYaml('  uuid: b'), 'json', '/catalog/uuid'],
    ['would become 1.1: put it in quotes', catalogYaml('    version: 1.10'), 'json', '/catalog/metadata/version'],
    ['would become', catalogYaml('  a: 12345678901234567891'), 'json', '/catalog/a'],
    ['not finite', catalogYaml('  a: .inf'), 'json', '/catalog/a'],
    ['no JSON form', catalogXml('<extra><a/></extra>'), 'json', '/catalog/extra'],
    ['no <blink>', proseXml('<p><blink>a</blink></p>'), 'json', PROSE],
    ['Markdown cannot express', proseXml('<pre><b>a</b></pre>'), 'yaml', PROSE],
  ])('refuses with "%s"', (problem, text, format, pointer) => {
    expect(convertDocument(read(text), format)).toEqual({
      losses: [{ pointer, problem: expect.stringContaining(problem) }],
    });
  });

  it('carries what the target can hold, valid or not', () => {
    const document = read(catalogJson({ extra: [null, {}], controls: [] }));
    expect(read(convert(document, 'yaml')).value).toEqual(document.value);
    expect(read(convert(read(catalogXml('<back-matter/><control id="a b"/>')), 'xml')).anomalies).toEqual([]);
  });

  it('keeps numbers exactly', () => {
    expect([1e21, -1.5e-7, 0.5].map(plainDecimal)).toEqual(['1000000000000000000000', '-0.00000015', '0.5']);
    expect(['+0.50', '5e-1', '0.50000000000000000001'].map((written) => keepsDigits(written, 0.5))).toEqual([
      true,
      true,
      false,
    ]);
  });
});
