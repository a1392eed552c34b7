import { causesLeft } from '../findings/causes.ts';
import { existsSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import type { Report, StaleEntry } from '../findings/finding.ts';
import { isFatal, summarize } from '../findings/report.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import { withoutExtension } from '../document/format-name.ts';
import { entriesOf, type Entry, keptEntries } from '../findings/known.ts';
import { compareText, quote, shortened } from '../text/quote.ts';
import { type BaselineContent, formatBaseline, parseBaseline } from './baseline-file.ts';
import { portablePath, realPath } from './file-host.ts';
import { digestOf } from './fingerprint.ts';
import type { SettingsFile } from './settings-file.ts';

const MAX_VALUE = 200;

/** The findings of one run, held against the baseline that it was given, if any, and ready to become the next. */
export class KnownFindings {
  readonly #given: { readonly path: string; readonly content: BaselineContent } | undefined;
  /** By each checked document's name in the report. */
  readonly #found = new Map<string, readonly Entry[]>();

  constructor(file: SettingsFile | undefined) {
    this.#given = file && { path: file.path, content: parseBaseline(file) };
  }

  record(result: DocumentResult): void {
    if (!result.findings.some(isFatal)) this.#found.set(result.document.path, entriesOf(result).map(abridged));
  }

  /** The report without the findings that the baseline has. The others keep their labels. */
  hide(report: Report): Report {
    if (!this.#given) return report;
    const { path: file, content } = this.#given;
    // A document that was converted since has another extension.
    const byStem = new Map([...content].toReversed().map(([path, entries]) => [withoutExtension(path), entries]));
    const stale: StaleEntry[] = [];
    const verdicts = new Map<string, Iterator<boolean>>();
    for (const [path, found] of [...this.#found].sort(([a], [b]) => compareText(a, b))) {
      const name = nameFrom(file, path);
      const known = content.get(name) ?? byStem.get(withoutExtension(name)) ?? [];
      const kept = keptEntries(known, found);
      verdicts.set(path, found.map((entry) => kept.has(entry)).values());
      for (const entry of known) if (!kept.has(entry)) stale.push({ path, code: entry.code, message: describe(entry) });
    }
    const findings = report.findings.filter(({ path }) => verdicts.get(path)?.next().value !== true);
    const silenced = { baseline: report.findings.length - findings.length, ...report.silenced };
    return { ...report, findings, causes: causesLeft(findings), summary: summarize(findings), silenced, stale };
  }

  /** The text of a baseline at `file`. Rewriting the given one keeps what it says of files that were not in this run. */
  format(file: string): string {
    const given = this.#given && realPath(this.#given.path) === realPath(file) ? this.#given.content : [];
    const others = [...given].filter(([name]) => existsSync(join(dirname(realPath(file)), name)));
    const found = [...this.#found].map(([path, entries]) => [nameFrom(file, path), entries] as const);
    return formatBaseline(new Map([...others, ...found]));
  }

  get size(): number {
    return [...this.#found.values()].reduce((sum, { length }) => sum + length, 0);
  }
}

/** A document's path from the baseline's folder, which is the same from every working directory. */
function nameFrom(baseline: string, path: string): string {
  if (path === '<stdin>') return path;
  return portablePath(relative(realPath(dirname(baseline)), join(realPath(dirname(path)), basename(path))));
}

function abridged(entry: Entry): Entry {
  const { value = '' } = entry;
  return value.length > MAX_VALUE ? { ...entry, value: `${shortened(value, 60)} ${digestOf(value)}` } : entry;
}

function describe({ at, value }: Entry): string {
  return `${value === undefined ? '' : `${quote(value)} `}at ${quote(at, 400)}`;
}
