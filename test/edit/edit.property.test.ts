import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { describe, expect, it } from 'vitest';
import { editText } from '../../src/edit/edit.ts';
import { make } from '../support/documents.mjs';
import { asXml, asYaml, read, sitesOf, withXmlComments, withYamlComments } from './support.ts';

const RUNS = { seed: 6902, numRuns: Number(process.env.PATCH_RUNS ?? 120) };
const text = fc.oneof(
  fc.string(),
  fc.constantFrom('a\nb', ' a\n b\n', 'a\n\n', '# x', '1.10', 'no', 'a: b', '- a', '', 'é😀'),
);
const json = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(text, fc.integer(), fc.boolean(), fc.constant(null)),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b c', '1', '#', 'id'), tie('value'), { maxKeys: 3, noNullPrototype: true }),
  ),
})).value;
const steps = (values) => fc.array(fc.tuple(fc.nat(6), fc.nat(), fc.nat(), values), { minLength: 1, maxLength: 8 });

/** Makes random choices into a patch that applies, and gives what another implementation makes of it. */
function patchFrom(start, choices, choose) {
  const expected = structuredClone(start);
  const patch: object[] = [];
  for (const [kind, first, second, value] of choices) {
    const sites = sitesOf(expected).filter(
      ({ path }) => !/^\/[^/]+\/(?:uuid|metadata(?:\/oscal-version)?)$/.test(path),
    );
    const operation = choose(
      kind,
      sites[first % sites.length],
      (test) => sites.filter(test).at(second % sites.filter(test).length),
      value,
    );
    if (!operation || jsonPatch.validate([operation], expected)) continue;
    jsonPatch.applyPatch(expected, [structuredClone(operation)]);
    patch.push(operation);
  }
  return { patch: patch as [], expected };
}

function anyOperation(kind, { path, value: old }, pick, value) {
  const other = pick(
    (site) => !site.path.startsWith(path) && !path.startsWith(site.path) && !/\/\d+\//.test(site.path),
  );
  return [
    { op: 'remove', path },
    { op: 'replace', path, value },
    { op: 'add', path: path.replace(/[a-z][^/]*$/, 'new'), value },
    { op: 'replace', path, value: [structuredClone(old)] },
    { op: 'move', from: path, path: other?.path ?? path },
    { op: 'move', from: path, path: path.replace(/\d+$/, '0').replace(/[a-z]$/, 'X') },
    { op: 'copy', from: other?.path ?? path, path },
  ][kind];
}

/** XML holds only what the model has a place for. */
function modelOperation(kind, { path, value: old, isItem }, pick, value) {
  const shape = (pointer) => pointer.replaceAll(/\d+/g, '');
  const twin = pick((site) => shape(site.path) === shape(path));
  return [
    { op: 'remove', path },
    typeof old === 'string' && { op: 'replace', path, value },
    { op: 'add', path, value: structuredClone(twin.value) },
    isItem && { op: 'add', path: path.replace(/\d+$/, '-'), value: structuredClone(twin.value) },
    { op: 'move', from: twin.path, path },
    /(?:controls|components|parts)\/\d+$/.test(path) && {
      op: 'add',
      path: `${path}/props`,
      value: [{ name: 'n', value }],
    },
    { op: 'copy', from: twin.path, path },
  ][kind];
}

const withoutEmptyArrays = (value) =>
  JSON.parse(JSON.stringify(value, (_, each) => (Array.isArray(each) && each.length === 0 ? undefined : each)));

function aliased(value) {
  const shared = new Map();
  const share = (_, each) => shared.get(JSON.stringify(each)) ?? (shared.set(JSON.stringify(each), each), each);
  return asYaml(JSON.parse(JSON.stringify(value), share), { noRefs: false });
}

const STYLES = {
  'indented JSON': (value) => JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n'),
  'minified JSON': (value) => JSON.stringify(value),
  'YAML with comments': (value) => withYamlComments(asYaml(value)),
  'YAML with folded text and CRLF': (value) =>
    asYaml(value, { seqNoIndent: true, lineWidth: 20 }).replaceAll('\n', '\r\n'),
  'YAML in flow style': (value) => asYaml(value, { flowLevel: 3, indent: 4 }).trimEnd(),
  'YAML with aliases': aliased,
};
const XML_STYLES = {
  'XML with comments': (value) => withXmlComments(asXml(value)),
  'minified XML': (value) => asXml(value).replaceAll(/>\s+</g, '><'),
  'XML with a prefix and CRLF': (value) =>
    asXml(value)
      .replaceAll(/<(\/?)(?=\w)/g, '<$1o:')
      .replace('xmlns', 'xmlns:o')
      .replaceAll('\n', '\r\n'),
};

describe('a random patch gives the value that fast-json-patch gives', () => {
  const kinds = fc.constantFrom('catalog', 'ssp');

  it.each(Object.entries(STYLES))('in %s', (_, write) => {
    const property = fc.property(kinds, steps(json), (kind, choices) => {
      const source = read(write(make(kind)));
      const { patch, expected } = patchFrom(source.value, choices, anyOperation);
      const edited = editText(source, patch);
      expect(read(edited).value).toEqual(expected);
      expect(source.value).toEqual(make(kind));
      if (source.text.includes('\r\n')) expect(edited).not.toMatch(/[^\r]\n/);
    });
    fc.assert(property, RUNS);
  });

  it.each(Object.entries(XML_STYLES))('in %s', (_, write) => {
    const property = fc.property(kinds, steps(fc.constantFrom('a', 'b & c', "d's")), (kind, choices) => {
      const source = read(write(make(kind)));
      const { patch, expected } = patchFrom(source.value, choices, modelOperation);
      fc.pre(!sitesOf(expected).some(({ path, value }) => /system-ids\/\d+$/.test(path) && !('id' in value)));
      const edited = read(editText(source, patch));
      expect(edited.value).toEqual(withoutEmptyArrays(expected));
      expect(edited.anomalies).toEqual([]);
    });
    fc.assert(property, RUNS);
  });
});
