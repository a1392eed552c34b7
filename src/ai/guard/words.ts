import { RELEASES } from '../../model/release.ts';
import { PHRASES, type Topic, topicOf } from './lexicon.ts';

export interface Word {
  readonly text: string;
  /** `name` is an OSCAL name, a path or a label; `control` is a control's id. */
  readonly topic: Topic | 'name' | 'control' | undefined;
  readonly quoted: boolean;
}

const TOKEN = /["`]|<\/?[a-z][\w-]*|[\p{L}\d/@#$](?:[\p{L}\d_&/@#=-]|[.:](?=[\p{L}\d/])|\(\d+\))*|[,;:|()—–→✓%]| -+ /gu;
const CONTROL_ID = /^[a-z]{2}-\d{1,2}(?:[.(]\w{1,2}\)?)*$/;
const NAME = /^[fgs]\d+$|^[</@#$]|^https?:|^urn:|[a-z\d]_[a-z]|\.(?:json|xml|ya?ml)$|^\d{4}-\d\d-\d\d|^[\da-f]{8}-|=/;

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
  const joined = PHRASES.reduce((text, [phrase, word]) => text.replace(phrase, word), sentence);
  const tokens = joined.toLowerCase().match(TOKEN) ?? [];
  let quoted = false;
  const words = tokens.flatMap((token, index): Word[] => {
    if (token !== '"' && token !== '`')
      return read(token.trim(), quoted, quoted && tokens[index - 1] === tokens[index + 1]);
    quoted = !quoted;
    return [];
  });
  return nameCompounds(words);
}

function read(text: string, quoted: boolean, alone: boolean): Word[] {
  if (CONTROL_ID.test(text)) return [{ text, quoted, topic: alone ? 'name' : 'control' }];
  const topic = topicOf(text);
  const parts = text.split(/[-_/.:=]/).filter(Boolean);
  const spellsSentence = parts.some((part) => part === 'is' || part === 'are') && parts[0] !== 'is';
  const isOscal =
    (parts.length > 1 || alone) &&
    text.split(/[/.@]/).some((step) => (alone || step.includes('-')) && isOscalName(step));
  const judges = (part: string): boolean => ['verdict', 'conformity', 'merit'].includes(topicOf(part) ?? '');
  const isLiteral = alone && !judges(parts.at(-1) ?? '');
  if (!spellsSentence && (NAME.test(text) || isLiteral || (isOscal && !(parts.length === 1 && judges(text))))) {
    return [{ text, quoted, topic: 'name' }];
  }
  if (topic || parts.length < 2) return [{ text, quoted, topic }];
  return parts.map((part) => ({ text: part, quoted, topic: topicOf(part) }));
}

/** In "the authorization boundary diagram", the first words only say which diagram. */
function nameCompounds(words: Word[]): Word[] {
  let head: Word['topic'];
  return words
    .toReversed()
    .map((word): Word => {
      const modifies = ['modelled', 'control', 'paper'].includes(word.topic ?? '') && !/[^s]s$/.test(word.text);
      if (modifies && head === 'holder') return { ...word, topic: 'holder' };
      head = word.topic;
      return word;
    })
    .toReversed();
}
