import type { Node } from '../../tree/node.ts';
import { cite } from '../../findings/citations.ts';
import type { Inspection } from '../inspection.ts';
import { symbolsOf } from '../../symbols/table.ts';
import { subjectOf } from '../../findings/subject.ts';

/** One UUID, one object. */
export function checkUuids(inspection: Inspection): void {
  const owners = inspection.symbols.uuids;
  for (const { node, first } of inspection.symbols.repeatedUuids) reportRepeat(inspection, node, first);
  const reused = new Set<Node>();
  for (const document of inspection.imported) {
    for (const [uuid, other] of symbolsOf(document.tree).uuids) {
      const owner = owners.get(uuid);
      if (!owner || owner.name === other.name || reused.has(owner)) continue;
      reused.add(owner);
      inspection.report({
        code: 'UUID_REUSED',
        severity: 'INFO',
        pointer: owner.pointerTo('uuid'),
        data: {
          kind: 'uuid-reused',
          subject: subjectOf(owner),
          importedObject: other.name,
          importedPath: document.path,
        },
        rules: [cite('uniqueUuid')],
        related: [{ document, pointer: other.pointerTo('uuid'), message: `the imported ${other.name}` }],
      });
    }
  }
}

function uuidOf(owner: Node): string {
  return owner.flagText('uuid') ?? '';
}

function reportRepeat(inspection: Inspection, owner: Node, first: Node): void {
  const isSameKind = owner.name === first.name;
  // A later result may restate a risk or component of an earlier one: arguably one object, written twice.
  const [result, firstResult] = [owner.parent?.closest('result'), first.parent?.closest('result')];
  const isRestated = isSameKind && result && firstResult && result !== firstResult;
  inspection.report({
    code: 'UUID_NOT_UNIQUE',
    severity: isRestated ? 'WARNING' : 'ERROR',
    isAboutValue: true,
    pointer: owner.pointerTo('uuid'),
    data: { kind: 'uuid-repeated', uuid: uuidOf(owner), object: owner.name, firstObject: first.name },
    rules: [cite('uniqueUuid')],
    related: [{ pointer: first.pointerTo('uuid'), message: 'first used here' }],
  });
}
