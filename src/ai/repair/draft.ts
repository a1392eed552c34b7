import type { Finding } from '../../findings/finding.ts';
import { shortened } from '../../text/quote.ts';
import { type Answer, NO_WORDS } from '../answer.ts';
import { type OpenedDocument, settingOf } from '../commands/open-document.ts';
import type { ChosenFinding } from '../commands/selection.ts';
import { type Appraisal, bestOfTwoTries } from '../commands/two-tries.ts';
import { requestAboutFinding } from '../prompt/about-finding.ts';
import { outlineFinding } from '../prompt/finding.ts';
import { buildPrompt } from '../prompt/prompt.ts';
import type { LanguageModel } from '../provider/language-model.ts';
import type { Reply } from '../reply.ts';
import { verify } from '../verify/verify.ts';
import { UndecidedReply } from './undecided-reply.ts';
import { type Attempt, attemptOf } from './try-draft.ts';

export interface Drafted {
  readonly finding: Finding;
  readonly attempt: Attempt;
  readonly answer: Answer;
  /** The author accepted what it changes. */
  readonly isAccepted: boolean;
}

const SHOWN_INTRODUCED = 4;
const LONGEST_PATCH = 1500;
/** Worst first. */
const OUTCOMES: readonly Attempt['outcome'][] = ['unusable', 'refused', 'failed', 'undecided', 'resolved'];

const works = ({ outcome }: Attempt): boolean => outcome === 'resolved' || outcome === 'undecided';

/** Asks for a patch and has the validator judge it. Accepting takes the draft that was shown, if there was one. */
export async function draftFor(
  model: LanguageModel,
  opened: OpenedDocument,
  { finding, passages }: ChosenFinding,
  isAccepted: boolean,
): Promise<Drafted> {
  const request = requestAboutFinding('repair', opened.loaded, finding, passages);
  const setting = settingOf(opened, finding);
  const appraise = ({ patch }: Reply): Appraisal<Attempt> => {
    const result = attemptOf(patch, opened, finding, setting.reported);
    const feedback = works(result) ? undefined : { earlierDraft: feedbackOn(result) };
    return { result, merit: OUTCOMES.indexOf(result.outcome), feedback };
  };
  const prompt = buildPrompt(request);
  const undecided = new UndecidedReply(model, prompt);
  // With `showRequest`, nothing is drafted or written.
  const earlier = isAccepted && !model.provenance.requests ? undecided.read() : undefined;
  const { answer, result, reply } = earlier
    ? { ...appraise(earlier), answer: { ...verify(earlier, prompt, setting).answer, tries: 0 }, reply: earlier }
    : await bestOfTwoTries(model, request, setting, appraise);
  if (reply) undecided.keep(result?.outcome === 'undecided' ? reply : undefined);

  const attempt = result ?? { outcome: 'unusable', reason: answer.stopped ?? 'the model declined' };
  // Beside a patch that does not work, the model's account of it could only mislead.
  const shown = works(attempt) || answer.refused ? answer : { ...answer, ...NO_WORDS };
  return { finding, attempt, answer: shown, isAccepted: isAccepted && attempt.outcome === 'undecided' };
}

function feedbackOn(attempt: Attempt) {
  const next = 'This is your last try. Draft a new patch against the original document.';
  const result = `Your patch was not taken: ${attempt.reason}.`;
  if (!attempt.trial) return { result, next };
  const patch = JSON.stringify(attempt.patch);
  const copy = attempt.trial.after.loaded?.source;
  // A patch could move a private value to where a finding would repeat it, so only the model's own values go back.
  const introduced = attempt.faults
    .slice(0, SHOWN_INTRODUCED)
    .map((finding) =>
      copy ? outlineFinding(copy, finding, ({ value }) => patch.includes(JSON.stringify(value))) : finding.code,
    );
  return { patch: shortened(patch, LONGEST_PATCH), result, introduced, next };
}
