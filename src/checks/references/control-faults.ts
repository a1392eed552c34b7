// What is wrong with a reference to a control, or to one of its parts or parameters.
import type { ControlReferenceData } from '../../findings/kinds/reference-to-control.ts';
import type { RelatedSite } from '../../findings/pending.ts';
import type { ControlBaseline } from '../../symbols/control-baseline.ts';
import { controlNamerOf } from '../../symbols/control-references.ts';
import type { ControlSource } from '../../symbols/control-sources.ts';
import type { ControlItemKind } from '../../symbols/kinds.ts';
import type { Reference } from '../../symbols/reference.ts';
import { symbolsOf } from '../../symbols/table.ts';

export interface ControlFault {
  readonly data: ControlReferenceData;
  readonly related?: readonly RelatedSite[];
  /** NIST does not say that this is wrong, even where it states the reference. */
  readonly isInferred?: true;
}

/** For an id that the baseline has: a part may be of the wrong kind, or another control's. */
export function faultOfPart(
  reference: Reference,
  item: ControlItemKind,
  baseline: ControlBaseline,
): ControlFault | undefined {
  const { id } = reference;
  const part = item === 'statement' || item === 'objective' ? baseline.parts.get(id) : undefined;
  if (!part) return undefined;
  if (part.role !== item && part.role !== 'unknown')
    return { data: { kind: 'wrong-kind-of-part', id, item, partName: part.name } };
  const control = controlNamerOf(reference)?.flagText('control-id');
  const actualControl = part.controlId;
  if (control === undefined || !actualControl || control === actualControl) return undefined;
  return { data: { kind: 'statement-of-other-control', id, item, control, actualControl }, isInferred: true };
}

/** For an id that the baseline lacks: the profile may leave it out, or no catalog may have it. */
export function faultOfAbsentItem(
  reference: Reference,
  item: ControlItemKind,
  source: ControlSource,
  baseline: ControlBaseline,
): ControlFault {
  const { id, kind } = reference;
  const common = { id, item, baseline: source.document?.path ?? '' };
  for (const document of source.documents) {
    const unselected = document.source.model === 'catalog' ? symbolsOf(document.tree).find(kind, id) : undefined;
    if (!unselected) continue;
    const control = unselected.closest('control')?.flagText('id');
    const wasRemoved = control === undefined || baseline.controls.has(control);
    return {
      data: { kind: 'not-selected', ...common, control: wasRemoved ? undefined : control },
      related: [{ document, pointer: unselected.pointerTo('id'), message: 'defined here' }],
    };
  }
  const control = controlNamerOf(reference)?.flagText('control-id');
  const candidates = baseline.ownedBy(control ?? '', item);
  return {
    data: {
      kind: 'not-in-baseline',
      ...common,
      meant: baseline.suggest(item, id),
      isControl: (item !== 'control' && baseline.controls.has(id)) || undefined,
      ...(candidates.length > 0 && { control, candidates }),
    },
  };
}
