import type { SourceDocument } from '../document/source-document.ts';
import type { Finding } from '../findings/finding.ts';
import type { JsonValue } from '../text/json.ts';
import { shortened } from '../text/quote.ts';
import { enclosing } from './enclosing.ts';
import type { PatchOutcome } from './patch-outcome.ts';
import { isEmpty } from './values.ts';

/** Content that a patch removes. An empty value is none. */
export interface DeletedValue {
  /** In the source. */
  readonly location: string;
  /** The start of it, as JSON. */
  readonly preview: string;
}

export interface Deletion extends DeletedValue {
  readonly path: string;
  /** The labels of the findings that went with it. */
  readonly resolves: readonly string[];
}

const PREVIEW = 120;
/** A member's name, with the index of one of its items if there is one. */
const LAST_MEMBER = /\/[^/]*(?:\/\d+)?$/;

export function previewOf(value: JsonValue): string {
  return shortened(JSON.stringify(value), PREVIEW);
}

export function deletedValues(outcome: PatchOutcome, { anomalies, format }: SourceDocument): DeletedValue[] {
  // The JSON form shows neither what an unknown element holds, nor the earlier value of a key that is given twice.
  const repeated = new Set(anomalies.flatMap(({ kind, pointer }) => (kind === 'duplicate' ? [pointer] : [])));
  return outcome.deleted().flatMap(({ initial, sourcePointer: location }) => {
    const holdsNothing = isEmpty(initial) && !repeated.has(location) && (format !== 'xml' || initial === '');
    return holdsNothing ? [] : [{ location, preview: previewOf(initial) }];
  });
}

/** Says which of a document's `resolved` findings went only because their content did. */
export function deletionsOf(path: string, deleted: readonly DeletedValue[], resolved: readonly Finding[]): Deletion[] {
  const deletions = new Map(deleted.map((each) => [each.location, { path, ...each, resolves: [] as string[] }]));
  // A finding at an object, such as a choice that it violates, goes when a member of the object does.
  const byHolder = new Map([...deletions].map(([location, each]) => [location.replace(LAST_MEMBER, ''), each]));
  for (const finding of deletions.size > 0 ? resolved : []) {
    const sites = [finding, ...finding.related].filter((site) => site.path === path);
    const cause = sites.map(({ location }) => enclosing(deletions, location)).find(Boolean);
    const isAdded = finding.code === 'REQUIRED_PROPERTY_MISSING' || finding.path !== path;
    (cause ?? (isAdded ? undefined : byHolder.get(finding.location)))?.resolves.push(finding.label);
  }
  return [...deletions.values()];
}
