import { describe, expect, it } from 'vitest';
import { memberAt } from '../../src/document/member-at.ts';
import { extentsAt } from '../../src/document/xml/locate.ts';
import { writeXmlMember } from '../../src/document/xml/write.ts';
import { valueAt } from '../../src/text/pointer.ts';
import { catalog, catalogXml, NAMESPACE, PROSE, proseXml, read, textAt, writtenAt } from './support.ts';

const control = (inside, attributes = 'id="c"') => read(catalogXml(`<control ${attributes}>${inside}</control>`));
const C = '/catalog/controls/0';
const summary = (document) =>
  document.anomalies.map(({ kind, pointer, span }) => [kind, pointer, textAt(document, span)]);
const rooted = (model, inside, version) =>
  read(
    `<${model} xmlns="${NAMESPACE}"><metadata><oscal-version>${version}</oscal-version></metadata>${inside}</${model}>`,
  );

describe('XML', () => {
  it('reads prefixes, CDATA and comments, and ignores xsi', () => {
    const text = catalogXml()
      .replace(/<(\/?)/g, '<$1o:')
      .replace('xmlns=', 'xmlns:s="http://www.w3.org/2001/XMLSchema-instance" s:schemaLocation="a b" xmlns:o=')
      .replace('>1<', '><!-- a --><![CDATA[1]]><?pi?><');
    const document = read(text);
    expect([document.value, document.anomalies]).toEqual([catalog(), []]);
  });

  it.each([
    [' +080 ', 80],
    ['-1', -1],
    ['8.0', '8.0'],
    ['0x50', '0x50'],
    ['', ''],
  ])('reads the integer %j', (written, value) => {
    const document = rooted(
      'component-definition',
      `<component><protocol><port-range start="${written}"/></protocol></component>`,
      '1.1.2',
    );
    expect(valueAt(document.value, '/component-definition/components/0/protocols/0/port-ranges/0/start')).toBe(value);
  });

  it('treats white space by datatype', () => {
    const { value } = control('<title>\n a\n b </title><link href=" #a "/>', 'id=" c"');
    expect(valueAt(value, C)).toEqual({ id: ' c', title: 'a b', links: [{ href: '#a' }] });
  });

  it('reads wrappers, values with flags and the lone group', () => {
    const metadata = (inside) => read(catalogXml('', '1.1.2', inside)).value.catalog.metadata;
    expect(metadata('<revisions><revision><version>0</version></revision></revisions>').revisions).toEqual([
      { version: '0' },
    ]);
    expect(metadata('<revisions/>')).not.toHaveProperty('revisions');
    expect(metadata('<document-id>a</document-id>')['document-ids']).toEqual([{ identifier: 'a' }]);
    const mappings = (count) =>
      rooted('mapping-collection', '<mapping/>'.repeat(count), '1.2.1').value['mapping-collection'].mappings;
    expect([mappings(1), mappings(2)]).toEqual([{}, [{}, {}]]);
  });

  it('keeps unknown names for the checks, and locates everything', () => {
    const document = control(
      '<title> C </title><titel>x</titel><prop name = \'a\' value=""/><prop name="b"/>',
      'id="c" clas="k"',
    );
    expect(document.anomalies).toEqual([]);
    expect(Object.keys(valueAt(document.value, C))).toEqual(['id', 'clas', 'title', 'titel', 'props']);
    expect(
      writtenAt(
        document,
        ...['/clas', '/title', '/titel', '/props', '/props/0/name', '/props/1/value'].map((rest) => C + rest),
      ),
    ).toEqual([
      ['clas', 'k'],
      ['title', 'C'],
      ['titel', 'x'],
      ['prop', '<prop'],
      ['name', 'a'],
      ['prop', '<prop'],
    ]);
  });

  it('keeps the last of an element that may appear once', () => {
    const document = control('<title>A</title><prop/><title>B</title><title>C</title>');
    expect(summary(document)).toEqual(Array(2).fill(['duplicate', `${C}/title`, 'title']));
    expect(writtenAt(document, `${C}/title`)).toEqual([['title', 'C']]);
  });

  it.each([
    ['<prop/><prop/><link/><title/>', [['title', 'before', 'prop']]],
    ['<part/><title/><prop/><link/>', [['part', 'after', 'link']]],
    ['<title/><link/><prop/>', [['prop', 'before', 'link']]],
    ['<part><p/><p/><title/></part>', [['title', 'before', 'p']]],
    ['<param><value/><select/><value/></param>', []],
  ])('moves as few elements as it can in %s', (inside, moves) => {
    expect(control(inside).anomalies.map(({ name, belongs, neighbour }) => [name, belongs, neighbour])).toEqual(moves);
  });

  it.each([
    ['<id>c</id>', '', '/id', 'c', 'id'],
    ['', 'title="T"', '/title', 'T', 'title'],
    ['<props name="a"/>', '', '/props/0', { name: 'a' }, 'props'],
    ['<props><prop name="a"/></props>', '', '/props', [{ name: 'a' }], 'props'],
    ['<prop name="a"> v </prop>', '', '/props/0/value', 'v', 'v'],
    ['<part><prose><p>a</p></prose></part>', '', '/parts/0/prose', 'a', 'prose'],
    ['<part><prose>a</prose></part>', '', '/parts/0/prose', 'a', 'prose'],
    ['<part xmlns=""><title>a</title></part>', '', '/parts/0', { title: 'a' }, 'part'],
    ['<!-- a --> stray\n text', '', '', {}, 'stray'],
    ['<x:title xmlns:x="urn:x"/>', '', '', {}, 'x:title'],
    ['', 'xml:lang="en"', '', {}, 'xml:lang'],
    ['<title id="a">T</title>', '', '/title', 'T', 'id'],
    ['<param><value>a<b>b</b></value></param>', '', '/params/0/values/0', 'ab', 'b'],
  ])('reports what has no place, and recovers what is sure: %s %s', (inside, attributes, pointer, value, written) => {
    const document = control(inside, attributes);
    expect(summary(document)).toEqual([['misplaced', C + pointer, written]]);
    expect(valueAt(document.value, C + pointer)).toEqual(value);
  });

  it.each([
    ['<p>Do <blink>it</blink>.</p>', 'blink', 'Do it.'],
    ['Bare <em>text</em> here', 'Bare', 'Bare *text* here'],
    ['<div><p>a</p><p>b</p></div>', 'div', 'a\n\nb'],
    ['<p>a<p>b</p></p>', 'p', 'a b'],
    ['<p class="x">a</p>', 'class', 'a'],
    ['<ul>a</ul>', 'a', '* a'],
    ['<ul/>', 'ul', ''],
    ['<table><tbody><tr><th>a</th></tr></tbody></table>', 'tbody', '| a |\n| --- |'],
    ['<p><insert type="param" id-ref="#a"/></p>', 'id-ref', '{{ insert: param, #a }}'],
    ['<p><insert param-id="a"/></p>', 'param-id', '{{ insert: ,  }}'],
    ['<p xmlns="http://www.w3.org/1999/xhtml"><b>a</b></p>', 'p', '**a**'],
  ])('reports the markup %s once, and keeps its text', (markup, written, markdown) => {
    const document = read(proseXml(markup));
    expect(summary(document)).toEqual([['markup', PROSE, written]]);
    expect(valueAt(document.value, PROSE)).toBe(markdown);
  });

  it("takes empty elements as NIST's schema does", () => {
    const count = (inside) => rooted('profile', inside, '1.1.2').anomalies.length;
    const resource = (inside) => `<back-matter><resource>${inside}</resource></back-matter>`;
    expect([resource('<remarks/>'), resource('<description/>')].map(count)).toEqual([0, 1]);
    expect(['<merge> </merge>', '<merge><flat> </flat></merge>'].map(count)).toEqual([0, 1]);
  });

  it('judges markup by the release', () => {
    const counts = (markup) =>
      ['1.0.4', '1.0.5', '1.0.6'].map((version) => read(proseXml(markup, version)).anomalies.length);
    expect(counts('<p>a<br/>b</p>')).toEqual([1, 1, 0]);
    expect(counts('<p><img src="a"/></p>')).toEqual([1, 0, 0]);
    expect(counts('<table><tr/></table>')).toEqual([0, 1, 1]);
  });

  it('gives the extent of a member, and writes one as a fragment', () => {
    const document = control('<prop name="a"/><prop name="b"></prop><part><p>a</p><p>b</p></part>');
    const extents = (pointer) => extentsAt(document.text, document.root, pointer).map((span) => textAt(document, span));
    expect([`${C}/props/1`, `${C}/props/1/name`, `${C}/props`, PROSE, `${C}/none`].map(extents)).toEqual([
      ['<prop name="b"></prop>'],
      ['name="b"'],
      ['<prop name="a"/>', '<prop name="b"></prop>'],
      ['<p>a</p>', '<p>b</p>'],
      [],
    ]);
    const fragment = (pointer, value) =>
      writeXmlMember(memberAt(document.release, pointer), value, document.release, '\t', { indent: '\t', prefix: 'o:' })
        .text;
    expect(fragment(`${C}/id`, 'a"')).toBe('id="a&quot;"');
    expect(fragment(`${C}/parts/-`, { name: 'n', prose: 'a' })).toBe(
      '<o:part name="n">\n\t\t<o:p>a</o:p>\n\t</o:part>',
    );
  });
});
