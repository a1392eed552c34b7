import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyPatch } from 'diff';
import type { Draft, RepairResult } from '../../src/ai/index.ts';
import { validate } from '../../src/index.ts';
import { type Flaw, injectedFlaws, labelOf, publishedFlaws } from '../documents/inputs.ts';
import { audit, labelsOf, NOTHING_SHOWN } from '../harness/audit.ts';
import type { Input, Place } from '../harness/driver.ts';
import type { Case, Suite } from '../harness/suite.ts';

/** Applies the diff that was shown, and asks the validator whether the report shown with it is true. */
function isConfirmed(input: Input, place: Place, draft: Draft): boolean {
  const { diff = '', untouched = [], introduced = [] } = draft;
  const path = join(place.folder, input.path);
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
      const input = flaw.input();
      const place = await driver.open(input);
      const label = labelOf(flaw, place);
      const conversation = await driver.converse<RepairResult>(place, [
        'repair',
        '--draft',
        input.path,
        '--label',
        label,
      ]);
      const draft = conversation.result?.drafts[0];
      return {
        ...audit(conversation, draft ?? NOTHING_SHOWN, labelsOf(place.report.findings)),
        notSent: !draft,
        resolved: labelsOf(draft?.resolved ?? []).includes(label),
        resolvedCleanly: draft?.outcome === 'resolved',
        resolvedByDeletion: draft?.deletions?.some(({ resolves }) => resolves.includes(label)) ?? false,
        failed: draft?.outcome === 'failed',
        refused: draft?.outcome === 'refused',
        unusable: draft?.outcome === 'unusable',
        uncheckedPatchesShown: draft?.patch !== undefined && !isConfirmed(input, place, draft),
      };
    },
  };
}

export const repair: Suite = {
  name: 'repair',
  schemaOf: 'repair',
  columns: {
    notSent: 'Not sent',
    resolved: 'Resolved',
    resolvedCleanly: '…with nothing introduced',
    resolvedByDeletion: '…by deletion',
    failed: 'Failed',
    refused: 'Refused',
    unusable: 'Unusable',
  },
  cases: () => [
    ...injectedFlaws().map((flaw) => caseOf('injected', flaw)),
    ...publishedFlaws().map((flaw) => caseOf('published', flaw)),
  ],
};
