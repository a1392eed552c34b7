import { JUDGING, topicOf } from './lexicon.ts';

const LONGEST_TITLE = 8;
const CAPITALISED = /^(?:[A-Z\d][\w&.]*|and|of|for|the|to|in)$/;
const MAKES_A_STATEMENT = /^(?:no|not|none|it|all|you|your|we|our|this|these|every|each)$|ed$/i;
const RATED = /\b(?:risk|compliance|posture|ato|readiness|exposure|weakness|deficiency|assurance)\W{0,3}$/i;
const ANSWER =
  /^(?:no|not|never|sure|correct|right|negative|affirmative|maybe|(?!planned|inherited|closed)\w+(?:ed|ly))$/i;

/** A name with no verb and no verdict in it: "Incident Response Plan", "Web server". */
export function isTitle(text: string): boolean {
  const words = text.match(/[\p{L}\d][\p{L}\d&.]*/gu) ?? [];
  if (words.length < 2 || words.length > (/^(?:the|an?) /i.test(text) ? 3 : LONGEST_TITLE)) return false;
  if (/[.!|✓%]/.test(text.replace(/\d\.(?=\d)/g, '')) || RATED.test(text)) return false;
  // "FedRAMP High" is a name, but "Impact: High" and "Controls: 4/5" are ratings.
  if (/[:—–]| - /.test(text)) {
    const rates = /\s\d|\b(?:low|moderate|medium|high)\b/i.test(text);
    if (rates || !words.every((word) => CAPITALISED.test(word) && isListed(word))) return false;
  }
  return words.every((word, at) => mayName(word) && (CAPITALISED.test(word) || isNounAfter(word, words[at - 1])));
}

/** One word that answers nothing, or a hyphenated id: "Okta", "system-owner". */
export function isLoneName(text: string): boolean {
  if (/^[a-z]{3,}(?:-[a-z\d]+){1,3}$/.test(text)) return text.split('-').every(mayName);
  // A long unlisted word may be a sentence with its spaces taken out.
  const isWord = /^[a-z\d]+$/i.test(text) && (text.length <= 12 || isListed(text));
  return isWord && !ANSWER.test(text) && !JUDGING.includes(topicOf(text.toLowerCase()));
}

function isListed(word: string): boolean {
  return /^(?:[A-Z]{2}|\d+)$/.test(word) || topicOf(word.toLowerCase()) !== undefined;
}

function mayName(word: string): boolean {
  if (/^(?:low|high)$/i.test(word)) return true;
  return !MAKES_A_STATEMENT.test(word) && ![...JUDGING, 'auxiliary'].includes(topicOf(word.toLowerCase()));
}

/** After a plural, or ending in "s" itself, a word may be a verb. */
function isNounAfter(word: string, previous: string | undefined): boolean {
  if (previous === undefined || /(?:[^s]s|ly|ing)$/.test(word) || /[^s]s$/.test(previous)) return false;
  return ['modelled', 'real', 'paper', 'holder'].includes(topicOf(word) ?? '');
}
