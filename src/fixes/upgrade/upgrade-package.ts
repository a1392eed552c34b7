import { dependenciesOf } from '../../edit/dependencies.ts';
import {
  type DocumentChange,
  editDocument,
  type EditedDocument,
  type PackageEdit,
  validateEdits,
} from '../../edit/edit-package.ts';
import { type EditedFile, editedFile } from '../../edit/edited-file.ts';
import { PatchError } from '../../edit/error.ts';
import { labelResults } from '../../edit/labels.ts';
import { composeSplices } from '../../edit/text/compose.ts';
import { causeKeyOf, causesLeft, findCauses } from '../../findings/causes.ts';
import type { DocumentResult } from '../../findings/document-result.ts';
import type { Unlabelled } from '../../findings/finalize.ts';
import type { Cause, Finding, Fix, Report } from '../../findings/finding.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import type { Release } from '../../model/release.ts';
import { pairUp } from '../../text/pair-up.ts';
import type { Validator } from '../../validator/validator.ts';
import { type FixOptions, fixPackage } from '../fix-package.ts';
import { namesRemovedBy } from '../removed-names.ts';
import { planUpgrade, type Standing, standingOf } from './plan.ts';

export type UpgradeOptions = Pick<FixOptions, 'ns' | 'unsafe' | 'cause'>;

export interface UpgradedDocument {
  readonly path: string;
  /** The release that it declared. */
  readonly from: string | null;
  /** Every status but `upgraded` leaves the file as it was. A `blocked` one would gain an error, or give one to another. */
  readonly status: 'upgraded' | 'blocked' | Exclude<Standing, 'earlier'>;
  /** What was done, each with how often. */
  readonly changes: readonly { readonly description: string; readonly count: number }[];
  /** Why the edit could not be written, where that is what blocked it. */
  readonly problem?: string;
}

export interface UpgradeOutcome {
  readonly to: string;
  readonly documents: readonly UpgradedDocument[];
  readonly files: readonly EditedFile[];
  /** The errors that the blocked documents would cause, and their causes. */
  readonly needs: readonly Finding[];
  readonly causes: readonly Cause[];
  /** On all the documents, as they are now. */
  readonly after: Report;
}

/** Moves each document to `target`, and mends what that release finds wrong. One that would gain an error is left alone. */
export function upgradePackage(
  validator: Validator,
  results: readonly DocumentResult[],
  target: Release,
  options: UpgradeOptions = {},
): UpgradeOutcome {
  const documents = new Map(results.flatMap(({ document, loaded }) => (loaded ? [[document.path, loaded]] : [])));
  const keptNames = namesRemovedBy([...documents.values()]);
  const plans = new Map<string, Fix[]>();
  for (const [path, document] of documents) {
    if (standingOf(document, target) === 'earlier') plans.set(path, planUpgrade(document, target, keptNames));
  }
  const { edits, problems } = editWhatCanBe(validator, documents, plans);
  const causeIds = new CauseIds();
  const needs: Finding[] = [];

  // Each attempt that fails leaves out at least one more document.
  for (;;) {
    const edit = validateEdits(validator, results, edits);
    const { fixed, gained } = mendGainedErrors(edit, results, options, causeIds);
    const blamed = gained.flatMap(({ path }) => blamedFor(path, edits, documents, validator));
    for (const finding of gained)
      needs.push({ ...finding, label: `N${needs.length + 1}`, cause: causeIds.of(finding) });
    for (const path of blamed) edits.delete(path);
    if (blamed.length > 0) continue;

    const described = [...documents].map(([path, document]): UpgradedDocument => {
      const standing = standingOf(document, target);
      const planned = edits.has(path) ? plans.get(path) : undefined;
      const fixes = [...(planned ?? []), ...fixed.applied.filter((fix) => fix.path === path)];
      const status = standing !== 'earlier' ? standing : planned ? 'upgraded' : 'blocked';
      const from = document.source.declaredVersion?.slice(0, 100) ?? null;
      return { path, from, status, changes: tally(fixes), problem: problems.get(path) };
    });
    const files = bothEdits(documents, edit, fixed.files);
    return {
      to: target.version,
      documents: described,
      files,
      needs,
      causes: causesLeft(needs, 'upgrade'),
      after: fixed.after,
    };
  }
}

/** Edits each document that has a plan. `problems` says why any could not be written. */
function editWhatCanBe(
  validator: Validator,
  documents: ReadonlyMap<string, LoadedDocument>,
  plans: ReadonlyMap<string, Fix[]>,
) {
  const edits = new Map<string, EditedDocument>();
  const problems = new Map<string, string>();
  for (const [path, fixes] of plans) {
    const patch = fixes.flatMap((fix) => fix.patch);
    try {
      edits.set(path, editDocument(validator, path, documents.get(path), patch));
    } catch (error) {
      if (!(error instanceof PatchError)) throw error;
      problems.set(path, error.message);
    }
  }
  return { edits, problems };
}

const isError = ({ severity }: Unlabelled) => severity === 'ERROR';

/** Releases cite one mistake under different rules and codes, so an error that takes another's place is not new. */
function newErrors({ before, introduced, earlierFindings, follow }: DocumentChange): Unlabelled[] {
  const stillFound = new Set(earlierFindings.values());
  const gone = before.findings.filter((finding) => isError(finding) && !stillFound.has(finding));
  const errors = introduced.filter(isError);
  const replaced = pairUp(
    gone.map(({ location }) => ({ location: follow(location) })),
    errors,
    [({ location }) => location],
  );
  return errors.filter((error) => !replaced.has(error));
}

/** Errors that the documents already had are left to `fix`. `gained` holds the new ones that could not be mended. */
function mendGainedErrors(
  edit: PackageEdit,
  results: readonly DocumentResult[],
  options: UpgradeOptions,
  causeIds: CauseIds,
) {
  const { ns, unsafe, cause } = options;

  const edited = results.map((result) => edit.changes.get(result.document.path)?.after ?? result);
  const introduced = new Set([...edit.changes.values()].flatMap(newErrors));
  causeIds.number([...introduced]);
  const only = (finding: Unlabelled) =>
    introduced.has(finding) && (cause === undefined || cause === causeIds.of(finding));
  const fixed = fixPackage(edit.validator, edited, { ns, unsafe, only });
  const { labelled } = labelResults(edited);
  const labels = new Set([...introduced].map((finding) => labelled.get(finding)?.label));
  return {
    fixed,
    gained: [...fixed.untouched.filter(({ label }) => labels.has(label)), ...fixed.uncovered.filter(isError)],
  };
}

/** The upgraded document that has a new error or, if it was not upgraded, those of its imports that were. */
function blamedFor(
  path: string,
  edits: ReadonlyMap<string, EditedDocument>,
  documents: ReadonlyMap<string, LoadedDocument>,
  { graph }: Validator,
): string[] {
  if (edits.has(path)) return [path];
  const imported = dependenciesOf(documents.get(path) as LoadedDocument, graph);
  return [...edits.keys()].filter((other) => imported.has(documents.get(other)?.identity ?? ''));
}

function bothEdits(
  documents: ReadonlyMap<string, LoadedDocument>,
  edit: PackageEdit,
  fixed: readonly EditedFile[],
): EditedFile[] {
  const fixedByPath = new Map(fixed.map((file) => [file.path, file]));
  return [...documents].flatMap(([path, document]) => {
    const first = edit.changes.get(path)?.edit?.splices ?? [];
    const second = fixedByPath.get(path);
    const splices = second ? composeSplices(first, second.original, second.splices) : first;
    return splices.length > 0 ? [editedFile(path, document, splices)] : [];
  });
}

function tally(fixes: readonly { readonly description: string }[]): UpgradedDocument['changes'] {
  const counts = new Map<string, number>();
  for (const { description } of fixes) counts.set(description, (counts.get(description) ?? 0) + 1);
  return [...counts].map(([description, count]) => ({ description, count }));
}

/** Numbers causes before any is mended, so that `--cause` means the same whatever other options are given. */
class CauseIds {
  readonly #byKey = new Map<string, string>();

  number(findings: readonly Unlabelled[]): void {
    for (const finding of findCauses(findings).causeOf.keys()) this.of(finding);
  }

  of(finding: Parameters<typeof causeKeyOf>[0]): string {
    const key = causeKeyOf(finding);
    const id = this.#byKey.get(key) ?? `C${this.#byKey.size + 1}`;
    this.#byKey.set(key, id);
    return id;
  }
}
