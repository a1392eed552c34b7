import { existsSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { withoutExtension } from '../document/format-name.ts';
import { causesLeft } from '../findings/causes.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import type { Unlabelled } from '../findings/finalize.ts';
import type { Report, StaleEntry } from '../findings/finding.ts';
import { entriesOf, type Entry, keptEntries, matchEntries } from '../findings/known.ts';
import { isFatal, summarize } from '../findings/report.ts';
import { listIn } from '../text/collections.ts';
import { compareText, quote, shortened } from '../text/quote.ts';
import { type BaselineContent, formatBaseline, parseBaseline } from './baseline-file.ts';
import { isWithin, portablePath, realPath } from './file-host.ts';
import { digestOf } from './fingerprint.ts';
import type { SettingsFile } from './settings-file.ts';

const MAX_VALUE = 200;

interface Baseline {
  readonly path: string;
  readonly content: BaselineContent;
}

/** One document's findings, as entries. */
interface Recorded {
  readonly reported: readonly Entry[];
  /** Those of rules that the configuration switches off. */
  readonly switchedOff: readonly Entry[];
  /** The ids of the rules that could not be run here. */
  readonly notRun: ReadonlySet<string>;
}

/** The findings of one run, held against the baseline that it was given, if any, and ready to become the next. */
export class KnownFindings {
  readonly #given: Baseline | undefined;
  readonly #neverRun: readonly string[];
  /** By each checked document's name in the report. */
  readonly #recorded = new Map<string, Recorded>();
  /** The files of this run that could not be checked, whose entries say nothing either way. */
  readonly #unchecked: string[] = [];

  /** `ofConstraintFiles` are the findings about the constraint files themselves. */
  constructor(file: SettingsFile | undefined, ofConstraintFiles: readonly Unlabelled[] = []) {
    this.#neverRun = ofConstraintFiles.flatMap(rulesNotRun);
    this.#given = file && { path: file.path, content: parseBaseline(file) };
  }

  record(result: DocumentResult): void {
    const { document, findings, switchedOff = [] } = result;
    if (findings.some(isFatal)) return void this.#unchecked.push(document.path);
    const entries = (of: DocumentResult['findings']) => entriesOf({ ...result, findings: of }).map(abridged);
    const notRun = new Set([...this.#neverRun, ...findings.flatMap(rulesNotRun)]);
    this.#recorded.set(document.path, { reported: entries(findings), switchedOff: entries(switchedOff), notRun });
  }

  get size(): number {
    return [...this.#recorded.values()].reduce((sum, { reported }) => sum + reported.length, 0);
  }

  /** The report without the findings that the baseline has. The others keep their labels. */
  hide(report: Report, searchedFolders: readonly string[]): Report {
    if (!this.#given) return report;
    const { known, unclaimed } = this.#entriesIn(this.#given);
    const stale: StaleEntry[] = [];
    const verdicts = new Map<string, Iterator<boolean>>();
    for (const [path, { reported, switchedOff, notRun }] of this.#recorded) {
      const entries = known.get(path) ?? [];
      const kept = keptEntries(entries, reported);
      verdicts.set(path, reported.map((entry) => kept.has(entry)).values());
      const unmatched = entries.filter((entry) => !kept.has(entry) && !isUntested(entry, notRun));
      const dormant = new Set(matchEntries(unmatched, switchedOff).values());
      for (const entry of unmatched) if (!dormant.has(entry)) stale.push(staleEntry(path, entry));
    }
    const folders = searchedFolders.map(realPath);
    for (const [name, entries] of unclaimed) {
      const file = fileNamed(this.#given.path, name);
      if (name === '<stdin>' || existsSync(file) || !folders.some((folder) => isWithin(folder, file))) continue;
      for (const entry of entries) stale.push(staleEntry(portablePath(relative('.', file)), entry));
    }
    const findings = report.findings.filter(({ path }) => verdicts.get(path)?.next().value !== true);
    return {
      ...report,
      findings,
      causes: causesLeft(findings),
      summary: summarize(findings),
      silenced: { baseline: report.findings.length - findings.length, ...report.silenced },
      stale: stale.sort((a, b) => compareText(a.path, b.path)),
    };
  }

  /**
   * The text of a baseline at `path`, with the reasons of the given baseline and of the `replaced` one. Rewriting the
   * given one also keeps what it says of files that were not in this run.
   */
  format(path: string, replaced?: BaselineContent): string {
    const isRewriting = this.#given !== undefined && realPath(this.#given.path) === realPath(path);
    const overwritten = replaced && !isRewriting ? { path, content: replaced } : undefined;
    const earlier = [this.#given, overwritten].flatMap((each) => (each ? [this.#entriesIn(each)] : []));
    const others = isRewriting ? [...(earlier[0]?.unclaimed ?? [])] : [];
    const content = new Map(others.filter(([name]) => existsSync(fileNamed(path, name))));
    for (const [document, { reported, switchedOff, notRun }] of this.#recorded) {
      const all = [...reported, ...switchedOff];
      // An entry with a reason is matched first, so that of several alike it is not the one to go.
      const partners = earlier.map(({ known }) =>
        matchEntries(
          (known.get(document) ?? []).toSorted((a, b) => Number(!a.reason) - Number(!b.reason)),
          all,
        ),
      );
      const dormant = switchedOff.filter((entry) => partners.some((each) => each.has(entry)));
      const reasonFor = (entry: Entry) => partners.map((each) => each.get(entry)?.reason).find(Boolean);
      const matched = new Set(partners.at(-1)?.values());
      const untested = (earlier.at(-1)?.known.get(document) ?? []).filter(
        (entry) => isUntested(entry, notRun) && !matched.has(entry),
      );
      const current = [...reported, ...dormant].map((entry) => ({ ...entry, reason: reasonFor(entry) }));
      content.set(nameFrom(path, document), [...current, ...untested]);
    }
    return formatBaseline(content);
  }

  /** A baseline's entries by document of this run, and by name those that belong to none. */
  #entriesIn({ path: baseline, content }: Baseline) {
    const unclaimed = new Map(content);
    const known = new Map<string, readonly Entry[]>();
    const claim = (path: string, name: string | undefined): boolean => {
      const entries = name === undefined ? undefined : unclaimed.get(name);
      if (name === undefined || !entries) return false;
      known.set(path, entries);
      return unclaimed.delete(name);
    };
    const paths = [...this.#recorded.keys(), ...this.#unchecked].sort(compareText);
    const newcomers = paths.filter((path) => !claim(path, nameFrom(baseline, path)));
    // A document that was converted has another extension. The entries pass to one file, and not to a twin as well.
    const byStem = new Map<string, string[]>();
    for (const name of unclaimed.keys()) listIn(byStem, withoutExtension(name)).push(name);
    for (const path of newcomers) claim(path, byStem.get(withoutExtension(nameFrom(baseline, path)))?.shift());
    return { known, unclaimed };
  }
}

/** An entry whose rule could not be run may well be there still. */
function isUntested({ code, rules }: Entry, notRun: ReadonlySet<string>): boolean {
  return code !== 'CONSTRAINT_NOT_EVALUATED' && rules.some((id) => notRun.has(id));
}

function rulesNotRun({ data }: Unlabelled): readonly string[] {
  return data.kind === 'not-evaluated' || (data.kind === 'inapplicable' && data.effect !== 'message') ? data.rules : [];
}

/** A document's path from the baseline's folder, which is the same from every working directory. */
function nameFrom(baseline: string, path: string): string {
  if (path === '<stdin>') return path;
  return portablePath(relative(realPath(dirname(baseline)), join(realPath(dirname(path)), basename(path))));
}

function fileNamed(baseline: string, name: string): string {
  return join(realPath(dirname(baseline)), name);
}

function abridged(entry: Entry): Entry {
  const { value = '' } = entry;
  return value.length > MAX_VALUE ? { ...entry, value: `${shortened(value, 60)} ${digestOf(value)}` } : entry;
}

function staleEntry(path: string, { code, at, value, reason }: Entry): StaleEntry {
  const message = `${value === undefined ? '' : `${quote(value)} `}at ${quote(at, 400)}`;
  return { path, code, message, ...(reason && { reason }) };
}
