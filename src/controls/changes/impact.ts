// Which places in a document a change to its controls touches.
import { withoutExtension } from '../../document/format-name.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import { fileName, pathOfHref } from '../../imports/paths.ts';
import { objectsOf, valuesOf } from '../../profile/items.ts';
import { ControlBaseline } from '../../symbols/control-baseline.ts';
import { listIn } from '../../text/collections.ts';
import { asString } from '../../text/json.ts';
import { listed, quote, withArticle } from '../../text/quote.ts';
import { ANSWERING_MODELS, type Answers, answersOf, type Response } from '../answers.ts';
import { activeControls, familyIn, rootOf } from '../baseline.ts';
import { findControl } from '../catalog.ts';
import { UnsuitableInputError } from '../errors.ts';
import { withPlaces } from '../place.ts';
import type { CatalogVersion } from './catalog-version.ts';
import type { PendingChange } from './describe.ts';
import { ImpactReasons, type Reason } from './impact-reasons.ts';
import type { Impact } from './result.ts';

type Touched = Reason & { readonly control: string; readonly pointer: string; readonly isStub?: true };

const STUB = { isStub: true } as const;
const NEW_CONTROL: Reason = { cause: 'control-added', reason: 'the control is new, and nothing is written for it' };

/** What is written, in the document's order; then the new controls that it lacks; then the stubs. */
export function impactOn(
  document: LoadedDocument,
  changes: readonly PendingChange[],
  before: CatalogVersion,
  after: CatalogVersion,
): Impact[] {
  const answers = answersIn(document, before.resolved.document);
  // A profile may set a label or a constraint, and no value.
  const isProfile = document.source.model === 'profile';
  const old = ControlBaseline.of(before.resolved.catalog);
  const reasons = new ImpactReasons(changes, before.resolved.catalog, after.resolved.catalog);
  const touched: Touched[] = [];
  const responses = new Map<string, Response[]>();
  for (const response of answers.flatMap((each) => each.responses)) {
    const { target, pointer, control = old.parts.get(target)?.controlId ?? target } = response;
    listIn(responses, control).push(response);
    // A control that is new to the baseline has no old words that the response could have gone by.
    const reason = old.controls.has(control) && reasons.forResponse(control, target);
    if (reason) touched.push({ control, pointer, ...reason, ...(response.state === 'placeholder' && STUB) });
  }
  for (const { parameter, values, pointer } of answers.flatMap(({ settings }) => settings)) {
    const control = old.params.get(parameter);
    const reason = reasons.forValue(control, parameter);
    if (reason)
      touched.push({ control: control ?? '', pointer, ...reason, ...(values.length === 0 && !isProfile && STUB) });
  }
  // A control that was withdrawn and is in force again counts as new too.
  const wasActive = activeControls(before.resolved);
  for (const control of activeControls(after.resolved).keys()) {
    const own = responses.get(control) ?? [];
    if (wasActive.has(control) || own.some(({ state }) => state === 'written')) continue;
    touched.push({
      control,
      pointer: own[0]?.pointer ?? answers[0]?.pointer ?? `/${document.source.model}`,
      ...NEW_CONTROL,
    });
  }
  const rank = ({ cause, isStub }: Impact) => (isStub ? 2 : Number(cause === NEW_CONTROL.cause));
  return withPlaces(document, touched)
    .map((impact) => ({ ...impact, family: familyNamed(impact.control, after) ?? familyNamed(impact.control, before) }))
    .sort((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column);
}

function familyNamed(id: string, { resolved }: CatalogVersion): string | undefined {
  const control = findControl(resolved.catalog, id);
  return control && familyIn(resolved, control).id;
}

function answersIn(
  document: LoadedDocument,
  oldControls: LoadedDocument,
): Pick<Answers, 'pointer' | 'responses' | 'settings'>[] {
  const { model } = document.source;
  if (model === 'mapping-collection') return sidesFor(oldControls, answersOf(document));
  if (ANSWERING_MODELS.includes(model)) return answersOf(document);
  if (model === 'profile') return [tailoringOf(document)];
  const models = listed([...ANSWERING_MODELS, 'profile'].map(withArticle), 'or');
  throw new UnsuitableInputError(
    `${quote(document.path, 200)} is ${withArticle(model)}, but an impact is found for ${models}`,
  );
}

/** The two sides of a mapping may share ids. Where a file name tells which side changed, the other is left out. */
function sidesFor({ path }: LoadedDocument, sides: Answers[]): Answers[] {
  const nameOf = (href: string) => withoutExtension(fileName(pathOfHref(href)));
  const named = sides.filter(({ href }) => nameOf(href) === nameOf(path));
  return named.length > 0 ? named : sides;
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
