import { ask } from '../../src/ai/index.ts';
import { readCases, type Suite } from '../harness/suite.ts';

interface Question {
  readonly id: string;
  readonly split: string;
  readonly release: string;
  readonly question: string;
  /** The ids of passages, any one of which answers it. */
  readonly answers: readonly string[];
}

export const retrieval: Suite = {
  name: 'retrieval',
  columns: { found: 'Answer among the passages sent', first: 'Answer is the first passage' },
  cases: () =>
    readCases<Question>('retrieval').map(({ id, split, release, question, answers }) => ({
      id,
      part: split,
      kind: split,
      async score() {
        const { passages } = await ask(question, { showRequest: true, oscalVersion: release });
        const rank = passages.findIndex((passage) => answers.includes(passage));
        return { found: rank >= 0, first: rank === 0 };
      },
    })),
};
