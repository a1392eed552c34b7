import { labelResults } from '../edit/labels.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import type { Unlabelled } from '../findings/finalize.ts';
import type { Finding, PatchOperation, Report } from '../findings/finding.ts';
import { remedyOf } from '../findings/remedy.ts';
import type { Validator } from '../validator/validator.ts';
import { groupsOf } from './groups.ts';
import { independent } from './independent.ts';
import type { PlannedFix } from './planned-fix.ts';
import { type Permissions, Planner, type RefusedFix } from './planner.ts';
import { type FixedFile, Progress } from './progress.ts';
import { searchGroup } from './search.ts';

export interface FixOptions extends Permissions {
  /** Mends only the findings of this cause, such as `C1`, as a report on the same documents numbers it. */
  readonly cause?: string;
  /** Mends only these of the findings that were given. */
  readonly only?: (finding: Unlabelled) => boolean;
}

export interface AppliedFix {
  /** Its finding's label in a report on the documents given. A finding that another fix uncovered is `N1`… */
  readonly label: string;
  readonly path: string;
  readonly description: string;
  readonly patch: readonly PatchOperation[];
  /** What it changes in other documents. */
  readonly elsewhere?: readonly { readonly path: string; readonly patch: readonly PatchOperation[] }[];
  /** What the author should check. */
  readonly note?: string;
}

export interface DroppedFix extends AppliedFix {
  readonly reason: string;
}

export interface FixOutcome {
  /** Those that changed. */
  readonly files: readonly FixedFile[];
  /** In the order in which they apply. */
  readonly applied: readonly AppliedFix[];
  readonly dropped: readonly DroppedFix[];
  /** These two are the findings of `before`. */
  readonly resolved: readonly Finding[];
  readonly untouched: readonly Finding[];
  /** Findings that a mended mistake hid, with their positions in the fixed documents. */
  readonly uncovered: readonly Finding[];
  /** Reports on the documents as they were given, and as they are now. */
  readonly before: Report;
  readonly after: Report;
  /** The documents as they are now, and a validator that sees them so. */
  readonly results: readonly DocumentResult[];
  readonly validator: Validator;
}

/** Each round can uncover one more level of a document, and documents are less deep than this. */
const MAX_ROUNDS = 300;

/** Applies the fixes that the options allow, in rounds, until none is left but those that would do harm. */
export function fixPackage(
  validator: Validator,
  results: readonly DocumentResult[],
  options: FixOptions = {},
): FixOutcome {
  const progress = new Progress(validator, results);
  const { report: before, labelled: given } = labelResults(results, validator);
  const newLabels = new Map<Unlabelled, string>();
  const labelOf = (finding: Unlabelled): string => {
    const first = progress.firstSightingOf(finding);
    const label = given.get(first)?.label ?? newLabels.get(first);
    return label ?? (newLabels.set(first, `N${newLabels.size + 1}`).get(first) as string);
  };
  const isWanted = (finding: Unlabelled): boolean => {
    const { cause, only } = options;
    if (cause === undefined && !only) return true;
    const first = progress.firstSightingOf(finding);
    const labelled = given.get(first);
    // A chosen fix may need a safe one after it, as a renamed element needs moving to its place.
    if (!labelled) return remedyOf(finding)?.needs.length === 0;
    return (cause === undefined || labelled.cause === cause) && (only?.(first) ?? true);
  };

  const applied: AppliedFix[] = [];
  // A document that is validated again has new findings, so what was dropped in it is tried again.
  const refusals = new Map<Unlabelled, Omit<DroppedFix, 'label' | 'path'>>();
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const fixes: PlannedFix[] = [];
    for (const fix of planAll(progress, options, (finding) => !refusals.has(finding) && isWanted(finding))) {
      if ('reason' in fix) refusals.set(fix.finding, { description: fix.description, patch: [], reason: fix.reason });
      else fixes.push(fix);
    }
    if (fixes.length === 0) break;
    const groups = groupsOf(independent(fixes), progress.results, progress.validator.graph);
    const searches = groups.map((group) => searchGroup(progress.validator, group));
    for (const { trial, dropped } of searches) {
      for (const [fix, patches] of trial?.byFix ?? []) applied.push(appliedFix(labelOf(fix.finding), fix, patches));
      for (const [{ finding, description }, reason] of dropped)
        refusals.set(finding, { description, patch: finding.fix?.patch ?? [], reason });
    }
    progress.advance(searches.flatMap(({ trial }) => trial ?? []));
  }

  const { report: after, labelled: left } = labelResults(progress.results, validator);
  const remaining = new Set([...left.keys()].map((finding) => given.get(progress.firstSightingOf(finding))));
  return {
    files: progress.files,
    applied,
    dropped: [...left.keys()].flatMap((finding) => {
      const refusal = refusals.get(finding);
      return refusal ? [{ label: labelOf(finding), path: finding.path, ...refusal }] : [];
    }),
    resolved: [...given.values()].filter((finding) => !remaining.has(finding)),
    untouched: [...given.values()].filter((finding) => remaining.has(finding)),
    uncovered: [...left].flatMap(([finding, labelled]) =>
      given.has(progress.firstSightingOf(finding)) ? [] : [{ ...labelled, label: labelOf(finding) }],
    ),
    before,
    after,
    results: progress.results,
    validator: progress.validator,
  };
}

function planAll(
  progress: Progress,
  permissions: Permissions,
  isWanted: (finding: Unlabelled) => boolean,
): (PlannedFix | RefusedFix)[] {
  const { validator, results } = progress;
  const planner = new Planner(validator, results, permissions);
  return results.flatMap(({ findings, loaded }) =>
    findings.flatMap((finding) => (loaded && isWanted(finding) && planner.plan(finding, loaded)) || []),
  );
}

function appliedFix(
  label: string,
  { finding, description, note }: PlannedFix,
  patches: ReadonlyMap<string, PatchOperation[]>,
): AppliedFix {
  const elsewhere = [...patches].flatMap(([path, patch]) => (path === finding.path ? [] : [{ path, patch }]));
  return {
    label,
    path: finding.path,
    description,
    patch: patches.get(finding.path) ?? [],
    ...(elsewhere.length > 0 && { elsewhere }),
    ...(note && { note }),
  };
}
