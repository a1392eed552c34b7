import { validate } from '../../src/index.ts';
import { make, wholePackage } from './documents.mjs';

const asText = (content) =>
  typeof content === 'string' || content === undefined ? content : JSON.stringify(content, null, 2);

/** Validates one of `files` through the library, with the others within reach. */
function validateAmong(files, path, options = {}) {
  const host = { read: (name) => asText(Object.hasOwn(files, name) ? files[name] : undefined) };
  return validate(asText(files[path]), { path, host, ...options });
}

/** The findings of one document of the small valid package, with `changes` made and `others` replacing its files. */
export function findingsOf(kind, changes = {}, others = {}, options = {}) {
  const path = `${kind}.json`;
  return validateAmong({ ...wholePackage(), [path]: make(kind, changes), ...others }, path, options).findings;
}

/** `ERROR CODE path/below/the/root`, for asserting a whole list at once. */
export const brief = (findings) =>
  findings.map(({ severity, code, location }) =>
    `${severity} ${code} ${location.split('/').slice(2).join('/')}`.trim(),
  );
