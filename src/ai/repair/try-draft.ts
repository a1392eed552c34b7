// What becomes of the patch in one reply: the policy reads it, then the validator judges a copy.
import type { Deletion } from '../../edit/deletions.ts';
import { effectsOf } from '../../edit/effects.ts';
import { PatchError } from '../../edit/error.ts';
import { type PatchTrial, tryPatch } from '../../edit/try-patch.ts';
import type { Finding, PatchOperation } from '../../findings/finding.ts';
import type { JsonValue } from '../../text/json.ts';
import { shortened } from '../../text/quote.ts';
import type { OpenedDocument } from '../commands/open-document.ts';
import type { Reported } from '../verify/labels.ts';
import { holdsUnverified } from '../verify/written-values.ts';
import { changesOf, type PlacedChanges } from './changes.ts';
import { type Decision, decisionOnFindingLeft, decisionsOn } from './decisions.ts';
import { refusalOf, refusalOfNames } from './policy.ts';
import { readPatch } from './read-patch.ts';
import { hasPlaceholder, isStatus, wordsOf } from './values.ts';

/** A value that the model made up, and that only the author can fill. `location` is in the copy. */
export interface Placeholder {
  readonly location: string;
  readonly value: JsonValue;
}

export interface TriedPatch {
  readonly patch: readonly PatchOperation[];
  readonly changes: PlacedChanges;
  readonly trial: PatchTrial;
  readonly placeholders: readonly Placeholder[];
  /** The findings that the patch introduces, apart from those that only say that a placeholder is still to fill. */
  readonly faults: readonly Finding[];
}

/** A patch that was `refused` or is `unusable` is never shown. */
export type Attempt =
  | { readonly outcome: 'refused' | 'unusable'; readonly reason: string; readonly trial?: undefined }
  | (TriedPatch & {
      readonly outcome: 'resolved' | 'undecided' | 'failed';
      readonly decisions: readonly Decision[];
      /** Why it failed. */
      readonly reason?: string;
    });

const PREVIEW = 120;

export function attemptOf(
  written: JsonValue | undefined,
  opened: OpenedDocument,
  finding: Finding,
  reported: Reported,
): Attempt {
  const { source } = opened.loaded;
  const isUnverified = (text: string) => holdsUnverified(text, reported, (address) => source.text.includes(address));
  const context = { source, finding, isUnverified };
  try {
    const patch = readPatch(written);
    const reason = refusalOfNames(patch, context) ?? refusalOf(changesOf(source, patch), context);
    return reason ? { outcome: 'refused', reason } : judge(validateCopy(opened, patch), opened, finding);
  } catch (error) {
    if (error instanceof PatchError) return { outcome: 'unusable', reason: error.message };
    throw error;
  }
}

/** Throws a PatchError for a patch that does not apply. */
export function validateCopy(
  { loaded, session, result }: OpenedDocument,
  patch: readonly PatchOperation[],
): TriedPatch {
  const changes = changesOf(loaded.source, patch);
  const tried = tryPatch(session.validator, result, patch);
  const trial = { ...tried, deletions: [...tried.deletions, ...overwrittenProse(changes, tried)] };
  const placeholders = placeholdersIn(changes);
  const toFill = placeholders.filter(({ value }) => hasPlaceholder(value)).map(({ location }) => location);
  const faults = trial.introduced.filter(
    ({ location, severity }) => severity !== 'UNVERIFIABLE' && !toFill.includes(location),
  );
  return { patch, changes, trial, placeholders, faults };
}

function judge(tried: TriedPatch, { loaded: document }: OpenedDocument, finding: Finding): Attempt {
  const { trial, changes, faults, placeholders } = tried;
  const failed = (reason: string): Attempt => ({ ...tried, outcome: 'failed', reason, decisions: [] });
  const isResolved = trial.resolved.some(({ label }) => label === finding.label);
  const awaitsValue = placeholders.some(
    ({ location, value }) => location === finding.location && hasPlaceholder(value),
  );
  if (!isResolved && !awaitsValue) return failed('the finding is still there');
  if (faults.length > 0) return failed('it introduces findings');

  const effects = effectsOf(trial);
  const dangling = effects.filter((effect) => effect.kind === 'dangles');
  // What a missing import would declare cannot be known, so there the author decides.
  const lacksImport = trial.after.findings.some(({ code }) => code === 'REFERENCE_UNVERIFIABLE');
  const broken = lacksImport ? undefined : dangling.find(({ id }) => !hasPlaceholder(id));
  if (broken) return failed(`it leaves the reference at ${broken.location} naming nothing`);

  const isExplained = ({ location, code }: Finding) =>
    dangling.some((effect) => effect.location === location || code === 'REFERENCE_UNVERIFIABLE');
  const leftOpen = [...(isResolved ? [] : [finding]), ...trial.introduced].filter((each) => !isExplained(each));
  const decisions = [
    ...decisionsOn(effects, changes, { document, resolved: trial.resolved }),
    ...leftOpen.map(decisionOnFindingLeft),
  ];
  return { ...tried, outcome: decisions.length > 0 ? 'undecided' : 'resolved', decisions };
}

/** To the validator one text for another is a change; to its author, a deletion. */
function overwrittenProse({ writes }: PlacedChanges, { resolved, after }: PatchTrial): Deletion[] {
  return writes.flatMap(({ replaces, placed }) => {
    if (typeof replaces?.value !== 'string' || !replaces.member?.datatype.startsWith('markup')) return [];
    if (typeof placed.value !== 'string' || wordsOf(placed.value).includes(wordsOf(replaces.value))) return [];
    const resolves = resolved.filter(({ location }) => location === replaces.pointer).map(({ label }) => label);
    const preview = shortened(JSON.stringify(replaces.value), PREVIEW);
    return { path: after.document.path, location: replaces.pointer, preview, resolves };
  });
}

/** A value that is new rather than corrected is a guess, unless it is the object's own UUID. So is any status. */
function placeholdersIn({ writes }: PlacedChanges): Placeholder[] {
  return writes.flatMap(({ placed, replaces, movedFrom }) => {
    const { pointer, value = null } = placed;
    const isGuess = !replaces?.value && typeof value !== 'object' && !pointer.endsWith('/uuid');
    return movedFrom === undefined && (isGuess || hasPlaceholder(value) || isStatus(placed))
      ? { location: pointer, value }
      : [];
  });
}
