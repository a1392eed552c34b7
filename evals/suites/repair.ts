import { existsSync, readFileSync } from 'node:fs';
import { applyPatch } from 'diff';
import { type DraftPatch, repair as draftPatches } from '../../src/ai/index.ts';
import { renderRepair } from '../../src/cli/model/render-repair.ts';
import { validate } from '../../src/index.ts';
import { type Flaw, injectedFlaws, labelOf, publishedFlaws } from '../documents/inputs.ts';
import { audit, labelsOf } from '../harness/audit.ts';
import type { Case, Suite } from '../harness/suite.ts';

/** Applies the diff that was shown, and asks the validator whether the report shown with it is true. */
function isConfirmed(path: string, draft: DraftPatch): boolean {
  const { diff = '', untouched = [], introduced = [] } = draft;
  const copy = applyPatch(readFileSync(path, 'utf8'), diff);
  if (copy === false) return false;
  const read = (other: string) => (existsSync(other) ? readFileSync(other) : undefined);
  const { findings } = validate(copy, { path, host: { read } });
  const codes = (list: readonly { readonly code: string }[]) =>
    list
      .map(({ code }) => code)
      .sort()
      .join();
  return codes(findings) === codes([...untouched, ...introduced]);
}

function caseOf(part: string, flaw: Flaw): Case {
  return {
    id: flaw.id,
    part,
    kind: part === 'injected' ? flaw.code : `${part} ${flaw.code}`,
    async score(driver) {
      const { path, options: session, report } = await driver.save(flaw.input());
      const label = labelOf(flaw, report);
      const conversation = await driver.converse(
        `repair ${flaw.id}`,
        (options) => draftPatches(path, { ...options, ...session, labels: [label] }),
        (result, options) => renderRepair(result, undefined, options),
      );
      const draft = conversation.result?.drafts[0];
      return {
        ...audit(conversation, draft, labelsOf(report.findings)),
        notSent: !draft,
        ...(draft && { [draft.outcome]: true }),
        uncheckedPatchesShown: draft?.patch !== undefined && !isConfirmed(path, draft),
      };
    },
  };
}

export const repair: Suite = {
  name: 'repair',
  needsModel: true,
  columns: {
    notSent: 'Not sent',
    resolved: 'Clean',
    undecided: 'Awaits a decision',
    failed: 'Failed',
    refused: 'Refused',
    unusable: 'Unusable',
  },
  cases: () => [
    ...injectedFlaws().map((flaw) => caseOf('injected', flaw)),
    ...publishedFlaws().map((flaw) => caseOf('published', flaw)),
  ],
};
