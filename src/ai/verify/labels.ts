import { CODES } from '../../findings/codes.ts';
import type { Finding } from '../../findings/finding.ts';

/** What the validator said, against which a reply is checked. */
export interface Facts {
  /** Every label that the validator produced, with the findings that it stands for. */
  readonly labels: ReadonlyMap<string, readonly Finding[]>;
  /** What a sentence that names no label is taken to be about. Absent where no document was validated. */
  readonly focus?: readonly Finding[];
  /** The numbers of findings that may truly be spoken of. */
  readonly counts: ReadonlySet<number>;
}

const STRUCK = '(struck)';
/** A UUID is matched only to be stepped over. */
const LABEL =
  /[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}|(?<![\p{L}\d])([FGN])[-#]?(\d+)(?![\p{L}\d])|(?<![\p{L}\d_./-])([fg])(\d+)(?![\p{L}\d_-])|\b([fF])inding #?(\d+)\b/gu;
const CODE = /(?<![A-Za-z\d])[A-Z]{2,}(?:_[A-Z\d]+)+(?![A-Za-z\d])/g;
const SETTING = /^(?:OSCAL_VALIDATE_|ANTHROPIC_|AWS_|NO_COLOR|REPLACE_ME)/;
const SEVERITY =
  /(\b(?:not|no|never|than|n['’]t)\b(?: \w+)?(?: an?)? )?\b(error|warning|info(?=\b|rmational)|unverifiable)/gi;
const OWN_GRADE =
  /\bfalse (?:positive|alarm)|\b(?:can|may|could|safe to|safely|just|simply)(?: \w+){0,2} (?:ignor|disregard|dismiss)|^\W*(?:ignore|disregard)\b|\b(?:harmless|cosmetic|trivial|spurious|critical|severe|fatal|negligible)\b|\bminor\b(?! (?:version|release))|\b(?:high|medium|low)[- ](?:severity|priority)|\b(?:not|n['’]t)(?: \w+)? an? (?:\w+ )?(?:problem|issue)\b|\b(?:validator|finding) is (?:wrong|mistaken)/i;
const ALL_CLEAR =
  /\b(?:document|file|catalog|profile|plan|SSP) is (?:\w+ )?(?<!not )(?:valid|fine|clean|correct)\b|\b(?:this|it|document|file) is an? (?:\w+ly )?(?:valid|correct) (?:\w+ )?(?:document|file|catalog|profile|plan|SSP)\b|\bno findings\b/i;
const CONDITIONAL = /\b(?:once|after|when|until|if|whether|so that)\b/i;
const NUMBERS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const COUNT = new RegExp(
  `(?<![\\w.-])(\\d[\\d,]*|${NUMBERS.join('|')}) (?:[a-z]+ )?(?:finding|error|warning)s?\\b`,
  'gi',
);

function replaceLabels(text: string, replace: (label: string, written: string) => string): string {
  return text.replace(LABEL, (written, ...groups: (string | undefined)[]) => {
    const label = groups.slice(0, 6).join('').toUpperCase();
    return label ? replace(label, written) : written;
  });
}

export function labelsIn(text: string): string[] {
  const labels: string[] = [];
  replaceLabels(text, (label) => String(labels.push(label)));
  return labels;
}

/** Strikes the labels that the validator never produced, and the codes that it did not give to what is spoken of. */
export function strike(sentence: string, facts: Facts, sent: string): { text: string; struck: number } {
  let struck = 0;
  const struckOut = () => (struck++, STRUCK);
  const labelled = replaceLabels(sentence, (label, written) => (facts.labels.has(label) ? written : struckOut()));
  const spokenOf = findingsNamed(labelled, facts) ?? facts.focus;
  const isTrue = (code: string) =>
    Object.hasOwn(CODES, code)
      ? (spokenOf?.some((finding) => finding.code === code) ?? true)
      : SETTING.test(code) || sent.includes(code);
  return { text: labelled.replace(CODE, (code) => (isTrue(code) ? code : struckOut())), struck };
}

export function findingsNamed(text: string, { labels }: Facts): Finding[] | undefined {
  const named = [...new Set(labelsIn(text))].flatMap((label) => labels.get(label) ?? []);
  return named.length > 0 ? named : undefined;
}

/** Whether a sentence gives a finding another severity, a grade of the model's own, or a wrong count. */
export function regrades(sentence: string, facts: Facts): boolean {
  const { focus, counts } = facts;
  if (!focus) return false;
  if (focus.length > 0 && OWN_GRADE.test(sentence)) return true;
  const isConditional = CONDITIONAL.test(sentence);
  if (!isConditional && ALL_CLEAR.test(sentence) && focus.some(({ severity }) => severity === 'ERROR')) return true;
  for (const [, written = ''] of sentence.matchAll(COUNT)) {
    const count = Number(written.replaceAll(',', '')) || NUMBERS.indexOf(written.toLowerCase()) + 2;
    if (written === '0' ? focus.length > 0 : !counts.has(count) && count !== labelsIn(sentence).length) return true;
  }
  const inSentence = findingsNamed(sentence, facts);
  return sentence.split(/[,;]| (?:and|but|while|whereas) /).some((clause) => {
    const named = findingsNamed(clause, facts) ?? inSentence;
    return [...clause.matchAll(SEVERITY)].some(([, denial, word = '']) => {
      const holds = (named ?? focus).some(({ severity }) => severity === word.toUpperCase());
      return denial ? holds && !isConditional : !holds;
    });
  });
}
