import { expect } from 'vitest';
import { fix } from '../../src/library/fix.ts';

export const NS = 'https://example.org/ns/oscal';
export const EVERYTHING = { ns: NS, unsafe: true };
export const BAD = 'a1b2c3d4-e5f6-7890-abcd-ef1234567890';
export const C0 = 'groups/0/controls/0';
export const REQUIREMENT = 'control-implementation/implemented-requirements/0';

const asText = (content) => (typeof content === 'string' ? content : JSON.stringify(content, null, 2));

/** Fixes files through the library, and checks that a second run changes nothing. */
export function fixed(files, options = {}) {
  const texts = new Map(Object.entries(files).map(([path, content]) => [path, asText(content)]));
  const documents = () => [...texts].map(([path, content]) => ({ path, content }));
  const result = fix(documents(), options);
  for (const { path, text } of result.files) texts.set(path, text);
  expect(fix(documents(), options).files).toEqual([]);
  return {
    ...result,
    text: (path) => texts.get(path),
    root: (path) => Object.values(JSON.parse(texts.get(path)))[0],
    errors: result.report.findings.filter(({ severity }) => severity === 'ERROR').map(({ code }) => code),
  };
}
