import type { LoadedDocument } from '../imports/document-store.ts';
import { listIn } from '../text/collections.ts';
import { compareText } from '../text/quote.ts';
import { CODES } from './codes.ts';
import { controlAt } from './control-at.ts';
import { explain } from './explain.ts';
import type { PendingFinding, Site } from './pending.ts';
import { type Finding, type Position, SEVERITIES } from './finding.ts';
import { locateSites } from './locate.ts';

export type Unlabelled = Omit<Finding, 'label' | 'cause'>;

const PRECEDENCE: readonly string[] = Object.keys(CODES);

/** Merges, words, locates and orders a document's findings. `path` is its name as the user gave it. */
export function finalize(
  document: LoadedDocument,
  path: string,
  pendingFindings: readonly PendingFinding[],
  familyOf: (control: string) => string | undefined,
): Unlabelled[] {
  const merged = mergeByValue(pendingFindings);
  const sitesIn = new Map<LoadedDocument, Site[]>([[document, [...merged]]]);
  for (const site of merged.flatMap(({ related }) => related ?? [])) {
    listIn(sitesIn, site.document ?? document).push(site);
  }
  const positions = new Map<Site, Position>();
  for (const [holder, sites] of sitesIn) {
    locateSites(holder, holder === document ? path : holder.path, sites).forEach((position, at) =>
      positions.set(sites[at] as Site, position),
    );
  }
  const findings = merged.map((pending): Unlabelled => {
    const { code, severity, pointer, data, rules, count } = pending;
    const { message, help, suggestion, fix } = explain(data, { pointer, source: document.source });
    const control = pending.control ?? controlAt(document.source.value, pointer);
    const family = control && familyOf(control);
    const { location, line, column, endColumn, excerpt } = positions.get(pending) as Position;
    const related = (pending.related ?? []).map((site) => ({
      ...(positions.get(site) as Position),
      message: site.message,
    }));
    return {
      code,
      severity,
      path,
      location,
      line,
      column,
      endColumn,
      message,
      help,
      rules,
      related,
      excerpt,
      ...(count && { count }),
      ...(suggestion && { suggestion }),
      ...(fix && { fix }),
      ...(control && { control }),
      ...(family && { family }),
      data,
    };
  });
  return findings.sort(
    (a, b) =>
      a.line - b.line ||
      a.column - b.column ||
      compareText(a.code, b.code) ||
      compareText(JSON.stringify(a.data), JSON.stringify(b.data)),
  );
}

/** One mistake, one finding: a value that breaks several rules is reported once, and cites them all. */
function mergeByValue(pendingFindings: readonly PendingFinding[]): PendingFinding[] {
  const merged: PendingFinding[] = [];
  const positions = new Map<string, number>();
  for (const pending of pendingFindings) {
    const at = pending.isAboutValue ? positions.get(pending.pointer) : undefined;
    if (at !== undefined) merged[at] = combine(merged[at] as PendingFinding, pending);
    else if (pending.isAboutValue) positions.set(pending.pointer, merged.push(pending) - 1);
    else merged.push(pending);
  }
  return merged;
}

/** The more severe finding gives the message. Between equals, the one whose code comes first does. */
function combine(a: PendingFinding, b: PendingFinding): PendingFinding {
  const rank = ({ severity, code }: PendingFinding) =>
    SEVERITIES.indexOf(severity) * PRECEDENCE.length + PRECEDENCE.indexOf(code);
  const [lead, other] = rank(b) < rank(a) ? [b, a] : [a, b];
  const added = other.rules.filter(({ id }) => !lead.rules.some((rule) => rule.id === id));
  return { ...lead, rules: [...lead.rules, ...added] };
}
