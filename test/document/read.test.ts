import { describe, expect, it } from 'vitest';
import { MAX_DEPTH, MAX_SIZE } from '../../src/document/limits.ts';
import { readDocument } from '../../src/document/read.ts';
import { catalog, catalogJson, catalogXml, catalogYaml, NAMESPACE, read, textAt, writtenAt } from './support.ts';

const json = catalogJson();
const yaml = catalogYaml();
const xml = catalogXml();
const content = catalog().catalog;

describe('reading', () => {
  it.each([
    ['UTF-8', Buffer.from(json)],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${json}`)],
    ['UTF-16LE', Buffer.from(`\uFEFF${json}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\uFEFF${json}`, 'utf16le').swap16()],
    ['a string with a mark', `\uFEFF${json}`],
  ])('takes %s', (_, input) => {
    expect(read(input)).toMatchObject({ text: json, value: catalog(), model: 'catalog', anomalies: [] });
  });

  it.each([
    [json, 'a.xml', 'json'],
    [json, 'a.yaml', 'json'],
    [xml, 'a.json', 'xml'],
    [yaml, 'a.json', 'yaml'],
    [yaml, undefined, 'yaml'],
    ['{catalog: {uuid: a, metadata: {}}}', 'a.yml', 'yaml'],
    ['{catalog: {uuid: a, metadata: {}}}\n', undefined, undefined],
  ])('lets the content decide the format (%#)', (text, name, format) => {
    expect(readDocument(text, { name }).document?.format).toBe(format);
  });

  it('takes the first model among several keys, and keeps the others', () => {
    const value = { $schema: 's', catalog: content, profile: content };
    expect(read(JSON.stringify(value))).toMatchObject({ model: 'catalog', value });
  });

  it('keeps the declared version as written, and lets an option choose the release', () => {
    expect(read(catalogYaml('', '1.10')).declaredVersion).toBe('1.10');
    expect(read(xml, { oscalVersion: '1.0.4' })).toMatchObject({
      declaredVersion: '1.1.2',
      release: { version: '1.0.4' },
    });
    expect(read('{"catalog": {}}').declaredVersion).toBeUndefined();
  });

  it.each([
    json.replace('"uuid"', '"__proto__": "x", "uuid"'),
    catalogYaml('  __proto__: x'),
    catalogXml('<__proto__>x</__proto__>'),
    xml.replace(' uuid', ' __proto__="x" uuid'),
  ])('takes __proto__ for an ordinary key (%#)', (text) => {
    const document = read(text);
    expect(Object.entries(document.value.catalog)).toContainEqual(['__proto__', 'x']);
    expect(writtenAt(document, '/catalog/__proto__')[0][1]).toMatch(/^"?x"?$/);
  });
});

describe('JSON', () => {
  it('reports a key given twice, however it is spelt, and locates the later one', () => {
    const document = read(json.replace('"title": "T"', '"title" : {"a": 1}, "\\u0074itle": {"b": 2}'));
    expect(document.anomalies).toMatchObject([
      { kind: 'duplicate', pointer: '/catalog/metadata/title', name: 'title' },
    ]);
    expect(textAt(document, document.anomalies[0].first)).toBe('"title"');
    expect(writtenAt(document, '/catalog/metadata/title/a', '/catalog/metadata/title/b')).toEqual([
      ['"\\u0074itle"', '{'],
      ['"b"', '2'],
    ]);
  });

  it('is not misled by quotes and colons in strings', () => {
    expect(read(catalogJson({ a: ': x', b: '"k": 1', 'c\\': 1 })).anomalies).toEqual([]);
    expect(read(catalogJson({ 'c\\': 1, d: 2 }).replace('"d"', '"c\\\\"')).anomalies).toHaveLength(1);
  });

  it('skips long strings and long arrays', () => {
    const document = read(catalogJson({ a: ['"]'.repeat(3e6), Array(1e5).fill('}')], b: 7 }));
    expect(writtenAt(document, '/catalog/b')).toEqual([['"b"', '7']]);
  });
});

describe('files of other kinds', () => {
  it.each([
    '',
    ' \n',
    '{"name": "secret", "version": "1.0.0"}',
    '{"compilerOptions": {}, // secret\n}',
    '["secret"]',
    'secret',
    'profile: secret',
    'profile:\n  name: secret\n  uuid: 1\n  email: x',
    'packages: [secret]\ncatalog:\n  react: ^18',
    'catalog:\n  secret: ^18',
    'kind: secret\nmetadata: {name: a}\n---\nkind: b',
    'a: !Ref secret',
    '{"resolve": ["secret"], "oscal-version": "1.1.2"}',
    '{"$schema": "secret", "properties": {"catalog": {"$ref": "#a"}, "metadata": {"oscal-version": {}}}}',
    '{"reportVersion": 1, "documents": [{"path": "secret", "model": "catalog"}]}',
    '<project xmlns="http://maven.apache.org/POM/4.0.0"><profile>secret</profile></project>',
    '<!DOCTYPE catalog SYSTEM "secret"><catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog"/>',
    '<catalog><book id="secret"/></catalog>',
    `<!DOCTYPE METASCHEMA [<!ENTITY a SYSTEM "secret">]><METASCHEMA><namespace>${NAMESPACE}</namespace></METASCHEMA>`,
    '<metaschema-meta-constraints xmlns="http://csrc.nist.gov/ns/oscal/metaschema/1.0">secret</metaschema-meta-constraints>',
    '<metadata><groupId>secret</groupId></metadata>',
    Buffer.from('secret: caf\xe9', 'latin1'),
    Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]),
  ])('are foreign, and not quoted: %s', (input) => {
    const { unreadable } = readDocument(input);
    expect(unreadable.reason).toBe('foreign');
    expect(unreadable.message + unreadable.help).not.toContain('secret');
  });
});

describe('damaged OSCAL', () => {
  const conflict = (text) => `<<<<<<< HEAD\n${text}\n=======\n${text}\n>>>>>>> other\n`;
  const title = (text) => json.replace('"T"', text);
  it.each([
    ['trailing comma', json.replace('"1.1.2"', '"1.1.2",'), ','],
    ['comments', `// note\n${json}`, '// note'],
    ['smart', json.replaceAll('"', '“'), '“'],
    ['single quotes', title("'T'"), "'T'"],
    ['not in double quotes', title('True'), 'True'],
    ['comma is missing', json.replace('"T",', '"T"'), '"last-modified"'],
    ['colon is missing', json.replace('"catalog":', '"catalog"'), '{'],
    ['follows the end of a string', title('"a "b" c"'), 'b'],
    ['no JSON escape', title('"\\\\a C:\\Users"'), '\\'],
    ['a tab', title('"a\tb"'), '\t'],
    ['not closed on its line', title('"a\nb"'), '"a'],
    ['U+00A0', title('\u00a0"T"'), '\u00a0'],
    ['no value', title(''), ':'],
    ['after the end', `${json}}`, '}'],
    ['ends before', json.slice(0, -4), '}'],
    ['ends before', '{"catalog": {"uu', 'u'],
    ['merge conflict', conflict(json), '<<<<<<< HEAD'],
    ['merge conflict', conflict(xml), '<<<<<<< HEAD'],
    ['merge conflict', catalogYaml(conflict('    version: a')), '<<<<<<< HEAD'],
    ['`Catalog` names no', JSON.stringify({ Catalog: content }), '"Catalog"'],
    ['`ssp` names no', JSON.stringify({ ssp: content }), '"ssp"'],
    ['root key that names the model is missing', JSON.stringify(content), '{'],
    ['wrapped in an array', `[${json}]`, '['],
    ['wrapped in another object', `{"data": ${json}}`, '{'],
    ['Latin-1', Buffer.from(title('"caf\xe9"'), 'latin1'), '\uFFFD'],
    ['UTF-16 without', Buffer.from(json, 'utf16le'), '{'],
    ['tab in indentation', catalogYaml('\tcontrols: []'), '\t'],
    ['holds `: `', catalogYaml('    remarks: Note: this'), ':'],
    ['starts with `@`', catalogYaml('    remarks: @me'), '@'],
    ['starts with `{{`', catalogYaml('    remarks: {{ insert: param, a }}'), '{'],
    ['no anchor', catalogYaml('    remarks: *bold*'), '*bold*'],
    ['inside the value', catalogYaml('  a: &a [*a]'), '*a'],
    ['`!include`', catalogYaml('  a: !include b.yaml'), '!include'],
    ['U+0001', catalogYaml('  a: b\x01'), '\x01'],
    ['does not fit the indentation', catalogYaml('   a: b'), 'a'],
    ['second YAML document', `a: b\n---\n${yaml}`, 'catalog'],
    ['DOCTYPE', `<!DOCTYPE catalog [<!ENTITY a "<b>">]>${xml}`, '<!DOCTYPE'],
    ['no namespace', xml.replace(/xmlns="[^"]*"/, ''), 'catalog'],
    ["not OSCAL's", xml.replace('oscal/1.0', 'oscal/1.1'), 'catalog'],
    ['<Catalog> names no', xml.replaceAll('catalog', 'Catalog'), 'Catalog'],
    ['<catalouge> names no', xml.replaceAll('catalog', 'catalouge'), 'catalouge'],
    ['`&` is not escaped', catalogXml('<!-- & --><a>R&D</a>'), '&'],
    ['`&` is not escaped', catalogXml('<a href="?a&b=c"/><b>;</b>'), '&'],
    ['`&nbsp;`', catalogXml('&#65;&nbsp;'), '&nbsp;'],
    ['`<` is not escaped', catalogXml('a < b'), '<'],
    ['does not match <b>, opened on line 4', catalogXml('<a><b></a>'), '</a>'],
    ['smart', catalogXml('<a b=“c”/>'), '“'],
    ['given twice', catalogXml('<a b="1" b="2"/>'), '<a b="1" b="2"/>'],
    ['very start', `\n<?xml version="1.0"?>${xml}`, '<?xml '],
    ['outside the root', `${xml}\nx`, 'x'],
    ['never closed', catalogXml('<!-- a'), '<!--'],
    ['before <catalog> is closed', xml.replace('</catalog>', ''), '>'],
  ])('names the cause: %s (%#)', (cause, input, written) => {
    const { unreadable } = readDocument(input);
    expect(unreadable).toMatchObject({ reason: 'damaged', message: expect.stringContaining(cause) });
    expect(textAt(unreadable, unreadable.span)).toBe(written);
  });

  it('is explained in the format that its name claims, when the content is unclear', () => {
    for (const [text, name] of [
      [json, 'a.json'],
      [xml, 'a.xml'],
    ]) {
      expect(readDocument(`Done.\n${text}`, { name }).unreadable).toMatchObject({
        reason: 'damaged',
        format: name.slice(2),
      });
    }
  });

  it('is not foreign for having the wrong extension', () => {
    expect(readDocument(catalogYaml('\ta: b'), { name: 'a.xml' }).unreadable).toMatchObject({
      reason: 'damaged',
      format: 'yaml',
    });
  });

  it.each([json, xml, yaml])('is never foreign when cut short after its root (%#)', (text) => {
    for (let end = text.indexOf(text === yaml ? 'uuid: 11' : 'catalog') + 8; end < text.length; end++) {
      expect(readDocument(text.slice(0, end)).unreadable?.reason, text.slice(0, end)).not.toBe('foreign');
    }
  });
});

describe('limits', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  const inJson = (depth) => json.replace('"T"', nested(depth - 3));
  const inYaml = (depth) => catalogYaml(`  a: ${nested(depth - 2)}`);
  const inXml = (depth) => catalogXml('<group>'.repeat(depth / 2 - 1) + '</group>'.repeat(depth / 2 - 1));

  it.each([inJson, inYaml, inXml])('allow nesting up to the limit and no further (%#)', (make) => {
    expect(read(make(MAX_DEPTH)).model).toBe('catalog');
    for (const depth of [MAX_DEPTH + 2, 4e6]) expect(readDocument(make(depth)).unreadable.reason).toBe('limit');
  });

  it('refuse aliases that multiply', () => {
    const levels = Array.from(
      { length: 9 },
      (_, n) => `  a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join(', ')}]\n`,
    );
    const { unreadable } = readDocument(catalogYaml(`  a0: &a0 x\n${levels.join('')}`));
    expect(unreadable).toMatchObject({ reason: 'limit', message: expect.stringContaining('aliases') });
  });

  it('refuse an oversized file without decoding it', () => {
    const bytes = Buffer.alloc(MAX_SIZE + 1);
    bytes.write(json);
    const { unreadable } = readDocument(bytes);
    expect(unreadable).toMatchObject({ reason: 'limit', message: expect.stringContaining('256 MB') });
    expect(unreadable.text.length).toBeLessThan(1e5);
  });
});
