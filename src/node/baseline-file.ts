import { SEVERITIES } from '../findings/finding.ts';
import type { Entry } from '../findings/known.ts';
import { asString, isObject, type JsonValue } from '../text/json.ts';
import { compareText } from '../text/quote.ts';
import { parseSettings, type SettingsFile } from './settings-file.ts';

/** Each document's entries, by its path from the baseline's folder. */
export type BaselineContent = ReadonlyMap<string, readonly Entry[]>;

const VERSION = 1;
const WRITE_AGAIN = 'write one with --write-baseline';

export function parseBaseline(file: SettingsFile): BaselineContent {
  const { value, reject } = parseSettings(file);
  if (!isObject(value) || value.baselineVersion === undefined) return reject('', `this is no baseline; ${WRITE_AGAIN}`);
  if (value.baselineVersion !== VERSION) {
    return reject('/baselineVersion', `this tool reads only version ${VERSION} of the baseline format; ${WRITE_AGAIN}`);
  }
  const damaged = (pointer: string) => reject(pointer, `the baseline is damaged here; ${WRITE_AGAIN}`);
  if (!Array.isArray(value.documents)) return damaged('/documents');
  const content = new Map<string, Entry[]>();
  for (const [at, document] of value.documents.entries()) {
    const { path, findings } = isObject(document) ? document : {};
    if (typeof path !== 'string' || content.has(path) || !Array.isArray(findings)) return damaged(`/documents/${at}`);
    content.set(
      path,
      findings.map((entry, index) => entryOf(entry) ?? damaged(`/documents/${at}/findings/${index}`)),
    );
  }
  return content;
}

function entryOf(given: JsonValue): Entry | undefined {
  if (!isObject(given)) return undefined;
  const { code, rules, at, count } = given;
  const severity = SEVERITIES.find((each) => each === given.severity);
  if (!severity || typeof code !== 'string' || typeof at !== 'string') return undefined;
  if (!Array.isArray(rules) || !rules.every((rule) => typeof rule === 'string')) return undefined;
  const texts = [given.value, given.ns, given.reason];
  if (texts.some((text) => text !== undefined && typeof text !== 'string')) return undefined;
  if (count !== undefined && typeof count !== 'number') return undefined;
  const [value, ns, reason] = texts.map(asString);
  return { code, severity, rules, at, ns, value, count, reason };
}

/** One finding a line, in an order that the document's layout has no part in, so that its changes are easy to review. */
export function formatBaseline(content: BaselineContent): string {
  const list = (lines: readonly string[], margin: string) =>
    lines.length === 0 ? '[]' : `[\n${lines.map((line) => `${margin}  ${line}`).join(',\n')}\n${margin}]`;
  const documents = [...content]
    .sort(([a], [b]) => compareText(a, b))
    .map(([path, entries]) => {
      const lines = entries.map(({ at, ns, code, value, severity, rules, count, reason }) =>
        JSON.stringify({ at, ns, code, value, severity, rules, count, reason }),
      );
      return `{\n      "path": ${JSON.stringify(path)},\n      "findings": ${list(lines.sort(compareText), '      ')}\n    }`;
    });
  return `{\n  "baselineVersion": ${VERSION},\n  "documents": ${list(documents, '  ')}\n}\n`;
}
