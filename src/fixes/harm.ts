// Tells a finding that a fix only uncovers, which was in the document all along, from one that it causes.
import type { DocumentChange, PackageEdit } from '../edit/edit-package.ts';
import { enclosing } from '../edit/enclosing.ts';
import type { Unlabelled } from '../findings/finalize.ts';
import type { Action } from '../findings/remedy.ts';
import { comparableId } from '../model/datatypes.ts';
import { pointersOf } from './independent.ts';
import { parentOf, type PlannedFix, stepsByPath } from './planned-fix.ts';

/** What is wrong with a trial and, where the place shows it, which fix is to blame. */
export interface Objection {
  readonly reason: string;
  readonly fix?: PlannedFix;
}

/** These change what a document says. The others only let the validator read what it said already. */
const CHANGE_MEANING: ReadonlySet<Action> = new Set([
  'add-namespace',
  'correct-name',
  'correct-value',
  'correct-reference',
  'keep-as-prop',
]);

/** About text that the JSON form lacks, which rewriting the place would silently lose. */
const ABOUT_UNREAD_TEXT = new Set(['duplicate-key', 'invalid-markup', 'misplaced-xml']);
const DELETES = 'it would delete content';

export function changesMeaning({ action }: PlannedFix): boolean {
  return CHANGE_MEANING.has(action);
}

export function objectionsTo({ changes }: PackageEdit, fixes: readonly PlannedFix[]): Objection[] {
  const judge = new Judge(fixes);
  return [
    ...[...changes.values()].flatMap((change) => [...judge.ofNewFindings(change), ...judge.ofLosses(change)]),
    ...[...changes.values()].filter(losesComment).map(() => ({ reason: 'it would delete a comment' })),
    ...fixes
      .filter(({ finding }) => !changes.get(finding.path)?.resolved.has(finding))
      .map((fix) => ({ reason: 'it would not resolve the finding', fix })),
  ];
}

const COMMENT_OPENINGS = { json: undefined, yaml: /(?<!\S)#/g, xml: /<!--/g };

/** The editors carry comments along, but some places have no room for one, such as inside a value that is written anew. */
function losesComment({ before, edit }: DocumentChange): boolean {
  const opening = edit && COMMENT_OPENINGS[edit.result.format];
  if (!opening) return false;
  const count = (text = '') => text.match(opening)?.length ?? 0;
  return count(edit.text) < count(before.loaded?.source.text);
}

class Judge {
  readonly #fixes: readonly PlannedFix[];

  constructor(fixes: readonly PlannedFix[]) {
    this.#fixes = fixes;
  }

  ofNewFindings(change: DocumentChange): Objection[] {
    const grave = change.introduced.filter(({ severity }) => severity === 'ERROR' || severity === 'WARNING');
    if (grave.length === 0) return [];
    const objectOfChoice = (fix: PlannedFix) => (changesMeaning(fix) ? [parentOf(fix.finding.location)] : []);
    const chosen = this.#byPlace(
      change,
      (fix, edited) => (edited.length > 0 ? objectOfChoice(fix) : []),
      change.follow,
    );
    const opened = this.#byPlace(change, (fix, edited) => (changesMeaning(fix) ? [] : edited), change.follow);
    const byOldId = new Map(this.#fixes.map((fix) => [fix.replacesId, fix]));
    const isMeaningKept = !this.#fixes.some(changesMeaning);

    return grave.flatMap((finding): Objection[] => {
      const reason = `it would introduce ${finding.code}: ${finding.message}`;
      const { data, location } = finding;
      const renamer = 'id' in data ? byOldId.get(comparableId(data.id ?? '')) : undefined;
      if (renamer) return [{ reason, fix: renamer }];
      if (data.kind === 'duplicate-key' || finding.code === 'INTERNAL_ERROR')
        return [{ reason, fix: enclosing(opened, location) }];
      if (isMeaningKept || enclosing(opened, location)) return [];
      const sites = [finding, ...finding.related].filter(({ path }) => path === finding.path);
      const fix = sites.map((site) => enclosing(chosen, site.location)).find(Boolean);
      return fix && mayUncover(fix, finding) ? [] : [{ reason, fix }];
    });
  }

  ofLosses(change: DocumentChange): Objection[] {
    const unread = [...change.resolved].filter(({ data, fix }) => ABOUT_UNREAD_TEXT.has(data.kind) && !fix);
    if (unread.length + change.deleted.length === 0) return [];
    const { path } = change.before.document;
    const carried = new Set(this.#fixes.map(({ finding, carries }) => (finding.path === path ? carries : undefined)));
    const editors = this.#byPlace(
      change,
      (_, edited) => edited,
      (pointer) => pointer,
    );
    const lost = [...unread, ...change.deleted.filter(({ location }) => !carried.has(location))];
    return lost.map(({ location }) => ({ reason: DELETES, fix: enclosing(editors, location) }));
  }

  /** The fixes by some places in one document. `placesOf` is given the pointers that a fix edits there. */
  #byPlace(
    { before }: DocumentChange,
    placesOf: (fix: PlannedFix, edited: string[]) => string[],
    follow: DocumentChange['follow'],
  ): Map<string, PlannedFix> {
    const places = new Map<string, PlannedFix>();
    for (const fix of this.#fixes) {
      const steps = stepsByPath(fix).find(([path]) => path === before.document.path)?.[1] ?? [];
      for (const pointer of placesOf(fix, steps.flatMap(pointersOf))) places.set(follow(pointer) ?? pointer, fix);
    }
    return places;
  }
}

/**
 * A corrected value or id decides which rules apply to its object, so findings inside that were there before. But a
 * repeat shows that it was meant to be something else, and so does a prop whose value does not go with NIST's name.
 */
function mayUncover({ action, finding: mended }: PlannedFix, { code, location }: Unlabelled): boolean {
  if (action === 'add-namespace' || action === 'keep-as-prop') return false;
  const isProp = mended.data.kind === 'value-not-allowed' && mended.data.object === 'prop';
  const isRepeat = code === 'CONSTRAINT_NOT_UNIQUE' || code === 'CONTROL_ANSWERED_TWICE';
  return !isRepeat && !(action === 'correct-name' && isProp) && location !== mended.location;
}
