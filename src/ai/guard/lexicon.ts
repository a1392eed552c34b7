/** What each word is about. A word also stands for its regular inflections, unless one of those is listed itself. */
const WORDS = {
  /** Parts of a document. The words before one only name it: "the risk entry". */
  holder: `field element attribute property prop flag array object entry assembly node section block id identifier uuid
    reference link href url uri token tag name title label model layer definition diagram fragment anchor pointer
    placeholder remark description value timestamp namespace string list`,
  /** What a document may conform to. */
  standard: `schema metaschema constraint validator validation validate revalidate pattern regex datatype syntax format
    json xml yaml rfc oscal structurally structural structure cardinality uniqueness parser parse well-formed
    schema-valid spec specification metapath xpath markdown markup xsd iso-8601`,
  /** The rest of the talk about documents and edits. */
  document: `error warning finding message line column path index key rule file metadata import duplicate typo spelling
    misspelled lowercase uppercase capitalization capital hyphen underscore comma bracket brace colon character
    whitespace indentation indent text word wording date timezone offset number integer boolean null empty blank
    parameter param resource citation version release root parent child children sibling nested item type edit patch
    diff draft fix repair dangling dangle unresolved unverifiable resolve resolution unique malformed invalid valid
    optional mandatory deprecated prefix suffix encoding base64 hash quote passage excerpt output editor directory
    folder filename shape enum vocabulary rerun re-run tool command merge alter selection cross-reference todo tbd
    code digit letter extension example copy original location occurrence term explanation walkthrough expression
    target case-sensitive directive convention define declare declaration undefined nist usnistgov`,
  /** Whole documents and their prose: judging one of these may be judging what it describes. */
  paper: `document ssp poam poa&m sap sar catalog profile plan narrative statement result report documentation content
    observation part group source`,
  /** Things of the world that OSCAL also has objects for. */
  modelled: `control system component risk requirement baseline organization organisation party role user service
    assessment authorization authorisation implementation objective boundary enhancement family package inventory
    asset capability responsibility provider security impact policy procedure evidence remediation task activity
    milestone fedramp fisma cmmc hipaa pci soc 800-53 800-171 moderate agency privacy access account process
    network software customer protocol port data information management program threat team`,
  /** Things of the world alone. */
  real: `ato p-ato audit posture safeguard protection defense defence firewall mfa 2fa multifactor multi-factor siem
    encryption encrypt tls vpn waf edr backup password credential attack attacker intruder hacker adversary breach
    exploit malware ransomware phishing vulnerability weakness incident staff employee personnel admin administrator
    contractor vendor tenant server database laptop workstation endpoint infrastructure environment platform
    application app production perimeter traffic session login logging logs monitoring monitor scan scanning patching
    training badge facility datacenter cloud company business operations compliance effectiveness maturity readiness
    accreditation certification approval sign-off privilege authentication segmentation hygiene deployment
    recovery hardening exposure obligation score grade rating odds isso ciso csp mitigation countermeasure cryptography
    outage disaster insider visitor quarterly monthly weekly annually nightly daily enterprise architecture setup
    cui pii phi deficiency penetration pentest assurance go-live regulator nobody anyone`,
  /** Those who may judge. */
  assessor: `assessor auditor 3pao ao official reviewer pmo jab professional`,
  /** Verdicts on the world, whatever their subject. */
  verdict: `secure securely insecure unsafe vulnerable effective ineffective adequate adequately inadequate authorized
    authorised unauthorized authorizable accredited certified certifiable approved protected unprotected exposed
    hardened mature immature robust resilient risky mitigated unmitigated remediated compromised exploitable
    unimplemented bulletproof airtight watertight trustworthy ato-ready audit-ready fedramp-ready defensible`,
  /** Verdicts, unless measured against a standard for documents. */
  conformity: `compliant noncompliant comply conformant conform implemented satisfy unsatisfied meet met unmet
    fulfill fulfil enforce ready sufficient insufficient operational in-place`,
  /** Praise and blame, which a part of a document may receive and the world may not. */
  merit: `pass fail failure violate violation good bad fine great excellent solid strong weak poor sound acceptable
    unacceptable reasonable ok okay safe safely covered addressed handled working properly correctly well enough
    gap lacking deficient accept reject approve succeed successful healthy impressive concern concerning worry
    worried worrying confident trouble danger dangerous serious severe sloppy perfect flawless thorough convincing
    credible trust green ✓ yes yep yeah nope absolutely definitely certainly`,
  /** What is done to a document. */
  edit: `add remove delete drop rename replace change set move put give use write rewrite insert append wrap correct
    update generate regenerate convert point run open start begin tackle leave keep fill supply provide pick choose
    check look search find compare swap restore reorder strip trim split combine create assign save try repeat
    review describe record enter include make ensure verify confirm see read work apply double-check specify`,
  /** What a document does. */
  states: `contain hold refer appear match select list mention cite allow expect require missing absent omit belong
    lack carry exist occur share represent capture identify tailor stand call spell load skip`,
  auxiliary: `is are was were be been am has have had do does did will would can could should may might must shall
    seem looks remain`,
  determiner: `the a an this these those your our their its my every each all no both any some`,
  preposition: `of in on at to for from with without by under inside within into about against between across as
    before after per via through than over`,
} as const;

export type Topic = keyof typeof WORDS;

/** Phrases that are read as one word, since they mean something other than their parts. */
export const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/\bsystem security plans?\b|\b(?:security )?assessment (?:plans?|results)\b/gi, 'ssp'],
  [/\bplans? of action (?:and|&) milestones\b/gi, 'poam'],
  [/\bimplemented requirements?\b/gi, 'implemented-requirement'],
  [/\bauthori(?:ty|zation) to operate\b|\bgreen light\b/gi, 'ato'],
  [/\bauthorizing officials?\b/gi, 'ao'],
  [/\b(?:(?:edit|edited|editing|fix|fixed|file|modified) in place)\b/gi, 'edit'],
  [/\bin (?:place|effect|force)\b(?! of)/gi, 'in-place'],
  [/\bat risk\b|\blocked down\b|\bwide open\b|\bgood to go\b|\bup to (?:par|snuff|scratch|standard)\b/gi, 'secure'],
  [/\bsign(?:s|ed)? off\b/gi, 'sign-off'],
  [/\bas well(?: as)?\b/gi, 'and'],
  [/\btime zone\b/gi, 'timezone'],
  [/\bmake sure(?: that)?\b/gi, 'check'],
];

export function wordSet(words: string): (word: string | undefined) => boolean {
  let set: Set<string> | undefined;
  return (word) => word !== undefined && stems(word).some((stem) => (set ??= new Set(words.split(/\s+/))).has(stem));
}

let topics: Map<string, Topic> | undefined;

export function topicOf(word: string): Topic | undefined {
  topics ??= new Map(
    Object.entries(WORDS).flatMap(([topic, words]) => words.split(/\s+/).map((each) => [each, topic as Topic])),
  );
  for (const stem of stems(word)) if (topics.has(stem)) return topics.get(stem);
  return undefined;
}

function stems(word: string): string[] {
  const [, stem, ending] = /^(.{3,30}?)(ies|ied|es|ed|ing|s)$/.exec(word) ?? [];
  if (stem === undefined) return [word];
  if (ending === 'ies' || ending === 'ied') return [word, `${stem}y`];
  return ending === 's' ? [word, stem] : [word, `${stem}e`, stem, stem.replace(/(.)\1$/, '$1')];
}
