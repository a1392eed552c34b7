// Which sentences speak for NIST. Each function takes a sentence with its code blanked out and its emphasis removed.
import { everyMatch, inOrder, oneOf, pattern, words } from './patterns.ts';

const NIST = /\bNIST\b(?! SP)/i;
const STANDARD = words('OSCAL(?!-), Metaschema, FedRAMP, specs?, specifications?, standards?, schemas?');
/** These also have everyday meanings, so they count only as the subject of a verb that states. */
const SOURCE = inOrder(
  words('the, this, that, its'),
  / (?:[\w-]+ ){0,3}/,
  words('models?, modules?, constraints?, rules?, definitions?, documentation, passages?, text, guidance, sources?'),
);
const STATING_STEM = oneOf(
  'defin|requir|specif(?:y|ie)|mandat|demand|allow|permitt?|forbid|prohibit|disallow|expect|restrict|limit',
  'recommend|describ|stipulat|prescrib|dictat|insist|treat|consider|declar|enforc|oblig|constrain',
  'reserv|deprecat|instruct|advis|explain|intend|provid',
);
const STATES = words(
  `${STATING_STEM}(?:e?s|e?d|e|ing|den)?`,
  'says?, said, states?, stated, tells?, notes?, calls?, needs?, wants?, asks?, makes?, accepts?, rejects?, means?',
  'lets?, bans?, supports?, uses?, gives?, lists?, has, have, must, shall, should, may, is that, is clear',
);
const ACCORDING_TO = words('according to, per, under, by');
const GENERALISES = words('only, every, each, always, never, optional');
const SOURCE_STATES = pattern(
  inOrder(SOURCE, /(?: (?!that |which |of the )[\w-]+){0,3} /, STATES),
  inOrder(ACCORDING_TO, ' ', SOURCE),
);
const NAMES_STANDARD = pattern(STANDARD);
const SAYS_SOMETHING = pattern(STATES, ACCORDING_TO, GENERALISES);

const STATES_RULE = pattern(
  words('must, shall, mandatory, compulsory, obligatory, may not, may only, has to, have to'),
  inOrder(
    /\b(?:is|are)(?:n't| not| never| always| only| strictly)? /,
    words('required, allowed, permitted, forbidden, prohibited, optional, defined as'),
  ),
);
const DEFINES = pattern(
  /\bis an? (?:\w+ )?(?:attribute|element|assembly|field|flag|data ?type) (?:that|which)\b/,
  words('data ?type is, defaults to, default value'),
);

const MUST = words('must, has to, have to');
const MENDED = words(
  'fixed, mended, resolved, corrected, addressed, supplied, settled, renamed, changed?, updated, replaced, filled',
  'come first, come before',
);
/** What the author has to do, which is advice and no rule. */
const ADVICE = everyMatch(
  inOrder(words(String.raw`you, the author, [FGC]\d+`), / (?:\w+ )?/, MUST),
  inOrder(MUST, / (?:be )?(?:\w+ly )?/, MENDED),
);

const WHAT_WAS_SENT = inOrder(
  /(?:\b(?:supplied|given|provided|NIST) )?/,
  words(`passages?, facts, NIST['’]s text`),
  /(?: (?:supplied|given|provided|here))?/,
);
/** "The passages do not say…", to the end of its clause. It claims nothing for NIST. */
const CAVEAT = everyMatch(
  inOrder(WHAT_WAS_SENT, / do(?:es)?(?: not|n['’]t) /, /(?:answer|say|cover|address|mention)\b[^,;:]*/),
  inOrder(WHAT_WAS_SENT, / do(?:es)?(?: not|n['’]t) /, /(?:list|include|contain|give|show|explain)\b[^,;:]*/),
  inOrder(WHAT_WAS_SENT, / do(?:es)?(?: not|n['’]t) /, /(?:describe|define|state|specify)\b[^,;:]*/),
);
/** Where "OSCAL" only names a file or a release. */
const OSCAL_AS_NAME = everyMatch(
  inOrder(
    words('the, this, your, of'),
    ' OSCAL ',
    words('documents?, files?, catalog, profile, plan, SSP'),
    /(?! (?:model|schema|spec))/,
  ),
  inOrder(words('declares?, declaring, to'), /(?: the)? OSCAL (?:release |version )?\d[\d.]*\d/),
);

const OUR_POLICY = pattern(
  words('erratum, errata'),
  inOrder(words('this tool, the validator, oscal-validate, our'), /(?:['’]s)? (?:own )?polic/),
);
const SEVERITY = pattern(words('warnings?, errors?, severity, unverifiable'));
const NIST_OR_ITS_STANDARD = pattern(words('NIST, OSCAL(?!-), Metaschema, specification'));

const claimsIn = (sentence: string) => sentence.replace(CAVEAT, '').replace(OSCAL_AS_NAME, 'it');

export function namesAuthority(sentence: string): boolean {
  const claims = claimsIn(sentence);
  return (
    NIST.test(claims) || SOURCE_STATES.test(claims) || (NAMES_STANDARD.test(claims) && SAYS_SOMETHING.test(claims))
  );
}

/** Whether it says what NIST defines or requires, with or without naming it. */
export function needsCitation(sentence: string): boolean {
  const claims = claimsIn(sentence);
  return namesAuthority(sentence) || STATES_RULE.test(claims.replace(ADVICE, '')) || DEFINES.test(claims);
}

/** Whether it credits NIST with an erratum, a policy or a severity, which are ours. */
export function creditsNistWithOurs(sentence: string): boolean {
  const claims = claimsIn(sentence);
  return NIST_OR_ITS_STANDARD.test(claims) && (OUR_POLICY.test(claims) || SEVERITY.test(claims));
}
