// Which places in a document a change to its controls touches.
import type { LoadedDocument } from '../../imports/document-store.ts';
import { objectsOf, valuesOf } from '../../profile/items.ts';
import { ControlBaseline } from '../../symbols/control-baseline.ts';
import { listIn } from '../../text/collections.ts';
import { asString } from '../../text/json.ts';
import { listed, quote, withArticle } from '../../text/quote.ts';
import { ANSWERING_MODELS, type Answers, answersOf, type Response } from '../answers.ts';
import { familyIn, rootOf } from '../baseline.ts';
import { findControl } from '../catalog.ts';
import { UnsuitableInputError } from '../errors.ts';
import { withPlaces } from '../place.ts';
import type { CatalogVersion } from './catalog-version.ts';
import type { PendingChange } from './describe.ts';
import { ImpactReasons, type Reason } from './impact-reasons.ts';
import type { Impact } from './result.ts';

type Touched = Reason & { readonly control: string; readonly pointer: string };

const NEW_CONTROL: Reason = { cause: 'control-added', reason: 'the control is new, and nothing is written for it' };

/** The places in the document's order, and then the new controls that it lacks. */
export function impactOn(
  document: LoadedDocument,
  changes: readonly PendingChange[],
  before: CatalogVersion,
  after: CatalogVersion,
): Impact[] {
  const answers = answersIn(document);
  const old = ControlBaseline.of(before.resolved.catalog);
  const reasons = new ImpactReasons(changes, before.resolved.catalog, after.resolved.catalog);
  const touched: Touched[] = [];
  const responses = new Map<string, Response[]>();
  for (const response of answers.flatMap((each) => each.responses)) {
    const { target, pointer, control = old.parts.get(target)?.controlId ?? target } = response;
    listIn(responses, control).push(response);
    // A control that is new to the baseline has no old words that the response could have gone by.
    const reason = old.controls.has(control) && reasons.forResponse(control, target);
    if (reason) touched.push({ control, pointer, ...reason });
  }
  for (const { parameter, pointer } of answers.flatMap(({ settings }) => settings)) {
    const control = old.params.get(parameter);
    const reason = reasons.forValue(control, parameter);
    if (reason) touched.push({ control: control ?? '', pointer, ...reason });
  }
  for (const { kind, subject, control = '', withdrawnTo } of changes) {
    const own = responses.get(control) ?? [];
    if (kind !== 'added' || subject !== 'control' || withdrawnTo || own.some(({ state }) => state === 'written'))
      continue;
    touched.push({
      control,
      pointer: own[0]?.pointer ?? answers[0]?.pointer ?? `/${document.source.model}`,
      ...NEW_CONTROL,
    });
  }
  const isNew = ({ cause }: Impact) => Number(cause === NEW_CONTROL.cause);
  return withPlaces(document, touched)
    .map((impact) => ({ ...impact, family: familyNamed(impact.control, after) ?? familyNamed(impact.control, before) }))
    .sort((a, b) => isNew(a) - isNew(b) || a.line - b.line || a.column - b.column);
}

function familyNamed(id: string, { resolved }: CatalogVersion): string | undefined {
  const control = findControl(resolved.catalog, id);
  return control && familyIn(resolved, control).id;
}

function answersIn(document: LoadedDocument): Pick<Answers, 'pointer' | 'responses' | 'settings'>[] {
  const { model } = document.source;
  if (ANSWERING_MODELS.includes(model)) return answersOf(document);
  if (model === 'profile') return [tailoringOf(document)];
  const models = listed([...ANSWERING_MODELS, 'profile'].map(withArticle), 'or');
  throw new UnsuitableInputError(
    `${quote(document.path, 200)} is ${withArticle(model)}, but an impact is found for ${models}`,
  );
}

/** A profile answers nothing, but its selections, alterations and values depend on the controls all the same. */
function tailoringOf(profile: LoadedDocument): Pick<Answers, 'pointer' | 'responses' | 'settings'> {
  const root = { value: rootOf(profile), pointer: '/profile' };
  const modifying = (key: string) => objectsOf(root, 'modify').flatMap((each) => objectsOf(each, key));
  const selections = objectsOf(root, 'imports').flatMap((each) => objectsOf(each, 'include-controls'));
  const named = [
    ...selections.flatMap((each) => valuesOf(each, 'with-ids')),
    ...modifying('alters').map(({ value, pointer }) => ({ value: value['control-id'], pointer })),
  ];
  return {
    pointer: '/profile/imports',
    responses: named.map(({ value, pointer }) => ({
      target: asString(value) ?? '',
      text: '',
      state: 'written',
      pointer,
    })),
    settings: modifying('set-parameters').map(({ value, pointer }) => ({
      parameter: asString(value['param-id']) ?? '',
      values: [],
      level: 0,
      pointer,
    })),
  };
}
