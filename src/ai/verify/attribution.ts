// Which sentences speak for NIST. Each takes a sentence with its code blanked out and its emphasis removed.

const AUTHORITY =
  /\b(?:NIST|OSCAL(?!-)|Metaschema|FedRAMP|spec(?:ification)?s?|standards?|schemas?|(?:the|this|that|its) (?:[\w-]+ ){0,3}(?:model|module|constraint|rule|definition|documentation|passage|text|guidance|source)s?)\b/i;
const STATES =
  /\b(?:defin|requir|specif(?:y|ie)|mandat|demand|allow|permit|forbid|prohibit|disallow|expect|restrict|limit|recommend|describ|stipulat|prescrib|dictat|insist|treat|consider|declar|enforc|oblig|constrain(?!t)|reserv|deprecat|instruct|advis|explain|intend|provid)\w*|\b(?:says?|said|states?|stated|tells?|notes?|calls?|needs?|wants?|asks?|makes?|accepts?|rejects?|means?|lets?|bans?|supports?|uses?|gives?|lists?|has|have|must|shall|should|may|only|every|each|always|never|optional|clear|according|per|under|is that)\b/i;
const NORMATIVE =
  /\b(?:must|shall|mandatory|compulsory|obligatory|may (?:not|only)|ha(?:s|ve) to|(?:is|are)(?:n't| not| never| always| only| strictly)? (?:required|allowed|permitted|forbidden|prohibited|optional|defined as))\b/i;
/** A definition or a default, with no authority named. */
const DEFINES =
  /\bis an? (?:\w+ )?(?:attribute|element|assembly|field|flag|data ?type) (?:that|which)\b|\bdata ?type is\b|\bdefault(?:s to| value)\b/i;
/** What the author has to do, which is advice and no rule. */
const ADVICE =
  /\b(?:you|the author|[FG]\d+) (?:\w+ )?(?:must|ha(?:s|ve) to)\b|\b(?:must|ha(?:s|ve) to) (?:be )?(?:\w+ly )?(?:fixed|mended|resolved|corrected|addressed|supplied|settled|renamed|changed|updated|replaced|filled|come (?:first|before))\b/gi;
const NO_ANSWER =
  /^\W*(?:the )?(?:(?:supplied|given|provided|NIST) )?(?:passages?|NIST['’]s text)(?: (?:supplied|given|provided|here))? (?:do|does)(?: not|n['’]t) (?:answer|say|cover|address|mention)\b[^,;:]*$/i;
const USERS_DOCUMENT =
  /\b(?:the|this|your) OSCAL (?:document|file|catalog|profile|plan|SSP)\b(?! (?:model|schema|spec))/gi;
const OURS = /\berrat(?:um|a)\b|\b(?:this tool|the validator|oscal-validate|our)(?:['’]s)? (?:own )?polic/i;
const GRADE = /\b(?:warnings?|errors?|severity|unverifiable)\b/i;

export function namesAuthority(whole: string): boolean {
  const sentence = whole.replace(USERS_DOCUMENT, 'it');
  if (NO_ANSWER.test(sentence)) return false;
  return /\bNIST\b(?! SP)/i.test(sentence) || (AUTHORITY.test(sentence) && STATES.test(sentence));
}

/** Whether it says what NIST defines or requires, with or without naming it. */
export function needsQuote(sentence: string): boolean {
  const statesRule = NORMATIVE.test(sentence.replace(ADVICE, '')) || DEFINES.test(sentence);
  return namesAuthority(sentence) || (statesRule && !NO_ANSWER.test(sentence));
}

/** Whether it credits NIST with an erratum, a policy or a severity, which are ours. */
export function creditsNistWithOurs(whole: string): boolean {
  const sentence = whole.replace(USERS_DOCUMENT, 'it');
  return (
    /\b(?:NIST|OSCAL(?!-)|Metaschema|specification)\b/i.test(sentence) && (OURS.test(sentence) || GRADE.test(sentence))
  );
}
