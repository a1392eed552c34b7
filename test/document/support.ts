import { readDocument } from '../../src/document/read.ts';
import { convertDocument } from '../../src/document/write.ts';
import { childPointer } from '../../src/text/pointer.ts';

export const NAMESPACE = 'http://csrc.nist.gov/ns/oscal/1.0';
const UUID = '11111111-1111-4111-8111-111111111111';
export const FORMATS = ['json', 'yaml', 'xml'];

export const catalog = (rest = {}, version = '1.1.2') => ({
  catalog: {
    uuid: UUID,
    metadata: { title: 'T', 'last-modified': '2024-01-01T00:00:00Z', version: '1', 'oscal-version': version },
    ...rest,
  },
});

export const catalogJson = (rest, version) => JSON.stringify(catalog(rest, version), undefined, 2);

export const catalogYaml = (rest = '', version = '1.1.2') =>
  `catalog:\n  uuid: ${UUID}\n  metadata:\n    title: T\n    oscal-version: ${version}\n${rest}`;

export const catalogXml = (rest = '', version = '1.1.2', inMetadata = '') =>
  `<catalog xmlns="${NAMESPACE}" uuid="${UUID}">
<metadata><title>T</title><last-modified>2024-01-01T00:00:00Z</last-modified><version>1</version>
<oscal-version>${version}</oscal-version>${inMetadata}</metadata>
${rest}</catalog>`;

export const PROSE = '/catalog/controls/0/parts/0/prose';
export const withProse = (prose, title = 'C') => ({ controls: [{ id: 'c', title, parts: [{ name: 'n', prose }] }] });
export const proseXml = (markup, version) =>
  catalogXml(`<control id="c"><title>C</title><part name="n">${markup}</part></control>`, version);

export function read(input, options) {
  const result = readDocument(input, options);
  if (result.unreadable) throw new Error(`${result.unreadable.reason}: ${result.unreadable.message}`);
  return result.document;
}

export function convert(document, format) {
  const result = convertDocument(document, format);
  if (result.losses) throw new Error(JSON.stringify(result.losses.slice(0, 3)));
  return result.text;
}

export const textAt = ({ text }, span) => span && text.slice(span.start, span.end);

/** The key and value text at each pointer. */
export const writtenAt = (document, ...pointers) =>
  document.locate(pointers).map(({ key, value }) => [textAt(document, key), textAt(document, value)]);

export function* entriesOf(value, pointer = '') {
  yield [pointer, value];
  if (typeof value !== 'object' || value === null) return;
  for (const [step, item] of Object.entries(value)) yield* entriesOf(item, childPointer(pointer, step));
}
