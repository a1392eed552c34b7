import type { Finding, Fix, PatchOperation } from '../findings/finding.ts';
import { assembleReport } from '../findings/report.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import type { Validator } from '../validator/validator.ts';
import { enclosing } from '../edit/enclosing.ts';
import { labelResults } from '../edit/labels.ts';
import { PatchError } from '../edit/error.ts';
import { type PatchTrial, tryPatch } from '../edit/try-patch.ts';

/** A fix, under the label that its finding has in the source. */
interface LabelledFix extends Fix {
  readonly label: string;
}

interface DroppedFix extends LabelledFix {
  readonly reason: string;
}

export interface FixOutcome {
  /** In the order in which they apply. */
  readonly applied: readonly LabelledFix[];
  readonly dropped: readonly DroppedFix[];
  /** Of all that were applied, as one patch. */
  readonly trial: PatchTrial;
}

/** Each trial validates the whole document, so the search for a fix that does harm elsewhere is cut short here. */
const MAX_TRIALS = 200;

/** Applies the fixes that findings carry, until none is left but those that would do harm. */
export function applyFixes(validator: Validator, source: DocumentResult): FixOutcome {
  const rounds: LabelledFix[][] = [];
  const budget = { trials: MAX_TRIALS };
  let labels: ReadonlyMap<string, string> | undefined;
  let last: PatchTrial | undefined;
  for (;;) {
    const current = last?.after ?? source;
    const round = new Round(validator, current, budget);
    const candidates = assembleReport([current]).findings.flatMap(candidateOf);
    let waiting = candidates;
    // What is dropped may have stood in the way of others.
    while (waiting.length > 0 && !round.trial) {
      round.offer(independent(waiting));
      waiting = waiting.filter((fix) => !round.dropped.has(fix));
    }
    const relabel = (fix: LabelledFix) => ({ ...fix, label: labels?.get(fix.label) ?? fix.label });
    if (!round.trial) {
      const applied = rounds.flat();
      const dropped = candidates.map((fix) => ({ ...relabel(fix), reason: round.dropped.get(fix) ?? '' }));
      return {
        applied,
        dropped,
        trial: last && rounds.length === 1 ? last : tryPatch(validator, source, patchOf(applied)),
      };
    }
    rounds.push(round.accepted.map(relabel));
    last = round.trial;
    const [earlier, later] = [current, last.after].map((result) => labelResults([result]).labelled);
    const pairs = [...(last.changes.get(current.document.path)?.earlierFindings ?? [])];
    const pairedLabels = pairs.map(
      ([now, was]) => [later?.get(now)?.label ?? '', earlier?.get(was)?.label ?? ''] as const,
    );
    labels = new Map(pairedLabels.map(([now, was]) => [now, labels?.get(was) ?? was]));
  }
}

function candidateOf({ label, fix }: Finding): LabelledFix[] {
  return fix ? [{ label, ...fix }] : [];
}

export function patchOf(fixes: readonly Fix[]): PatchOperation[] {
  return fixes.flatMap(({ patch }) => patch);
}

/** The pointers whose values a fix changes. Putting an element in order changes none. */
function pathsOf({ patch }: Fix): string[] {
  return patch.flatMap((each) =>
    !('from' in each) ? [each.path] : each.from === each.path ? [] : [each.from, each.path],
  );
}

/** Leaves for a later round each fix whose pointer another may spoil. */
function independent(fixes: readonly LabelledFix[]): LabelledFix[] {
  const claims = new Map<string, LabelledFix>();
  const length = (fix: Fix) => fix.patch[0]?.path.length ?? 0;
  const chosen = new Set<LabelledFix>();
  for (const fix of fixes.toSorted((a, b) => length(a) - length(b))) {
    if ([...pathsOf(fix), ...fix.patch.map(({ path }) => path)].some((path) => enclosing(claims, path))) continue;
    for (const path of pathsOf(fix)) claims.set(path, fix);
    chosen.add(fix);
  }
  return fixes.filter((fix) => chosen.has(fix));
}

/** Finds as many fixes as go together cleanly, in few trials. */
class Round {
  accepted: readonly LabelledFix[] = [];
  trial: PatchTrial | undefined;
  readonly dropped = new Map<LabelledFix, string>();
  readonly #try: (fixes: readonly LabelledFix[]) => PatchTrial | PatchError;
  readonly #budget: { trials: number };

  constructor(validator: Validator, before: DocumentResult, budget: { trials: number }) {
    this.#budget = budget;
    this.#try = (fixes) => {
      try {
        return tryPatch(validator, before, patchOf(fixes));
      } catch (error) {
        if (error instanceof PatchError) return error;
        throw error;
      }
    };
  }

  offer(fixes: readonly LabelledFix[]): void {
    if (fixes.length === 0) return;
    if (this.#budget.trials-- <= 0)
      return this.#drop(fixes, 'it was not tried, since too many others failed: run fix on the copy');
    const together = [...this.accepted, ...fixes];
    const trial = this.#try(together);
    const complaints = trial instanceof PatchError ? [{ reason: trial.message }] : complaintsOf(trial, together);
    const [first] = complaints;
    if (!first) {
      if (!(trial instanceof PatchError)) [this.accepted, this.trial] = [together, trial];
      return;
    }
    if (fixes.length === 1) return this.#drop(fixes, first.reason);
    for (const { fix, reason } of complaints.toReversed()) if (fix) this.dropped.set(fix, reason);
    const others = fixes.filter((fix) => !this.dropped.has(fix));
    const half = others.length < fixes.length ? others.length : Math.ceil(others.length / 2);
    this.offer(others.slice(0, half));
    this.offer(others.slice(half));
  }

  #drop(fixes: readonly LabelledFix[], reason: string): void {
    for (const fix of fixes) this.dropped.set(fix, reason);
  }
}

/** What is wrong with a trial and, where the place shows it, which fix is to blame. */
function complaintsOf(trial: PatchTrial, fixes: readonly LabelledFix[]): { reason: string; fix?: LabelledFix }[] {
  const byPath = new Map(fixes.flatMap((fix) => pathsOf(fix).map((path) => [path, fix] as const)));
  const remaining = new Set(trial.untouched.map(({ label }) => label));
  return [
    ...trial.introduced.map(({ code, message, location }) => ({
      reason: `it would introduce ${code}: ${message}`,
      fix: enclosing(byPath, location),
    })),
    ...trial.deletions.map(({ location }) => ({ reason: 'it would delete content', fix: enclosing(byPath, location) })),
    ...fixes
      .filter(({ label }) => remaining.has(label))
      .map((fix) => ({ reason: 'it would not resolve the finding', fix })),
  ];
}
