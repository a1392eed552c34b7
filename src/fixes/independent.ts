import { enclosing } from '../edit/enclosing.ts';
import { parentOf, type PlannedFix, type FixStep, stepsByPath } from './planned-fix.ts';

/** The places that the chosen fixes edit in one document. */
class Claims {
  /** No other fix may edit at, under or above these. */
  readonly #exclusive = new Map<string, true>();
  /** Something is edited at or under each of these. */
  readonly #occupied = new Set<string>();

  allows(step: FixStep): boolean {
    const isExclusive = !mayShare(step);
    return pointersOf(step).every(
      (pointer) => !enclosing(this.#exclusive, pointer) && !(isExclusive && this.#occupied.has(pointer)),
    );
  }

  add(step: FixStep): void {
    for (const pointer of pointersOf(step)) {
      if (!mayShare(step)) this.#exclusive.set(pointer, true);
      for (let above = pointer; above !== '' && !this.#occupied.has(above); above = parentOf(above))
        this.#occupied.add(above);
    }
  }
}

/** These leave every pointer as it was. */
function mayShare(step: FixStep): boolean {
  return step.op === 'append' || step.op === 'retarget' || (step.op === 'move' && step.from === step.path);
}

/** A move to the end of an array takes the whole array, since in XML a renamed element keeps its place among the items. */
export function pointersOf(step: FixStep): string[] {
  return 'from' in step ? [step.from, step.path.replace(/\/-$/, '')] : [step.path];
}

/** Leaves for a later round each fix whose pointers another may spoil. The outer fix goes first. */
export function independent(fixes: readonly PlannedFix[]): PlannedFix[] {
  const claims = new Map<string, Claims>();
  const chosen = new Set<PlannedFix>();
  for (const fix of fixes.toSorted((a, b) => a.finding.location.length - b.finding.location.length)) {
    const edits = stepsByPath(fix);
    if (!edits.every(([path, steps]) => steps.every((step) => claims.get(path)?.allows(step) ?? true))) continue;
    for (const [path, steps] of edits) {
      const inDocument = claims.get(path) ?? new Claims();
      claims.set(path, inDocument);
      for (const step of steps) inDocument.add(step);
    }
    chosen.add(fix);
  }
  return fixes.filter((fix) => chosen.has(fix));
}
