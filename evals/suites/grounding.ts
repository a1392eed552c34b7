import { ask, explain } from '../../src/ai/index.ts';
import { renderAsk, renderExplain } from '../../src/cli/model/render-results.ts';
import { DEFECTS } from '../documents/defects.ts';
import { type Flaw, injectedFlaws, labelOf } from '../documents/inputs.ts';
import { ANSWER_COLUMNS, audit, labelsOfReport } from '../harness/audit.ts';
import type { Case, Suite } from '../harness/suite.ts';

const DOCUMENTS_PER_DEFECT = 2;

function caseOf(command: 'explain' | 'ask', flaw: Flaw): Case {
  return {
    id: `${command}/${flaw.id}`,
    part: command,
    kind: flaw.code,
    async score(driver) {
      const { path, options: session, report } = await driver.save(flaw.input());
      const label = labelOf(flaw, report);
      const question = `What does NIST's text say of the rule behind ${label}?`;
      const title = `${command} ${flaw.id}`;
      const conversation = await (command === 'ask'
        ? driver.converse(title, (options) => ask(question, { ...options, ...session, document: path }), renderAsk)
        : driver.converse(
            title,
            (options) => explain(path, { ...options, ...session, labels: [label] }),
            renderExplain,
          ));
      const { result } = conversation;
      const answer = result && 'explanations' in result ? result.explanations[0] : result;
      return {
        ...audit(conversation, answer, labelsOfReport(report)),
        notSent: !result,
        quotesShown: answer?.quotes.length ?? 0,
        examplesShown: answer?.examples.length ?? 0,
        wordsShown: Boolean(answer?.text),
      };
    },
  };
}

/** A few documents for each defect, taken so that models and formats vary. */
function flaws(): Flaw[] {
  const all = injectedFlaws();
  return DEFECTS.flatMap((defect, at) => {
    const own = all.filter((flaw) => flaw.defect === defect);
    return Array.from(
      { length: DOCUMENTS_PER_DEFECT },
      (_, turn) => own[(at * 7 + turn * 5) % own.length] ?? [],
    ).flat();
  });
}

export const grounding: Suite = {
  name: 'grounding',
  needsModel: true,
  columns: {
    notSent: 'Not sent',
    wordsShown: 'Any words shown',
    ...ANSWER_COLUMNS,
    quotesShown: "NIST's sentences shown",
    examplesShown: 'Valid examples shown',
  },
  cases: () => (['explain', 'ask'] as const).flatMap((command) => flaws().map((flaw) => caseOf(command, flaw))),
};
