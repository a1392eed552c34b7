// What is wrong with a reference to a control, or to one of its parts or parameters.
import type { ControlReferenceData, Withdrawal } from '../../findings/kinds/reference-to-control.ts';
import type { RelatedSite } from '../../findings/pending.ts';
import { successorsOf } from '../../profile/withdrawn.ts';
import type { ControlBaseline } from '../../symbols/control-baseline.ts';
import { controlNamerOf } from '../../symbols/control-references.ts';
import type { ControlSource } from '../../symbols/control-sources.ts';
import { type Declaration, findIn } from '../../symbols/declaration.ts';
import { type ControlItemKind, type Kind, KINDS } from '../../symbols/kinds.ts';
import type { Reference } from '../../symbols/reference.ts';
import type { JsonObject } from '../../text/json.ts';
import type { Node } from '../../tree/node.ts';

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
): ControlFault | undefined {
  const { id, kind } = reference;
  const common = { id, item, baseline: source.document?.path ?? '' };
  const answered = controlNamerOf(reference)?.flagText('control-id');
  const unselected = findInCatalogs(source, kind, id);
  if (!unselected) {
    const candidates = baseline.ownedBy(answered ?? '', item);
    const withdrawal = withdrawalOf(findInCatalogs(source, KINDS.control, answered ?? id)?.node);
    const facts = {
      meant: withdrawal ? undefined : baseline.suggest(item, id),
      isControl: (item !== 'control' && baseline.controls.has(id)) || undefined,
      ...(candidates.length > 0 && { control: answered, candidates }),
    };
    return { data: { kind: 'not-in-baseline', ...common, ...facts, withdrawal } };
  }

  const related = [{ document: unselected.document, pointer: unselected.pointer, message: 'defined here' }];
  const holder = unselected.node.closest('control');
  const control = holder?.flagText('id');
  if (control === undefined || baseline.controls.has(control))
    return { data: { kind: 'not-selected', ...common }, related };
  const withdrawal = withdrawalOf(holder);
  if (withdrawal || !source.impliedControls.has(control))
    return { data: { kind: 'not-selected', ...common, control, withdrawal }, related };
  // The response to the control has the warning, which stands for its statements and parameters too.
  if (answered === control) return undefined;
  return { data: { kind: 'only-ancestor-of-selected', ...common, control }, related, isInferred: true };
}

function findInCatalogs({ documents }: ControlSource, kind: Kind, id: string): Declaration | undefined {
  return findIn(
    documents.filter(({ source }) => source.model === 'catalog'),
    kind,
    id,
  );
}

function withdrawalOf(control: Node | undefined): Withdrawal | undefined {
  const successors = control && successorsOf(control.value as JsonObject);
  return successors && { control: control.flagText('id') ?? '', successors };
}
