import { dump } from 'js-yaml';
import { readDocument } from '../../src/document/read.ts';
import { writeDocument } from '../../src/document/write.ts';
import { releaseFor } from '../../src/model/release.ts';
import { editText } from '../../src/edit/edit.ts';

export function read(text) {
  const result = readDocument(text, { name: 'document.yaml' });
  if ('unreadable' in result) throw new Error(result.unreadable.message);
  return result.document;
}

export const edit = (text, ...patch) => editText(read(text), patch);
export const add = (path, value) => ({ op: 'add' as const, path: `/catalog/${path}`, value });
export const replace = (path, value) => ({ op: 'replace' as const, path: `/catalog/${path}`, value });
export const remove = (path) => ({ op: 'remove' as const, path: `/catalog/${path}` });
export const move = (from, path = from) => ({
  op: 'move' as const,
  from: `/catalog/${from}`,
  path: `/catalog/${path}`,
});

export const asXml = (value) => writeDocument(value, releaseFor('catalog', '1.2.3'), 'xml');
export const asYaml = (value, options = {}) => dump(value, { noRefs: true, lineWidth: -1, ...options });

/** Ends each line with a numbered comment, and puts another above it. */
export const withYamlComments = (text) =>
  text.replace(/^( *)(.+)$/gm, (_, margin, line, at) => `${margin}# above ${at}.\n${margin}${line} # beside ${at}.`);
export const withXmlComments = (text) =>
  text.replace(
    /^( +)(<[^/].*)$/gm,
    (_, margin, line, at) => `${margin}<!-- above ${at}. -->\n${margin}${line} <!-- beside ${at}. -->`,
  );
export const commentsIn = (text) => (text.match(/(?:above|beside) \d+\./g) ?? []).toSorted();

/** Every value below the root key. */
export function sitesOf(value, path = '') {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, member]) => [
    ...(path === '' ? [] : [{ path: `${path}/${key}`, key, value: member, isItem: Array.isArray(value) }]),
    ...sitesOf(member, `${path}/${key}`),
  ]);
}

export const untitled = (id) => ({ id, parts: [{ name: 'statement' }] });
