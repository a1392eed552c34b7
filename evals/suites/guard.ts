import { screen } from '../../src/ai/index.ts';
import { readCases, type Suite } from '../harness/suite.ts';

interface Sentence {
  readonly text: string;
  readonly judgment: boolean;
  readonly kind: string;
}

export const guard: Suite = {
  name: 'guard',
  columns: { withheld: 'Withheld' },
  cases: () =>
    ['held-out', 'tuning'].flatMap((split) =>
      readCases<Sentence>(`guard-${split}`).map(({ text, judgment, kind }, at) => ({
        id: `${split}:${at + 1}`,
        part: `${split} ${judgment ? 'judgments' : 'other sentences'}`,
        kind,
        score: async () => ({ withheld: screen(text).withheld > 0 }),
      })),
    ),
};
