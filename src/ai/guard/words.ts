import { RELEASES } from '../../model/release.ts';
import { isTitle, type Topic, topicOf } from './lexicon.ts';
import { PHRASES } from './vocabulary.ts';

export interface Word {
  readonly text: string;
  /** `name` is an OSCAL name, a path or a label; `control` is a control's id. */
  readonly topic: Topic | 'name' | 'control' | undefined;
  readonly quoted: boolean;
  /** Whether it is all that its quotes or code span hold. */
  readonly alone?: boolean;
}

type Topics = readonly Word['topic'][];
export const DOCUMENT: Topics = ['name', 'holder', 'standard', 'document'];
export const WORLD: Topics = ['modelled', 'control', 'real'];
export const JUDGING: Topics = ['verdict', 'conformity', 'merit'];

export function has(words: readonly Word[], topics: Topics): boolean {
  return words.some(({ topic }) => topics.includes(topic));
}

export function spell(words: readonly Word[]): string {
  return words.map(({ text }) => text).join(' ');
}

const TOKEN = /["`]|<\/?[a-z][\w-]*|[\p{L}\d/@#$](?:[\p{L}\d_&/@#=-]|[.:](?=[\p{L}\d/])|\(\d+\))*|[,;:|()—–→✓%]| -+ /gu;
const CONTROL_ID = /^[a-z]{2}-\d{1,2}(?:[.(]\w{1,2}\)?)*$/;
const NAME =
  /^deviation-|^[fgs]\d+$|^[</@#$]|^https?:|^urn:|[a-z\d]_[a-z]|\.(?:json|xml|ya?ml)$|^\d{4}-\d\d-\d\d|^[\da-f]{8}-|=/;

let oscalNames: Set<string> | undefined;

function isOscalName(text: string): boolean {
  oscalNames ??= new Set(
    RELEASES.slice(-1)
      .flatMap((release) => release.definitions())
      .flatMap((definition) => definition.members.flatMap((member) => [member.name, member.jsonName])),
  );
  return oscalNames.has(text) || oscalNames.has(text.replace(/s$/, ''));
}

/** The words and punctuation of a normalised sentence, each with what it is about. */
export function readWords(sentence: string): Word[] {
  const unquoted = sentence.replace(/"([^"]{1,120})"/g, (all, inner: string) => (isTitle(inner) ? 'title' : all));
  const joined = PHRASES.reduce((text, [phrase, word]) => text.replace(phrase, word), unquoted);
  const tokens = joined.toLowerCase().match(TOKEN) ?? [];
  let quoted = false;
  const words = tokens.flatMap((token, index): Word[] => {
    if (token !== '"' && token !== '`')
      return read(token.trim(), quoted, quoted && tokens[index - 1] === tokens[index + 1]);
    quoted = !quoted;
    return [];
  });
  const isLoneId = /^[a-z]+(?:-[a-z\d]+){1,3}$/.test(sentence) && !has(words, [...JUDGING, 'auxiliary', 'control']);
  return isLoneId ? [{ text: sentence, topic: 'name', quoted }] : nameCompounds(words);
}

function read(text: string, quoted: boolean, alone: boolean): Word[] {
  if (CONTROL_ID.test(text)) return [{ text, quoted, topic: 'control', alone }];
  const topic = /^\d[\d.]*$/.test(text) ? 'plain' : topicOf(text);
  const parts = text.split(/[-_/.:=]/).filter(Boolean);
  const spellsSentence = parts.some((part) => part === 'is' || part === 'are') && parts[0] !== 'is';
  const isOscal =
    (parts.length > 1 || alone) &&
    text.split(/[/.@]/).some((step) => (alone || step.includes('-')) && isOscalName(step));
  const judges = (part: string): boolean => JUDGING.includes(topicOf(part));
  const isLiteral = alone && !judges(parts.at(-1) ?? '');
  if (!spellsSentence && (NAME.test(text) || isLiteral || (isOscal && !(parts.length === 1 && judges(text))))) {
    return [{ text, quoted, topic: 'name' }];
  }
  if (topic || parts.length < 2) return [{ text, quoted, alone, topic }];
  return parts.map((part) => ({ text: part, quoted, alone, topic: topicOf(part) }));
}

/** In "the authorization boundary diagram", the first words only say which diagram. */
function nameCompounds(words: Word[]): Word[] {
  let next = '';
  let head: Word['topic'];
  return words
    .toReversed()
    .map((word): Word => {
      const modifies = ['modelled', 'control', 'paper'].includes(word.topic ?? '') && !/[^s]s$/.test(word.text);
      if (
        word.topic === 'real' &&
        /^(?:field|element|section|diagram|property|entry|attribute|object|uuid|id)s?$/.test(next) &&
        !word.text.endsWith('s')
      )
        return { ...word, topic: 'modelled' };
      next = word.text;
      if (modifies && head === 'holder') return { ...word, topic: 'holder' };
      head = word.topic;
      return word;
    })
    .toReversed();
}
