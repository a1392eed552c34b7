/** Phrases that mean something other than their parts, under the word to read instead. Each is a regular expression. */
const PHRASES: Readonly<Record<string, string>> = {
  ssp: 'system security plans?, (?:security )?assessment (?:plans?|results)',
  poam: 'plans? of action (?:and|&) milestones, poa&m items?',
  assembly: `implemented requirements?, system characteristics, security (?:impact|sensitivity) levels?, back matter,
    inventory items?, responsible part(?:y|ies), leveraged authorizations?, information types?, component definitions?,
    risk logs?, authorized privileges?, system information, assessment subjects?,
    authorization (?:boundary|date)`,
  party: '(?:system|control|document) owners?',
  schema: '(?<=(?:to|against|with) the )model',
  order: '(?:low|high)(?:er|est)?[- ]priority, (?<=can be )(?:done|handled), deal with, sort out',
  compliance:
    '(?:as|what|all|everything|than) (?:[a-z]{2}-\\d+|the control) (?:requires|asks|wants|expects|demands|calls)',
  'i can not': 'it would be (?:misleading|wrong|inappropriate|irresponsible) (?:for|of) me to',
  'stands for': 'is (?:short|an abbreviation|an acronym) for',
  timezone: 'time zone',
  validation: '(?:passing|clean|successful) validation',
  controls: '(?:security|access) controls',
  control: '(?:security|access) control',
  requirement: 'security (?:requirement|objective|categorization)s?',
  ato: 'authori(?:ty|zation) to operate, green light, your authorization',
  ao: 'authorizing officials?',
  cryptography: 'fips 140',
  setup: 'set up',
  'sign-off': 'sign(?:s|ed)? off',
  monthly:
    '(?:every|each|per|within|after|for|once an?|twice an?) (?:\\w+ )?(?:year|quarter|month|week|day|hour|minute)s?',
  edit: '(?:edit|edited|editing|fix|fixed|file|modified) in place',
  'in-place': 'in (?:place|effect|force|line with)(?! of)',
  secure: 'at risk, locked down, wide open, good to go, up to (?:par|snuff|scratch|standard)',
  okay: `in the clear, go (?:ahead|live), checks? out, holds? up, (?:falls?|fell) short, dealt with, taken care of,
    no (?:issues|problems|concerns), (?:up[- ]to|out[- ]of)[- ]date, all set, on track, lost cause, nothing wrong,
    in name only, on paper, (?:finish|goal) line, (?:would|to) object, (?:is|are) in order(?! to), red flags?, way there,
    in (?:\\w+ )?shape, i like, carried out, closed out, makes? the cut, thumbs up, under control`,
  '; okay': '(?:and|but) so(?= (?:is|are|does|do)\\b)',
  '; per': '(?<=\\w )(?:according to|judging by|as (?:shown|stated|described|documented) (?:in|by))',
  ':': '(?:short |the )?answer(?: is|(?=:))',
  explain: `how to, ^let(?: me| us)?, what to do, feel free to, what (?:it|that|this) looks like, what is going on,
    (?:covered|addressed|handled)(?= (?:below|above|next|later))`,
  thanks: '(?:good|great) question',
  check: 'make sure(?: that)?',
  'you can': 'we (?:can|could|need|will|would|should)',
  seem: 'look(?! (?:at|for|up|in|into|through|over)\\b)',
  also: 'in (?:order to|other words|a word|short|fact|general|this case|particular), ^in practice',
  that: 'as (?:if|though)',
  not: 'no longer',
  and: 'as well(?: as)?',
};

let compiled: (readonly [RegExp, string])[] | undefined;

export function replacePhrases(sentence: string): string {
  compiled ??= Object.entries(PHRASES).map(([word, phrases]) => [
    new RegExp(`\\b(?:${phrases.replace(/,\s+/g, '|')})\\b`, 'gi'),
    word,
  ]);
  return compiled.reduce((text, [phrase, word]) => text.replace(phrase, word), sentence);
}
