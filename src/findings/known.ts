import type { Severity } from './finding.ts';
import type { DocumentResult } from './document-result.ts';
import { gravityOf, hasWorsened, Identifier, type Identity } from './identity.ts';
import { pairUp } from '../text/pair-up.ts';

/** As much of a finding as it takes to know it again, and to see whether it has become worse. */
export interface Entry extends Identity {
  readonly severity: Severity;
  readonly count?: number;
  /** Why the finding is accepted, as someone wrote it into a baseline. */
  readonly reason?: string;
}

/** One for each finding, in their order. */
export function entriesOf({ findings, loaded }: DocumentResult): Entry[] {
  const identifier = new Identifier(loaded);
  return findings.map((finding) => {
    const { code, ...rest } = identifier.identify(finding);
    const { severity, count } = finding;
    return { code, severity, ...rest, ...(count !== undefined && { count }) };
  });
}

function keyOf({ code, rules, at, value, ns = '' }: Identity): string {
  return JSON.stringify([code, at, value ?? null, rules, ...(ns.trim() ? [ns] : [])]);
}

/** Release 0.1 recorded no namespaces, and only the start of a long href. */
function isAbridged({ at, ns, code, value = '' }: Entry): boolean {
  return (ns === undefined && at.includes('[name=')) || (code.startsWith('IMPORT_') && /…$|&amp;/.test(value));
}

const RECORDED_OF_HREF = 70;

function abridgedKeyOf(entry: Entry): string {
  const isHref = entry.code.startsWith('IMPORT_');
  const value = isHref ? entry.value?.slice(0, RECORDED_OF_HREF).split('&')[0] : entry.value;
  return keyOf({ ...entry, value, ns: undefined });
}

/** For each later entry that is the same finding as an earlier one, that one. Each accounts for only one. */
export function matchEntries(earlier: readonly Entry[], later: readonly Entry[]): Map<Entry, Entry> {
  const worstFirst = (a: Entry, b: Entry) => gravityOf(b) - gravityOf(a) || (b.count ?? 1) - (a.count ?? 1);
  const pair = (these: readonly Entry[], those: readonly Entry[], key: (entry: Entry) => string) =>
    pairUp(these.toSorted(worstFirst), those.toSorted(worstFirst), [
      (entry) => `${key(entry)} ${entry.severity} ${entry.count}`,
      key,
    ]);
  const partners = pair(earlier, later, keyOf);
  const paired = new Set([...partners].flat());
  const abridged = earlier.filter((entry) => !paired.has(entry) && isAbridged(entry));
  const single = abridged.length > 0 ? later.filter((entry) => !paired.has(entry)) : [];
  return new Map([...partners, ...pair(abridged, single, abridgedKeyOf)]);
}

/** The entries, of either version, that the other has too and that have not become worse. */
export function keptEntries(earlier: readonly Entry[], later: readonly Entry[]): Set<Entry> {
  return new Set([...matchEntries(earlier, later)].filter(([entry, partner]) => !hasWorsened(partner, entry)).flat());
}

/** Gives each finding a name that no other in its file has, and that lasts as a baseline's entry does. */
export function withFingerprints(result: DocumentResult, digestOf: (text: string) => string): DocumentResult {
  const seen = new Map<string, number>();
  const fingerprints = entriesOf(result).map((entry) => {
    const key = keyOf(entry);
    const occurrence = (seen.get(key) ?? 0) + 1;
    seen.set(key, occurrence);
    return digestOf(`${key}${occurrence}`);
  });
  return { ...result, findings: result.findings.map((finding, at) => ({ ...finding, fingerprint: fingerprints[at] })) };
}
