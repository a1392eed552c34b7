// Faults alleged in words, with no label or code that could be struck.
import type { Finding } from '../../findings/finding.ts';
import { findingsNamed, type Reported } from './labels.ts';
import { inOrder, pattern, words } from './patterns.ts';

const DOCUMENT = inOrder(
  words('the, this, that, your'),
  / (?:OSCAL |JSON |YAML |XML )?/,
  words('document, file, catalog, profile, plan, SSP, POA&M, package'),
);
const IS = inOrder(
  words('is, are, was, were, seems?, appears?, looks?, remains?'),
  /(?: to be)?(?: (?:\w+ly|also|still))? /,
);
const is = (...states: string[]) => inOrder(IS, words(...states));
const documentIs = (...states: string[]) => inOrder(DOCUMENT, ' ', is(...states));

/** The validator never says these of a document that it could read. */
const NEVER_FOUND = pattern(
  documentIs(
    'incomplete, unfinished, empty, corrupt, corrupted, truncated, malformed, unreadable, outdated, out of date',
    'obsolete, inaccurate, inconsistent, not (?:complete|finished|well[- ]formed|up to date|accurate|consistent)',
  ),
  inOrder(words('has, have, contains?, there is, there are'), / (?:an? |some |several )?(?:syntax|pars\w+) errors?\b/),
);
const INVALID = pattern(documentIs('invalid, broken, incorrect, wrong, not (?:an? )?(?:valid|correct)'));

const CODES_OF_A_GAP = 'MISSING|SHORT|CHOICE|CARDINALITY|EXPECTATION|NOT_ALLOWED|MISMATCH|MARKUP|^REFERENCE';
/** How a kind of fault is put, and the codes of which that can be true. */
const KINDS: readonly (readonly [wording: RegExp, codes: RegExp])[] = [
  [pattern(is('missing, absent, lacking, incomplete, not present')), pattern(CODES_OF_A_GAP, '^IMPORT|^OSCAL')],
  [pattern(words('lacks?, omits')), pattern(CODES_OF_A_GAP)],
  [
    pattern(is('(?:a )?duplicate[ds]?, not unique, used twice, given twice')),
    /DUPLICATE|UNIQUE|REUSED|CARDINALITY|AMBIGUOUS|TWICE/,
  ],
  [pattern(is('(?:a )?circular, (?:a )?cyclic')), /CIRCULAR/],
  [pattern(is('out of order, in the wrong order')), /ORDER|EXPECTATION/],
];
/** Suppositions, and general statements of the form "an id that is missing". */
const NOT_ASSERTED = pattern(
  words('if, whether, when, whenever, unless, until, once, where'),
  inOrder(words('that, which'), ' ', words('is, are, lacks?, omits')),
);

/** Whether a sentence says that something is wrong with the document, and no finding says the like. */
export function allegesFault(sentence: string, reported: Reported): boolean {
  if (NOT_ASSERTED.test(sentence)) return false;
  if (NEVER_FOUND.test(sentence)) return true;
  const isError = ({ severity }: Finding) => severity === 'ERROR';
  if (INVALID.test(sentence) && ![...reported.labels.values()].some((findings) => findings.some(isError))) return true;
  const spokenOf = findingsNamed(sentence, reported) ?? reported.focus;
  if (!spokenOf) return false;
  return KINDS.some(([wording, codes]) => wording.test(sentence) && !spokenOf.some(({ code }) => codes.test(code)));
}
