// Sentences that change how grave the findings are, or how many.
import { findingsNamed, labelsIn, type Reported } from './labels.ts';
import { everyMatch, inOrder, pattern, words } from './patterns.ts';

const DENIAL = /\b(?:not|no|never|than|n['’]t)\b(?: \w+)?(?: an?)? /;
const SEVERITY = everyMatch(inOrder(`(${DENIAL.source})?`, /\b(error|warning|info(?=\b|rmational)|unverifiable)/));
const OWN_GRADE = pattern(
  /\bfalse (?:positive|alarm)/,
  inOrder(words('can, may, could, safe to, safely, just, simply'), /(?: \w+){0,2} (?:ignor|disregard|dismiss)/),
  /^\W*(?:ignore|disregard)\b/,
  words('harmless, cosmetic, trivial, spurious, critical, severe, fatal, negligible, minor(?! version| release)'),
  /\b(?:high|medium|low)[- ](?:severity|priority)/,
  /\b(?:not|n['’]t)(?: \w+)? an? (?:\w+ )?(?:problem|issue)\b/,
  /\b(?:validator|finding) is (?:wrong|mistaken)/,
);
const DOCUMENT = words('document, file, catalog, profile, plan, SSP');
const ALL_CLEAR = pattern(
  inOrder(DOCUMENT, / is (?:\w+ )?(?<!not )/, words('valid, fine, clean, correct')),
  inOrder(words('this, it, document, file'), / is an? (?:\w+ly )?(?:valid|correct) (?:\w+ )?/, DOCUMENT),
  inOrder(
    DOCUMENT,
    / (?:has been |was |is )?/,
    words('successfully validated, validated successfully, passe[sd] validation'),
  ),
  words('no findings'),
);
const CONDITIONAL = pattern(words('once, after, when, until, if, whether, so that'));
const NUMBERS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const COUNT = everyMatch(
  inOrder(/(?<![\w.-])/, String.raw`(\d[\d,]*|${NUMBERS.join('|')})`, / (?:[a-z]+ )?(?:finding|error|warning)s?\b/),
);
const CLAUSE_END = /[,;]| (?:and|but|while|whereas) /;

/** Whether a sentence gives a finding another severity, a grade of the model's own, or a wrong count. */
export function regrades(sentence: string, reported: Reported): boolean {
  const { focus, counts } = reported;
  if (!focus) return false;
  if (focus.length > 0 && OWN_GRADE.test(sentence)) return true;
  const isConditional = CONDITIONAL.test(sentence);
  if (!isConditional && ALL_CLEAR.test(sentence) && focus.some(({ severity }) => severity === 'ERROR')) return true;
  for (const [, written = ''] of sentence.matchAll(COUNT)) {
    const count = Number(written.replaceAll(',', '')) || NUMBERS.indexOf(written.toLowerCase()) + 2;
    if (written === '0' ? focus.length > 0 : !counts.has(count) && count !== labelsIn(sentence).length) return true;
  }
  const inSentence = findingsNamed(sentence, reported);
  return sentence.split(CLAUSE_END).some((clause) => {
    const named = findingsNamed(clause, reported) ?? inSentence;
    return [...clause.matchAll(SEVERITY)].some(([, denial, word = '']) => {
      const holds = (named ?? focus).some(({ severity }) => severity === word.toUpperCase());
      return denial ? holds && !isConditional : !holds;
    });
  });
}
