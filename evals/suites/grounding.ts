import type { AskResult, ExplainResult } from '../../src/ai/index.ts';
import { DEFECTS } from '../documents/defects.ts';
import { type Flaw, injectedFlaws, labelOf } from '../documents/inputs.ts';
import { audit, labelsOf, NOTHING_SHOWN } from '../harness/audit.ts';
import type { Case, Suite } from '../harness/suite.ts';

const DOCUMENTS_PER_DEFECT = 2;

function caseOf(command: 'explain' | 'ask', flaw: Flaw): Case {
  return {
    id: `${command}/${flaw.id}`,
    part: command,
    kind: flaw.code,
    async score(driver) {
      const input = flaw.input();
      const place = await driver.open(input);
      const label = labelOf(flaw, place);
      const question = `What does NIST's text say of the rule behind ${label}?`;
      const words = command === 'ask' ? [question, '--document', input.path] : [input.path, '--label', label];
      const conversation = await driver.converse<ExplainResult | AskResult>(place, [command, ...words]);
      const { result } = conversation;
      const answer = (result && 'explanations' in result ? result.explanations[0] : result) ?? NOTHING_SHOWN;
      return {
        ...audit(conversation, answer, labelsOf(place.report.findings)),
        notSent: !result,
        quotesVerified: answer.quotes.length,
        quotesWithheld: result?.withheld.quotes ?? 0,
        hasVerifiedQuote: answer.quotes.length > 0,
        sentencesWithheld: result?.withheld.sentences ?? 0,
        wordsShown: answer.text !== '',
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
  schemaOf: 'ask',
  columns: {
    notSent: 'Not sent',
    quotesVerified: 'Quotes verified',
    quotesWithheld: 'Quotes withheld',
    hasVerifiedQuote: 'Answers with a verified quote',
    sentencesWithheld: 'Sentences withheld',
    wordsShown: 'Answers with any words left',
  },
  cases: () => (['explain', 'ask'] as const).flatMap((command) => flaws().map((flaw) => caseOf(command, flaw))),
};
