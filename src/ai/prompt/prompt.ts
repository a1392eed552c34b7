import { unicodeEscape } from '../../text/quote.ts';
import type { Passage } from '../corpus/passage.ts';
import { instructionsFor, type Task } from './instructions.ts';

export interface Prompt {
  readonly system: string;
  readonly user: string;
  readonly wantsPatch: boolean;
  /** By the ids under which they were sent: `S1`, `S2`… */
  readonly passages: ReadonlyMap<string, Passage>;
  /** What the user message holds besides the passages. */
  readonly data: Readonly<Record<string, unknown>>;
}

export function buildPrompt(task: Task, evidence: readonly Passage[], data: Prompt['data']): Prompt {
  const passages = new Map(evidence.map((passage, at) => [`S${at + 1}`, passage]));
  const numbered = [...passages].map(([id, { title, text }]) => `[${id}] ${title}\n${text}`);
  const blocks = Object.entries(data)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `<data name="${name}">\n${inert(value)}\n</data>`);
  return {
    system: instructionsFor(task),
    user: [`<passages>\n${numbered.join('\n\n')}\n</passages>`, ...blocks].join('\n\n'),
    wantsPatch: task === 'repair',
    passages,
    data,
  };
}

/** One line of JSON with no `<`, which can neither close its tag nor start a passage. */
function inert(value: unknown): string {
  return JSON.stringify(value).replace(/[<\x7f-\x9f\u2028\u2029]/g, unicodeEscape);
}
