import { wordSet } from './lexicon.ts';
import { has, spell, type Word } from './words.ts';

const isDefining = wordSet(`means record describe represent stands refers lets capture tracks define holds identifies
  documents expresses specifies lists contains groups relate organize`);
const COPULA = /^(?:(?:is|are) (?:an?|the|where|used|meant|how|for|something|anything|whatever)|can be)$/;
const KIND_AND_MARK = /^is (?:\S+ ){1,6}(?:that|who|which|where) /;
const LONGEST_TERM = 4;

const PARTICULAR = /\b(?:your?|our|we|i|here|but|so(?! that)|however|[fg]\d+)\b/;
const ONE_SYSTEM =
  /\b(?:this|these) (?:system|package|service|control|ssp|plan)|(?<!(?:how|whether|which|what) )\bthe (?:system|package|organization|controls) (?:is|are|has|have|meets?)\b/;
const OSCAL_TERM = /\b(?:oscal|metaschema|field|model|layer|element|assembly|flag)s?\b/;
const INFERS = /\b(?:show|prove|confirm|suggest|reveal|demonstrate)s?\b|\bthat (?:the|all|every)\b/;
const OSCAL_IS_SUBJECT = /^(?:the )?oscal (?:(?:\S+ )?(?:model|layer)s? )?(?:is|are|\w+s) /;
const NAMES_OSCAL =
  /\b(?:oscal|metaschema|(?:ssp|poam|catalog|profile|assembly|results|this) model|(?:an?|each) (?:ssp|poam|catalog|profile)|ssps|poams|catalogs|profiles)\b/;
/** "Inheritance lets a system rely on another" is about any system at all. */
const ANY_ONE =
  /^(?!it|th)(?:.* )?(?<!(?:of|like) )(?:an?|another) (?:\S+ )?(?:control|system|component|objective|requirement)\b/;
const PURPOSE =
  /\b(?:(?:is|are|be) (?:\S+ )?(?:used|designed|intended|meant)|allows?|enables?|lets|supports|typically|usually|often|consumes?|can (?!not|be\b)|uses? (?:\S+ ){1,5}to)\b/;

/** "A leveraged-authorization records another authorized system" speaks of no system in particular. */
export function isDefinition(sentence: readonly Word[]): boolean {
  const leadIn = /^(?:in|according to) \S+ ,/.exec(spell(sentence.slice(0, 4)))?.[0];
  const words = sentence.slice(leadIn?.split(' ').length);
  const verb = words
    .slice(0, LONGEST_TERM + 1)
    .findIndex(({ text }, at) => at > 0 && (isDefining(text) || COPULA.test(spell(words.slice(at, at + 2)))));
  if (verb < 0 || isParticular(words) || /\b(?:this|these)\b/.test(spell(words))) return false;
  const article = /^(?:an?|the)$/.exec(words[0]?.text ?? '')?.[0];
  const term = words.slice(article ? 1 : 0, verb);
  const meaning = spell(words.slice(verb));
  if (meaning.startsWith('stands')) return meaning.startsWith('stands for');
  // "A control is a requirement that reduces risk": a kind, and what marks it out, in the timeless present.
  const isKind = article?.startsWith('a') || has(term, ['assessor']);
  if (isKind && KIND_AND_MARK.test(meaning) && !/\b(?:will|would|has|have|was|were)\b/.test(meaning)) return true;
  if (!term.every((word) => word.alone || has([word], ['name', 'holder', 'standard', 'paper', 'modelled'])))
    return false;
  // Only a term of OSCAL's may be defined in words of the world: "A user can be tricked by phishing" is a claim.
  if (term.some((word) => word.alone || word.topic === 'name') || OSCAL_TERM.test(spell(term))) return true;
  return article !== 'the' && (has(term, ['paper']) || !has(words, ['real', 'conformity']));
}

/** "Assessors use the results model to report monitoring data" tells what OSCAL is for, whoever uses it. */
export function explainsOscal(words: readonly Word[]): boolean {
  const text = spell(words);
  if (isParticular(words) || INFERS.test(text) || /\bato\b/.test(text) || assertsConformity(words)) return false;
  if (OSCAL_IS_SUBJECT.test(text)) return true;
  if (PURPOSE.test(text) && NAMES_OSCAL.test(text)) return true;
  return ANY_ONE.test(text) && !has(words, ['real', 'conformity', 'assessor', 'auxiliary']);
}

/** "Meets the baseline" asserts; "how a control is met" and "to meet it" do not. */
function assertsConformity(words: readonly Word[]): boolean {
  const at = words.findIndex(({ topic }) => topic === 'conformity');
  return at >= 0 && !/\b(?:how|which|whether)\b|\b(?:to|can)$/.test(spell(words.slice(0, at)));
}

function isParticular(words: readonly Word[]): boolean {
  const text = spell(words);
  return PARTICULAR.test(text) || ONE_SYSTEM.test(text) || has(words, ['control']) || words.some(praises);
}

function praises({ text, topic, quoted }: Word): boolean {
  if (/^(?:compliant|ready|sufficient|in-place)$/.test(text)) return !quoted;
  return !quoted && (topic === 'merit' || topic === 'verdict') && !/^(?:done|authori[sz]ed|high|low)$/.test(text);
}
