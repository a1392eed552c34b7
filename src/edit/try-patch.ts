import type { Finding, PatchOperation } from '../findings/finding.ts';
import { assembleReport } from '../findings/report.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import type { Validator } from '../validator/validator.ts';
import { readDocument } from '../document/read.ts';
import { LoadedDocument } from '../imports/document-store.ts';
import { shortened } from '../text/quote.ts';
import { editSource } from './edit.ts';
import { PatchError } from './error.ts';
import { enclosing, Fate } from './fate.ts';
import { hasWorsened, Identifier, ruleIds } from '../findings/identity.ts';
import { pairUp } from '../text/pair-up.ts';
import { unifiedDiff } from './unified-diff.ts';
import { isEmpty } from './values.ts';

/** Content that a patch removes. An empty value is none. */
export interface Deletion {
  /** In the source. */
  readonly location: string;
  /** The start of it, as JSON. */
  readonly preview: string;
  /** The labels of the findings that went with it. */
  readonly resolves: readonly string[];
}

/** What the validator says of a patched copy. */
export interface PatchTrial {
  readonly text: string;
  readonly diff: string;
  /** These two have the labels and positions that the source has when it is validated alone. */
  readonly resolved: readonly Finding[];
  readonly untouched: readonly Finding[];
  /** Labelled `N1`…, with their positions in the copy. */
  readonly introduced: readonly Finding[];
  readonly deletions: readonly Deletion[];
  /** Present where another release judges the copy. Findings that only the switch takes away count as untouched. */
  readonly releaseChange?: { readonly from: string; readonly to: string };
  /** The copy's own result, to try a further patch on. Not for printing. */
  readonly after: DocumentResult;
  /** For each finding that the copy still has: from its label there to its label in the source. */
  readonly sourceLabels: ReadonlyMap<string, string>;
}

const PREVIEW = 120;

/** Re-validates a patched copy with the same imports and options. Throws a PatchError if there can be no such copy. */
export function tryPatch(validator: Validator, before: DocumentResult, patch: readonly PatchOperation[]): PatchTrial {
  const { loaded, document } = before;
  if (!loaded) throw new PatchError('a document that cannot be read cannot be patched');
  const { text, splices, root } = editSource(loaded.source, patch);
  const after = validator.validateContent(text, document.path);
  const fate = new Fate(root);
  const earlier = assembleReport([before]).findings;
  const later = assembleReport([after]).findings;
  const partners = matchThrough(fate, [earlier, loaded], [later, after.loaded]);
  const remaining = new Set(partners.values());

  const [from, to] = [loaded.source.release.version, after.document.judgedBy];
  const releaseChange = to !== null && to !== from ? { from, to } : undefined;
  // What goes only because another release judges is not mended, so the copy is judged by the old one as well.
  const control = releaseChange && judgedBy(from, text, validator, loaded);
  const hidden = control && matchThrough(fate, [earlier, loaded], [assembleReport([control]).findings, control.loaded]);
  for (const finding of hidden?.values() ?? []) if (finding.code !== 'OSCAL_VERSION_UNKNOWN') remaining.add(finding);
  const isChecked = after.loaded !== undefined && (!control || control.loaded !== undefined);
  const isResolved = (finding: Finding) => isChecked && !remaining.has(finding);
  const resolved = earlier.filter(isResolved);
  const introduced = later.filter((finding) => {
    const partner = partners.get(finding);
    return !partner || hasWorsened(partner, finding);
  });
  return {
    text,
    diff: unifiedDiff(document.path, loaded.source.text, splices),
    resolved,
    untouched: earlier.filter((finding) => !isResolved(finding)),
    introduced: introduced.map((finding, at) => ({ ...finding, label: `N${at + 1}` })),
    deletions: deletionsOf(fate, loaded, resolved),
    ...(releaseChange && { releaseChange }),
    after,
    sourceLabels: new Map([...partners].map(([now, was]) => [now.label, was.label])),
  };
}

/** Whether a trial resolves every finding in `labels`, and introduces none. */
export function resolvesCleanly({ resolved, introduced }: PatchTrial, labels: readonly string[]): boolean {
  const done = new Set(resolved.map(({ label }) => label));
  return introduced.length === 0 && labels.every((label) => done.has(label));
}

function judgedBy(
  oscalVersion: string,
  text: string,
  validator: Validator,
  { path, identity }: LoadedDocument,
): DocumentResult {
  return validator.validate(path, () => {
    const result = readDocument(text, { name: path, oscalVersion });
    if ('unreadable' in result) return { status: 'unreadable', ...result };
    return { status: 'loaded', document: new LoadedDocument(path, identity, result.document) };
  });
}

type Side = readonly [findings: readonly Finding[], document: LoadedDocument | undefined];

/** Pairs each finding of the copy with the source's finding about the same thing, wherever that has moved. */
function matchThrough(fate: Fate, earlier: Side, later: Side): Map<Finding, Finding> {
  const keys = new Map<Finding, string>();
  for (const side of [earlier, later]) {
    const identifier = new Identifier(side[1]);
    for (const finding of side[0]) {
      const location = side === earlier ? fate.follow(finding.location) : finding.location;
      if (location !== undefined)
        keys.set(finding, JSON.stringify([finding.code, location, identifier.detail(finding)]));
    }
  }
  const keyWith = (more: (finding: Finding) => string) => (finding: Finding) =>
    keys.has(finding) ? keys.get(finding) + more(finding) : undefined;
  return pairUp(earlier[0], later[0], [keyWith(({ message }) => message), keyWith((each) => ruleIds(each).join())]);
}

function deletionsOf(fate: Fate, { source }: LoadedDocument, resolved: readonly Finding[]): Deletion[] {
  // The JSON form shows neither what an unknown element holds, nor the earlier value of a key that is given twice.
  const repeated = new Set(source.anomalies.flatMap(({ kind, pointer }) => (kind === 'duplicate' ? [pointer] : [])));
  const deletions = new Map<string, Deletion & { resolves: string[] }>();
  for (const { initial, sourcePointer: location } of fate.deleted()) {
    if (isEmpty(initial) && !repeated.has(location) && (source.format !== 'xml' || initial === '')) continue;
    deletions.set(location, { location, preview: shortened(JSON.stringify(initial), PREVIEW), resolves: [] });
  }
  // A finding at an object, such as a choice that it violates, goes when a member of the object does.
  const byHolder = new Map(
    [...deletions].map(([location, each]) => [location.replace(/\/[^/]*(?:\/\d+)?$/, ''), each]),
  );
  for (const finding of deletions.size > 0 ? resolved : []) {
    const sites = [finding, ...finding.related].filter(({ path }) => path === finding.path);
    const cause = sites.map(({ location }) => enclosing(deletions, location)).find(Boolean);
    const isAdded = finding.code === 'REQUIRED_PROPERTY_MISSING';
    (cause ?? (isAdded ? undefined : byHolder.get(finding.location)))?.resolves.push(finding.label);
  }
  return [...deletions.values()];
}
