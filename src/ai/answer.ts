// What is shown of a model's reply, once it has been checked.
import type { Format } from '../document/source-document.ts';
import type { JsonValue } from '../text/json.ts';
import type { Passage } from './corpus/passage.ts';
import { sumOf, type Tally } from './verify/tally.ts';

/** A whole sentence of NIST's that the model cited, with the pinned file that it comes from. */
export interface Quote extends Pick<Passage, 'title' | 'url' | 'page' | 'sha256' | 'retrieved'> {
  /** The passage's id in the request: `S2`. */
  readonly source: string;
  /** The sentence's id in the request: `S2.3`. */
  readonly sentence: string;
  /** The passage's id in the corpus. */
  readonly passage: string;
  /** The allowed value that the sentence defines, if it defines one. */
  readonly value?: string;
  readonly text: string;
}

/** A value that the model wrote, and in which the validator found no fault. */
export interface Example {
  /** The object's name. */
  readonly of: string;
  /** The name of the object in which it was validated. A document's root has none. */
  readonly within?: string;
  readonly oscalVersion: string;
  readonly value: JsonValue;
  readonly format: Format;
  /** As it is written in that format. */
  readonly text: string;
}

/** In `text`, `[1]` is the first of `quotes` and `[T1]` the first of `facts`. The counts cover both tries. */
export interface Answer extends Tally {
  /** The model itself declined. */
  readonly refused: boolean;
  readonly text: string;
  readonly quotes: readonly Quote[];
  /** The validator's own statements that the model cited. */
  readonly facts: readonly string[];
  readonly examples: readonly Example[];
  /** Nothing was withheld from the reply that is shown. */
  readonly whole: boolean;
  readonly tries: number;
  /** Why there was no reply to check. */
  readonly stopped?: string;
}

export const NO_WORDS = { text: '', quotes: [], facts: [], examples: [] } as const;

export function noAnswer(stopped?: string): Answer {
  const tries = stopped === undefined ? 0 : 1;
  return { refused: false, ...NO_WORDS, whole: false, tries, ...sumOf([]), ...(stopped !== undefined && { stopped }) };
}
