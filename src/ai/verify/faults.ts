// Faults alleged in words, with no label or code that could be struck.
import type { Finding } from '../../findings/finding.ts';
import { type Facts, findingsNamed } from './labels.ts';

const DOCUMENT = String.raw`\b(?:the|this|that|your) (?:OSCAL |JSON |YAML |XML )?(?:document|file|catalog|profile|plan|SSP|POA&M|package)`;
const IS = String.raw`(?:is|are|was|were|seems?|appears?|looks?|remains?)(?: to be)?(?: (?:\w+ly|also|still))?`;
const said = (subject: string, state: string) => new RegExp(String.raw`${subject} ${IS} (?:${state})\b`, 'i');

/** The validator never says these of a document that it could read. */
const NEVER_FOUND = [
  said(
    DOCUMENT,
    'incomplete|unfinished|empty|corrupt(?:ed)?|truncated|malformed|unreadable|outdated|out of date|obsolete|inaccurate|inconsistent|not (?:complete|finished|well[- ]formed|up to date|accurate|consistent)',
  ),
  /\b(?:has|have|contains?|there (?:is|are)) (?:an? |some |several )?(?:syntax|parse|parsing) errors?\b/i,
];
const INVALID = said(DOCUMENT, 'invalid|broken|incorrect|wrong|not (?:an? )?(?:valid|correct)');
/** How a kind of fault is put, and the codes of which that can be true. */
const KINDS: readonly (readonly [RegExp, RegExp])[] = [
  [
    said('', 'missing|absent|lacking|incomplete|not present'),
    /MISSING|SHORT|CHOICE|CARDINALITY|EXPECTATION|DATATYPE|NOT_ALLOWED|MARKUP|^REFERENCE|^IMPORT|^OSCAL/,
  ],
  [/\b(?:lacks?|omits)\b/i, /MISSING|SHORT|CHOICE|CARDINALITY|EXPECTATION|MISMATCH|NOT_ALLOWED|MARKUP|^REFERENCE/],
  [said('', '(?:a )?duplicate[ds]?|not unique|(?:used|given) twice'), /DUPLICATE|UNIQUE|REUSED|CARDINALITY|AMBIGUOUS/],
  [said('', '(?:a )?(?:circular|cyclic)'), /CIRCULAR/],
  [said('', 'out of order|in the wrong order'), /ORDER|EXPECTATION/],
];
/** Suppositions, and general statements of the form "an id that is missing". */
const NOT_ASSERTED = /\b(?:if|whether|when|whenever|unless|until|once|where|(?:that|which) (?:is|are|lacks?|omits))\b/i;

/** Whether a sentence says that something is wrong with the document, and no finding says the like. */
export function allegesFault(sentence: string, facts: Facts): boolean {
  if (NOT_ASSERTED.test(sentence)) return false;
  if (NEVER_FOUND.some((fault) => fault.test(sentence))) return true;
  const isError = ({ severity }: Finding) => severity === 'ERROR';
  if (INVALID.test(sentence) && ![...facts.labels.values()].some((findings) => findings.some(isError))) return true;
  const spokenOf = findingsNamed(sentence, facts) ?? facts.focus;
  if (!spokenOf) return false;
  return KINDS.some(([wording, codes]) => wording.test(sentence) && !spokenOf.some(({ code }) => codes.test(code)));
}
