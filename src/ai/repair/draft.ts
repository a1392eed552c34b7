import type { Finding, PatchOperation } from '../../findings/finding.ts';
import { sha256 } from '../../node/pinned-file.ts';
import { PatchError } from '../../edit/error.ts';
import { type Deletion, type PatchTrial, resolvesCleanly, tryPatch } from '../../edit/try-patch.ts';
import type { JsonValue } from '../../text/json.ts';
import { shortened } from '../../text/quote.ts';
import type { Chosen } from '../commands/selection.ts';
import { factsOf, type Subject } from '../commands/subject.ts';
import { isName } from '../prompt/disclosure.ts';
import { describeDocument, detailFinding, outlineFinding } from '../prompt/finding.ts';
import { buildPrompt } from '../prompt/prompt.ts';
import type { Model } from '../provider/model.ts';
import type { Reply } from '../reply.ts';
import { namesAuthority } from '../verify/attribution.ts';
import { type Facts, strike } from '../verify/labels.ts';
import { addressesIn } from '../verify/markup.ts';
import { sumOf } from '../verify/tally.ts';
import { type Answer, noAnswer, verify } from '../verify/verify.ts';
import { type Effects, effectsOf } from './effects.ts';
import { isPlaceholder, isStatus, refusalOf, refusalOfNames, wordsOf } from './policy.ts';
import { readPatch } from './read-patch.ts';

/** A value that the model made up, and that only the author can fill. `location` is in the copy. */
export interface Placeholder {
  readonly location: string;
  readonly value: JsonValue;
}

/** What became of a reply's patch. One that was `refused` or is `unusable` is never shown. */
export type Attempt =
  | { readonly outcome: 'refused' | 'unusable'; readonly reason: string; readonly trial?: undefined }
  | {
      readonly outcome: 'resolved' | 'failed';
      readonly patch: readonly PatchOperation[];
      readonly effects: Effects;
      readonly trial: PatchTrial;
      readonly placeholders: readonly Placeholder[];
    };

export interface Drafted {
  readonly finding: Finding;
  readonly attempt: Attempt;
  readonly tries: number;
  /** The last reply's words, with the counts of all. */
  readonly answer: Answer;
}

const TRIES = 2;
const FRESH_UUIDS = 3;
const SHOWN_IDS = 8;
const SHOWN_INTRODUCED = 4;
const LONGEST_PATCH = 1500;

/** Asks for a patch and has the validator judge it. A draft that is not clean gets one more try. */
export async function draftFor(model: Model, subject: Subject, { finding, evidence }: Chosen): Promise<Drafted> {
  const { source } = subject.loaded;
  const facts = factsOf(subject, [finding]);
  const data = {
    document: describeDocument(source),
    finding: detailFinding(source, finding),
    freshUuids: freshUuids(source.text, finding),
    declared: declaredIds(subject, finding),
  };
  const answers: Answer[] = [];
  let attempt: Attempt | undefined;
  while (answers.length < TRIES && attempt?.outcome !== 'resolved') {
    const prompt = buildPrompt('repair', evidence, { ...data, earlierDraft: attempt && feedbackOn(attempt, finding) });
    const outcome = await model.ask(prompt);
    const answer = outcome.stopped === undefined ? verify(outcome.reply, prompt, facts) : noAnswer(outcome.stopped);
    answers.push(answer);
    if (outcome.stopped !== undefined || answer.refused) break;
    attempt = attemptOf(outcome.reply, subject, finding, facts);
  }
  const last = answers.at(-1) ?? noAnswer();
  // Beside a patch that does not work, the model's account of it could only mislead.
  const words = attempt?.outcome === 'resolved' || last.refused ? {} : { text: '', quotes: [] };
  return {
    finding,
    attempt: attempt ?? { outcome: 'unusable', reason: last.stopped ?? 'the model declined' },
    tries: answers.length,
    answer: { ...last, ...words, ...sumOf(answers) },
  };
}

function attemptOf(
  reply: Reply,
  { loaded: { source }, session, result }: Subject,
  finding: Finding,
  facts: Facts,
): Attempt {
  const isUnverified = (text: string) =>
    strike(text, facts, text).struck > 0 ||
    (/\s/.test(text) && (namesAuthority(text) || addressesIn(text).some((address) => !source.text.includes(address))));
  const context = { source, finding, isUnverified };
  try {
    const patch = readPatch(reply.patch);
    const misnamed = refusalOfNames(patch, context);
    if (misnamed) return { outcome: 'refused', reason: misnamed };
    const effects = effectsOf(source, patch);
    const reason = refusalOf(effects, context);
    if (reason) return { outcome: 'refused', reason };
    const tried = tryPatch(session.validator, result, patch);
    const trial = { ...tried, deletions: [...tried.deletions, ...overwrittenProse(effects, tried)] };
    const outcome = resolvesCleanly(trial, [finding.label]) ? 'resolved' : 'failed';
    return { outcome, patch, effects, trial, placeholders: placeholdersIn(effects) };
  } catch (error) {
    if (error instanceof PatchError) return { outcome: 'unusable', reason: error.message };
    throw error;
  }
}

/** To the validator one text for another is a change; to its author, a deletion. */
export function overwrittenProse({ writes }: Effects, { resolved }: PatchTrial): Deletion[] {
  return writes.flatMap(({ replaces, spot }) => {
    if (typeof replaces?.value !== 'string' || !replaces.member?.datatype.startsWith('markup')) return [];
    if (typeof spot.value !== 'string' || wordsOf(spot.value).includes(wordsOf(replaces.value))) return [];
    const resolves = resolved.filter(({ location }) => location === replaces.pointer).map(({ label }) => label);
    return { location: replaces.pointer, preview: shortened(JSON.stringify(replaces.value), 120), resolves };
  });
}

/** A value that is new rather than corrected is a guess, unless it is the object's own UUID. So is any status. */
export function placeholdersIn({ writes }: Effects): Placeholder[] {
  return writes.flatMap(({ spot, replaces, movedFrom }) => {
    const { pointer, value = null } = spot;
    const isGuess = !replaces?.value && typeof value !== 'object' && !pointer.endsWith('/uuid');
    return movedFrom === undefined && (isGuess || isPlaceholder(value) || isStatus(spot))
      ? { location: pointer, value }
      : [];
  });
}

function feedbackOn(attempt: Attempt, { label }: Finding) {
  const next = 'This is your last try. Draft a new patch against the original document.';
  if (!attempt.trial) return { result: `Your patch was ${attempt.outcome}: ${attempt.reason}`, next };
  const { resolved, introduced, after } = attempt.trial;
  const patch = JSON.stringify(attempt.patch);
  const copy = after.loaded?.source;
  // A patch could move a private value to where a finding would repeat it, so only the model's own values go back.
  const shown = introduced
    .slice(0, SHOWN_INTRODUCED)
    .map((finding) =>
      copy ? outlineFinding(copy, finding, (spot) => patch.includes(JSON.stringify(spot.value))) : finding.code,
    );
  return {
    patch: shortened(patch, LONGEST_PATCH),
    result: `The validator says that ${label} is ${resolved.some((each) => each.label === label) ? '' : 'not '}resolved.`,
    introduced: shown,
    next,
  };
}

/** Models invent poor UUIDs. These follow from the document, so that --show-request shows the very request. */
function freshUuids(text: string, { label }: Finding): string[] {
  const seed = sha256(text) + label;
  return Array.from({ length: FRESH_UUIDS }, (_, at) =>
    sha256(seed + at).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5'),
  );
}

/** What a dangling reference could name in this document, where that is a short list. */
function declaredIds({ loaded }: Subject, { message }: Finding): string[] | undefined {
  const nodes = loaded.tree.objectsByName.get(/ names no ([\w-]+) in this document/.exec(message)?.[1] ?? '') ?? [];
  if (nodes.length === 0 || nodes.length > SHOWN_IDS) return undefined;
  return nodes.flatMap((node) => node.flagText('uuid') ?? node.flagText('id') ?? []).filter(isName);
}
