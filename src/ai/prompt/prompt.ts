import { unicodeEscape } from '../../text/quote.ts';
import { isFromModule, type Passage } from '../corpus/passage.ts';
import { type PassageSentence, sentencesOf } from '../corpus/sentences.ts';
import { instructionsFor, type Task } from './instructions.ts';

/** What a request is made of. */
export interface Contents {
  readonly task: Task;
  readonly evidence: readonly Passage[];
  /** Sentences of ours, made from the rule tables. They hold nothing of the user's. */
  readonly facts: readonly string[];
  /** What comes from the user's document or question, by name. */
  readonly data: Readonly<Record<string, unknown>>;
}

export interface SentSentence extends PassageSentence {
  /** The passage's id in the request: `S2`. */
  readonly source: string;
  readonly passage: Passage;
}

export interface Prompt extends Pick<Contents, 'task' | 'data'> {
  readonly system: string;
  readonly user: string;
  /** NIST's sentences, by the ids under which they were sent: `S2.3`. */
  readonly sentences: ReadonlyMap<string, SentSentence>;
  /** By their ids: `T1`. */
  readonly facts: ReadonlyMap<string, string>;
}

/** `feedback` is what became of an earlier reply. It is sent like `data`, but vouches for nothing that it repeats. */
export function buildPrompt({ task, evidence, data, ...contents }: Contents, feedback: Contents['data'] = {}): Prompt {
  const sentences = new Map<string, SentSentence>();
  const passages = evidence.map((passage, at) => {
    const source = `S${at + 1}`;
    const lines = sentencesOf(passage.text, isFromModule(passage.id)).map((sentence, within) => {
      const id = `${source}.${within + 1}`;
      sentences.set(id, { ...sentence, source, passage });
      return `[${id}] ${sentence.value === undefined ? '' : `The value \`${sentence.value}\`: `}${sentence.text}`;
    });
    return [`[${source}] ${passage.title}`, ...lines].join('\n');
  });
  const facts = new Map([...new Set(contents.facts)].map((fact, at) => [`T${at + 1}`, fact]));
  const blocks = [
    `<passages>\n${passages.join('\n\n')}\n</passages>`,
    `<facts>\n${[...facts].map(([id, fact]) => `[${id}] ${fact}`).join('\n')}\n</facts>`,
    ...Object.entries({ ...data, ...feedback })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `<data name="${name}">\n${inert(value)}\n</data>`),
  ];
  return { task, system: instructionsFor(task), user: blocks.join('\n\n'), sentences, facts, data };
}

/** One line of JSON with no `<`, which can neither close its tag nor start a passage. */
function inert(value: unknown): string {
  return JSON.stringify(value).replace(/[<\x7f-\x9f\u2028\u2029]/g, unicodeEscape);
}
