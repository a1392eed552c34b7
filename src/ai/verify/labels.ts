import { CODES } from '../../findings/codes.ts';
import type { Finding } from '../../findings/finding.ts';
import { oneOf } from './patterns.ts';

/** What the validator reported, against which a reply is checked. */
export interface Reported {
  /** Every label that the validator produced, with the findings that it stands for. */
  readonly labels: ReadonlyMap<string, readonly Finding[]>;
  /** What a sentence that names no label is taken to be about. Absent where no document was validated. */
  readonly focus?: readonly Finding[];
  /** The numbers of findings that may truly be spoken of. */
  readonly counts: ReadonlySet<number>;
}

export const NOTHING_REPORTED: Reported = { labels: new Map(), counts: new Set() };

const STRUCK = '(struck)';
const UUID = /[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}/;
const CAPITAL_LABEL = /(?<![\p{L}\d])([FGN])[-#]?(\d+)(?![\p{L}\d])/u;
const SMALL_LABEL = /(?<![\p{L}\d_./-])([fg])(\d+)(?![\p{L}\d_-])/u;
const SPELT_OUT_LABEL = /\b([fF])inding #?(\d+)\b/;
/** A UUID is matched only to be stepped over. */
const LABEL = new RegExp(oneOf(UUID, CAPITAL_LABEL, SMALL_LABEL, SPELT_OUT_LABEL), 'gu');
const CODE = /(?<![A-Za-z\d])[A-Z]{2,}(?:_[A-Z\d]+)+(?![A-Za-z\d])/g;
const SETTING = /^(?:OSCAL_VALIDATE_|ANTHROPIC_|AWS_|NO_COLOR|REPLACE_ME)/;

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
export function strike(sentence: string, reported: Reported, sent: string): { text: string; struck: number } {
  let struck = 0;
  const struckOut = () => (struck++, STRUCK);
  const labelled = replaceLabels(sentence, (label, written) => (reported.labels.has(label) ? written : struckOut()));
  const spokenOf = findingsNamed(labelled, reported) ?? reported.focus;
  const isTrue = (code: string) =>
    Object.hasOwn(CODES, code)
      ? (spokenOf?.some((finding) => finding.code === code) ?? true)
      : SETTING.test(code) || sent.includes(code);
  return { text: labelled.replace(CODE, (code) => (isTrue(code) ? code : struckOut())), struck };
}

export function findingsNamed(text: string, { labels }: Reported): Finding[] | undefined {
  const named = [...new Set(labelsIn(text))].flatMap((label) => labels.get(label) ?? []);
  return named.length > 0 ? named : undefined;
}
