import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { memberAt } from '../../src/document/member-at.ts';
import { readDocument } from '../../src/document/read.ts';
import { convertDocument } from '../../src/document/write.ts';
import { isObject } from '../../src/text/json.ts';
import { describeWithShared, publishedDocuments, shared } from '../support/shared.ts';
import { convert, entriesOf, read, textAt } from './support.ts';

const open = (file) => read(readFileSync(file), { name: file });

function* differences(left, right, pointer = '') {
  if (left === right) return;
  if (left !== Object(left) || right !== Object(right)) return yield { pointer, left, right };
  for (const key of new Set([...Object.keys(left), ...Object.keys(right)]))
    yield* differences(left[key], right[key], `${pointer}/${key}`);
}

/** Whether every name and JSON type is the model's: all that XML needs in order to hold a value. */
function hasShape(value, definition, valueType) {
  const fits = (item, member) =>
    member.isObject ? hasShape(item, member.definition, member.jsonType) : typeof item === member.jsonType;
  return (
    isObject(value) &&
    Object.entries(value).every(([key, item]) => {
      const member = definition.byJsonName.get(key);
      if (!member) return key === '$schema' || (key === definition.valueKey && typeof item === valueType);
      if (!member.repeats || (member.loneInJson && isObject(item))) return fits(item, member);
      return Array.isArray(item) && item.length > 0 && item.every((one) => fits(one, member));
    })
  );
}

/** XML cannot tell one mapping from an array of one, and has no `$schema`. */
function asXmlHoldsIt(original) {
  const value = { ...original, $schema: undefined };
  const collection = value['mapping-collection'];
  return collection?.mappings?.length === 1
    ? { 'mapping-collection': { ...collection, mappings: collection.mappings[0] } }
    : value;
}

describeWithShared('the published documents', () => {
  it("convert from NIST's XML to NIST's JSON", () => {
    const twins = publishedDocuments()
      .filter(({ path, format }) => format === 'xml' && path.startsWith('usnistgov/oscal-content/'))
      .map(({ file }) => [
        file,
        ['.json', '-min.json'].map((end) => file.replace('/xml/', '/json/').replace('.xml', end)).find(existsSync),
      ])
      .filter(([, twin]) => twin);
    expect(twins).toHaveLength(22);
    const squeezed = (text) => text?.replace(/\s+/g, '');
    for (const [file, twin] of twins) {
      const found = [...differences(JSON.parse(convert(open(file), 'json')), open(twin).value)];
      expect(
        found.filter(({ left, right }) => squeezed(left) !== squeezed(right)),
        file,
      ).toEqual([]);
    }
  });

  it('are read as what they are, and survive each format unless misshapen', () => {
    const words = (text) => text.replace(/&#?\w+;|<br ?\/?>|\d+[.)](?!\S)|[^\p{L}\p{N}]/gu, '');
    let carried = 0;
    for (const { file, model, format, oscalVersion } of publishedDocuments()) {
      const document = open(file);
      expect([document.model, document.format, document.declaredVersion ?? null]).toEqual([
        model,
        format,
        oscalVersion,
      ]);
      const asXml = convertDocument(document, 'xml');
      expect('text' in asXml, file).toBe(
        hasShape(document.value, document.release.document) && document.anomalies.length === 0,
      );
      if (asXml.losses) continue;
      carried++;
      for (const other of ['json', 'yaml'].filter((name) => name !== format)) {
        expect([...differences(read(convert(document, other)).value, document.value)], file).toEqual([]);
      }
      const once = read(asXml.text);
      expect(once.anomalies, file).toEqual([]);
      const changed = [...differences(asXmlHoldsIt(document.value), once.value)];
      const isRespelt = ({ pointer, left, right }) =>
        memberAt(document.release, pointer).datatype.startsWith('markup') &&
        words(right.replace(/\[([^\]]*)\]\(\1\)/g, '$1')) === words(left.replace(/\[([^\]]*)\]\(\1\)/g, '$1'));
      expect(
        changed.filter((change) => !isRespelt(change)),
        file,
      ).toEqual([]);
      if (changed.length > 0) expect([...differences(read(convert(once, 'xml')).value, once.value)], file).toEqual([]);
    }
    expect(carried).toBeGreaterThan(480);
  });

  it('hold each plain value where it is located, in every format', () => {
    for (const { file } of publishedDocuments().filter(({ path }) =>
      path.startsWith('usnistgov/oscal-content/examples/'),
    )) {
      const document = open(file);
      const plain = [...entriesOf(document.value)].filter(
        ([pointer, value]) => value !== Object(value) && /^[\w.:-]+$/.test(value) && !pointer.endsWith('/prose'),
      );
      const places = document.locate(plain.map(([pointer]) => pointer));
      expect(
        plain.filter(([, value], position) => !textAt(document, places[position].value).includes(value)),
        file,
      ).toEqual([]);
    }
  });

  it("do not include NIST's modules and schemas", () => {
    const files = readdirSync(shared('nist'), { recursive: true }).filter(
      (path) => /v1\.(?:0\.4|2\.\d).*\.(?:xml|xsd|json)$/.test(path) && !path.includes('profile-resolution'),
    );
    expect(files.length).toBeGreaterThan(50);
    expect(
      files.filter(
        (name) => readDocument(readFileSync(join(shared('nist'), name)), { name }).unreadable?.reason !== 'foreign',
      ),
    ).toEqual([]);
  });
});
