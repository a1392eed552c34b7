import { comparableId } from '../../model/datatypes.ts';
import { quote, withArticle } from '../../text/quote.ts';
import type { Node } from '../../tree/node.ts';
import { cite } from '../../findings/citations.ts';
import type { Inspection } from '../inspection.ts';
import { uuidsOf } from '../../symbols/declarations.ts';
import { subject } from '../../findings/subject.ts';

/** One UUID, one object. */
export function checkUuids(inspection: Inspection): void {
  const { tree } = inspection;
  const owners = uuidsOf(tree);
  if (owners.size < tree.uuidOwners.length) {
    for (const owner of tree.uuidOwners) {
      const first = owners.get(comparableId(uuidOf(owner)));
      if (first && first !== owner) reportRepeat(inspection, owner, first);
    }
  }
  const reused = new Set<Node>();
  for (const document of inspection.imported) {
    for (const [uuid, other] of uuidsOf(document.tree)) {
      const owner = owners.get(uuid);
      if (!owner || owner.name === other.name || reused.has(owner)) continue;
      reused.add(owner);
      inspection.report({
        code: 'UUID_REUSED',
        severity: 'INFO',
        pointer: owner.pointerTo('uuid'),
        message: `the UUID of ${subject(owner)} is that of ${withArticle(other.name)} in ${quote(document.path, 200)}`,
        help: 'generate a new UUID if the two are unrelated',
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
    message: `UUID ${quote(uuidOf(owner))} already identifies ${isSameKind ? `another ${first.name}` : withArticle(first.name)}`,
    help: `generate a new UUID for this ${owner.name}${isSameKind ? ', or remove it if it is a copy' : ''}`,
    rules: [cite('uniqueUuid')],
    related: [{ pointer: first.pointerTo('uuid'), message: 'first used here' }],
  });
}
