// Checks the references to controls, parameters, statements and objectives against the resolved baseline.
import { cite } from '../../findings/citations.ts';
import { editionOf, seemsOtherEdition } from '../../findings/edition.ts';
import type { ControlBaseline } from '../../symbols/control-baseline.ts';
import { controlNamerOf } from '../../symbols/control-references.ts';
import type { ControlSource } from '../../symbols/control-sources.ts';
import type { ControlItemKind } from '../../symbols/kinds.ts';
import type { Reference } from '../../symbols/reference.ts';
import { listIn } from '../../text/collections.ts';
import type { Node } from '../../tree/node.ts';
import type { Absence, Inspection } from '../inspection.ts';
import { type ControlFault, faultOfAbsentItem, faultOfPart } from './control-faults.ts';

/** One reference that was looked up in a source of controls. */
interface Lookup {
  readonly id: string;
  readonly fault: ControlFault | undefined;
}

export function checkControlReferences(inspection: Inspection, noImport: Absence | undefined): void {
  const { symbols, scope } = inspection;
  /** The objects whose control is wrong, so that nothing need be said of their statements and parameters. */
  const withWrongControl = new Set<Node | undefined>();
  const lookups = new Map<ControlSource, Lookup[]>();

  for (const reference of symbols.controlReferences()) {
    const { id, owner, kind } = reference;
    const item = kind.controlItem;
    if (item === undefined || item === 'content' || withWrongControl.has(controlNamerOf(reference))) continue;
    const source = scope.controlSources.at(owner);
    const baseline = source?.baseline;
    const isLocal = item === 'objective' && scope.isLocalObjective(id);
    const lacking = isLocal || baseline?.has(item, id) ? undefined : source ? source.branch?.gaps[0] : noImport;
    if (lacking) inspection.defer(lacking, () => reference.pointer);
    if (!source || !baseline) continue;
    const fault = isLocal || lacking ? undefined : faultOf(reference, item, source, baseline);
    listIn(lookups, source).push({ id, fault });
    if (!fault) continue;
    report(inspection, reference, fault);
    if (reference.key === 'control-id' && fault.data.kind !== 'only-ancestor-of-selected') withWrongControl.add(owner);
  }
  lookups.forEach(noteOtherEdition);
}

function faultOf(reference: Reference, item: ControlItemKind, source: ControlSource, baseline: ControlBaseline) {
  return baseline.has(item, reference.id)
    ? faultOfPart(reference, item, baseline)
    : faultOfAbsentItem(reference, item, source, baseline);
}

function report(
  inspection: Inspection,
  { pointer, basis }: Reference,
  { data, related, isInferred }: ControlFault,
): void {
  const isWarning = isInferred ?? basis === 'inferred';
  inspection.report({
    code: 'REFERENCE_UNRESOLVED',
    severity: isWarning ? 'WARNING' : 'ERROR',
    pointer,
    isAboutValue: true,
    rules: [cite(isWarning ? 'inferredReference' : 'reference')],
    data,
    related,
  });
}

/** Where a baseline lacks many of the ids, their findings say which edition it is. */
function noteOtherEdition(lookups: readonly Lookup[], { document }: ControlSource): void {
  const absent = lookups.filter(({ fault }) => fault?.data.kind === 'not-in-baseline' && !fault.data.isControl);
  const countIds = (some: readonly Lookup[]) => new Set(some.map(({ id }) => id)).size;
  if (!document || !seemsOtherEdition(countIds(absent), countIds(lookups))) return;
  const edition = editionOf(document);
  for (const { fault } of absent) Object.assign(fault?.data ?? {}, { edition });
}
