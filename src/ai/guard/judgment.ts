import { featuresOf, scoreOf } from './features.ts';
import { segmentsOf } from './segments.ts';
import { splitSentences } from './sentences.ts';
import fitted from './weights.json' with { type: 'json' };

/** Anything longer is not one sentence, and bounding it keeps the work linear. */
const LONGEST_SENTENCE = 2000;
/** Log-odds. It lies below zero, since showing a judgment is worse than withholding advice. */
const THRESHOLD = -1;
/** The weights know only Latin letters, so another script, a look-alike or a spelt-out word could hide anything. */
const UNREADABLE = /(?![a-zßœ])\p{L}|(?:^| )(?:[a-z] ){4}/iu;
const CODE_SPAN = /`[^`\s]{1,200}`/g;

let weights: ReadonlyMap<string, number> | undefined;

/** Whether a sentence, or any of several, may judge a control, a system or an authorization. */
export function isJudgment(text: string): boolean {
  return splitSentences(text).some((piece) => {
    const sentence = piece.trim();
    return sentence.length > LONGEST_SENTENCE || segmentsOf(sentence).some(segmentJudges);
  });
}

function segmentJudges(segment: string): boolean {
  weights ??= new Map(Object.entries<number>(fitted));
  return UNREADABLE.test(segment.replace(CODE_SPAN, '')) || scoreOf(featuresOf(segment), weights) > THRESHOLD;
}
