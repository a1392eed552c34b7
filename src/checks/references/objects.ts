// Checks the references that NIST defines only in its text, other than those to controls.
import { cite } from '../../findings/citations.ts';
import { KINDS } from '../../symbols/kinds.ts';
import { TYPES_BESIDE } from '../../symbols/object-references.ts';
import type { Reference } from '../../symbols/reference.ts';
import type { Node } from '../../tree/node.ts';
import type { Inspection } from '../inspection.ts';
import { Mark } from '../marks.ts';
import type { Demand } from './demand.ts';
import type { Resolver } from './resolver.ts';

const CONTROL_RELATIONS = new Set<unknown>(['related', 'required', 'incorporated-into', 'moved-to']);

export function checkObjectReferences(inspection: Inspection, resolver: Resolver): void {
  const { symbols, marks } = inspection;
  const isCheckedByConstraint = (owner: Node, key: string) =>
    owner.definition.flags.has(key)
      ? marks.has(owner, Mark.covered, key)
      : marks.has(owner.child(key) ?? owner, Mark.covered);
  symbols.objectReferences(isCheckedByConstraint).forEach((reference) => {
    const { kind, id } = reference;
    // A lone `#` means the document itself.
    if (id === '' && reference.form === 'fragment') return;
    const target = resolver.find(kind, id);
    if (!target) resolver.noteMiss(id, demandOf(reference), () => reference.pointer);
    else if (kind === KINDS.response) checkSameRisk(inspection, reference, target);
  });
}

/** A reference that we only infer earns no more than a warning. */
function demandOf({ kind, form, basis, owner, key, isInProse }: Reference): Demand {
  const types = TYPES_BESIDE.get(key);
  if (basis === 'inferred') return { kind, severity: 'WARNING', rule: cite('inferredReference'), isInProse, types };
  if (form !== 'fragment') return { kind, severity: 'ERROR', rule: cite('reference'), isInProse, types };
  // Baselines drop controls and keep the links to them, which NIST's later releases only warn of.
  const isBetweenControls = CONTROL_RELATIONS.has(owner.flagText('rel')) && owner.closest('control') !== undefined;
  return { kind, severity: isBetweenControls ? 'WARNING' : 'ERROR', rule: cite('fragment'), isBetweenControls };
}

function checkSameRisk(inspection: Inspection, { owner, id, pointer }: Reference, response: Node): void {
  if (owner.closest('risk')?.flagText('uuid') === response.parent?.flagText('uuid')) return;
  inspection.report({
    code: 'REFERENCE_UNRESOLVED',
    severity: 'WARNING',
    isAboutValue: true,
    pointer,
    data: { kind: 'response-to-other-risk', id },
    rules: [cite('inferredReference')],
    related: [{ pointer: response.pointerTo('uuid'), message: 'the response that it names' }],
  });
}
