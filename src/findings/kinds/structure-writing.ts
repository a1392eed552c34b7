// Faults in how a file is written, which its JSON form cannot show.
import { quote } from '../../text/quote.ts';
import type { Fix } from '../fix.ts';
import type { Wordings } from '../wording.ts';

export type WritingData =
  | { readonly kind: 'duplicate-key'; readonly name: string }
  | {
      readonly kind: 'element-out-of-order';
      readonly name: string;
      readonly belongs: 'before' | 'after';
      readonly neighbour: string;
    }
  /** `problem` and `advice` are the XML reader's own words. */
  | { readonly kind: 'invalid-markup'; readonly problem: string; readonly advice: string }
  /** `meant` is the JSON name of the member that it was read as. */
  | {
      readonly kind: 'misplaced-xml';
      readonly problem: string;
      readonly advice: string;
      readonly meant?: string;
      /** It is the text of an element, such as a prop, that has had a `value` attribute instead since 1.0.0. */
      readonly isValueAsText?: boolean;
    };

/** Has XML write a value where and as the model wants it. */
function relocation(pointer: string, description: string): Fix {
  return { description, patch: [{ op: 'move', from: pointer, path: pointer }] };
}

const asTheReaderSays = {
  explain: ({ problem, advice }: { problem: string; advice: string }) => ({ message: problem, help: advice }),
  causeKey: ({ problem }: { problem: string }) => [problem],
  causeSummary: ({ problem }: { problem: string }) => problem,
};

export const WRITING_WORDINGS: Wordings<WritingData> = {
  'duplicate-key': {
    explain: ({ name }) => ({
      message: `${quote(name)} is given twice`,
      help: 'keep one, or merge the two; only the later one was checked',
    }),
    causeKey: ({ name }) => [name],
    causeSummary: ({ name }) => `${quote(name)} is given twice in one object`,
  },
  'element-out-of-order': {
    explain({ name, belongs, neighbour }, { pointer }) {
      const help = `move it ${belongs} ${quote(neighbour)}`;
      return {
        message: `${quote(name)} must come ${belongs} ${quote(neighbour)}`,
        help,
        fix: relocation(pointer, help),
      };
    },
    causeKey: ({ name }) => [name],
    causeSummary: ({ name }) => `the element ${quote(name)} is out of order`,
  },
  'invalid-markup': asTheReaderSays,
  'misplaced-xml': {
    ...asTheReaderSays,
    explain(data, { pointer }) {
      const fix = relocation(pointer, 'move the text into a `value` attribute');
      return { ...asTheReaderSays.explain(data), fix: data.isValueAsText ? fix : undefined };
    },
  },
};
