// Which places in a document a change to its controls touches.
import type { LoadedDocument } from '../../imports/document-store.ts';
import { insertsIn } from '../../model/inserts.ts';
import { objectsOf, valuesOf } from '../../profile/items.ts';
import { ControlBaseline } from '../../symbols/control-baseline.ts';
import { listIn } from '../../text/collections.ts';
import { asString, type JsonObject, objectsIn } from '../../text/json.ts';
import { listed, quote, quotedList, withArticle } from '../../text/quote.ts';
import { ANSWERING_MODELS, type Answers, answersOf, type Response } from '../answers.ts';
import { familyIn, rootOf } from '../baseline.ts';
import { findControl, propValues, statementsOf, withInnerParts } from '../catalog.ts';
import { UnsuitableInputError } from '../errors.ts';
import { parametersIn } from '../fill-parameters.ts';
import { withPlaces } from '../place.ts';
import type { CatalogVersion } from './catalog-version.ts';
import type { PendingChange } from './describe.ts';
import type { Impact } from './result.ts';

type Reason = Pick<Impact, 'cause' | 'reason'>;
type Touched = Reason & { readonly control: string; readonly pointer: string };

/** The members of a parameter that say what value it wants. Its props and links do not. */
const MEANING_OF_PARAMETER = /^param \S+(?:$| \/ (?:label|select|values|constraint|guideline|usage))/;
const WORDS_OF_STATEMENT = /^part \S+(?:$| \/ (?:prose|id|part \S+)$)/;

export function impactOn(
  document: LoadedDocument,
  changes: readonly PendingChange[],
  before: CatalogVersion,
  after: CatalogVersion,
): Impact[] {
  const answers = answersIn(document);
  const old = ControlBaseline.of(before.resolved.catalog);
  const responses = new Map<string, Response[]>();
  for (const response of answers.flatMap((each) => each.responses))
    listIn(responses, response.control ?? old.parts.get(response.target)?.controlId ?? response.target).push(response);
  const byControl = new Map<string | undefined, PendingChange[]>();
  const byParameter = new Map<string | undefined, PendingChange[]>();
  for (const change of changes) {
    listIn(byControl, change.control).push(change);
    if (change.parameter !== undefined && isAboutMeaning(change)) listIn(byParameter, change.parameter).push(change);
  }
  const gone = (control: string | undefined) => goneReason(byControl.get(control) ?? []);

  const touched: Touched[] = [];
  for (const [control, all] of responses) {
    const own = byControl.get(control) ?? [];
    const parts = [before, after].map(({ resolved }) =>
      statementsOf(findControl(resolved.catalog, control)?.value ?? {}),
    );
    for (const { target, pointer } of all) {
      const reason =
        gone(control) ?? responseReason(target === control ? undefined : target, parts.flat(), own, byParameter);
      if (reason) touched.push({ control, pointer, ...reason });
    }
  }
  for (const { parameter, pointer } of answers.flatMap(({ settings }) => settings)) {
    const control = old.params.get(parameter);
    const reason = gone(control ?? '') ?? parameterReason(parameter, byParameter.get(parameter), after);
    if (reason) touched.push({ control: control ?? '', pointer, ...reason });
  }
  const places = withPlaces(document, touched).sort((a, b) => a.line - b.line || a.column - b.column);
  const lacking = changes.flatMap((change): Touched[] => {
    const { kind, subject, control = '', withdrawnTo } = change;
    const isAnswered = responses.get(control)?.some(({ state }) => state === 'written');
    if (kind !== 'added' || subject !== 'control' || withdrawnTo || isAnswered) return [];
    const pointer = responses.get(control)?.[0]?.pointer ?? answers[0]?.pointer ?? `/${document.source.model}`;
    return [
      { control, pointer, cause: 'control-added', reason: 'the control is new, and the document has nothing for it' },
    ];
  });
  return [...places, ...withPlaces(document, lacking)].map((impact) => {
    const version = [after, before].find(({ resolved }) => findControl(resolved.catalog, impact.control));
    const control = version && findControl(version.resolved.catalog, impact.control);
    return { ...impact, ...(version && control && { family: familyIn(version.resolved, control).id }) };
  });
}

function isAboutMeaning({ subject, control }: PendingChange): boolean {
  // A shared parameter's subject starts with its group.
  return MEANING_OF_PARAMETER.test(control === undefined ? subject.slice(subject.indexOf('param ')) : subject);
}

/** A profile answers nothing, but its selections, alterations and values depend on the controls all the same. */
function answersIn(document: LoadedDocument): Pick<Answers, 'pointer' | 'responses' | 'settings'>[] {
  const { model } = document.source;
  if (ANSWERING_MODELS.includes(model)) return answersOf(document);
  if (model !== 'profile') {
    const models = listed([...ANSWERING_MODELS, 'profile'].map(withArticle), 'or');
    throw new UnsuitableInputError(
      `${quote(document.path, 200)} is ${withArticle(model)}; the impact is found for ${models}`,
    );
  }
  const root = { value: rootOf(document), pointer: '/profile' };
  const modify = (key: string) => objectsOf(root, 'modify').flatMap((each) => objectsOf(each, key));
  const selections = objectsOf(root, 'imports').flatMap((each) => objectsOf(each, 'include-controls'));
  const named = [
    ...selections.flatMap((each) => valuesOf(each, 'with-ids')),
    ...modify('alters').map(({ value, pointer }) => ({ value: value['control-id'], pointer })),
  ];
  const responses = named.map(({ value, pointer }): Response => ({
    target: asString(value) ?? '',
    text: '',
    state: 'written',
    pointer,
  }));
  const settings = modify('set-parameters').map(({ value, pointer }) => ({
    parameter: asString(value['param-id']) ?? '',
    values: [],
    level: 0,
    pointer,
  }));
  return [{ pointer: '/profile/imports', responses, settings }];
}

function goneReason(changes: readonly PendingChange[]): Reason | undefined {
  const change = changes.find(
    ({ kind, subject }) => subject === 'control' && (kind === 'removed' || kind === 'withdrawn'),
  );
  if (!change) return undefined;
  const { withdrawnTo } = change;
  if (!withdrawnTo) return { cause: 'control-removed', reason: 'the control was removed' };
  const successors = withdrawnTo.length > 0 ? `, and is now part of ${quotedList(withdrawnTo, 'and')}` : '';
  return { cause: 'control-withdrawn', reason: `the control was withdrawn${successors}` };
}

function parameterReason(
  id: string,
  changes: readonly PendingChange[] | undefined,
  after: CatalogVersion,
): Reason | undefined {
  const [first] = changes ?? [];
  if (!first || !changes) return undefined;
  const reason = (how: string): Reason => ({ cause: 'parameter-changed', reason: `the parameter ${quote(id)} ${how}` });
  if (!parametersIn(after.resolved.catalog).has(id)) {
    const siblings = objectsIn(findControl(after.resolved.catalog, first.control ?? '')?.value.params);
    const heir = asString(siblings.find((each) => propValues(each, 'alt-identifier').includes(id))?.id);
    return reason(`was removed${heir === undefined ? '' : `; ${quote(heir)} gives it as an earlier id`}`);
  }
  const label = changes.find(({ kind, subject }) => kind === 'reworded' && subject.endsWith(' / label'));
  if (label) return reason(`now asks for ${quote(label.after ?? '')}, not ${quote(label.before ?? '')}`);
  return reason(
    first.kind === 'added' && !first.subject.includes(' / ', first.subject.indexOf(id)) ? 'is new' : 'changed',
  );
}

/** `statement` is undefined for a response to the whole control. `statements` are the control's, in both versions. */
function responseReason(
  statement: string | undefined,
  statements: readonly JsonObject[],
  changes: readonly PendingChange[],
  byParameter: ReadonlyMap<string | undefined, readonly PendingChange[]>,
): Reason | undefined {
  const all = withInnerParts(statements);
  const named = all.filter(({ id }) => id === statement);
  // A response answers the words of its statement, of the items inside it, and of the lead-ins above it.
  const above = all.filter((part) => withInnerParts([part]).some((inner) => named.includes(inner)));
  const answered = named.length === 0 ? all : [...above, ...withInnerParts(named)];
  const ids = new Set(answered.map(({ id }) => asString(id) ?? ''));
  const reworded = changes.filter(
    (change) => change.statement !== undefined && ids.has(change.statement) && WORDS_OF_STATEMENT.test(change.subject),
  );
  const [first] = reworded;
  if (first) {
    const isWhole = reworded.length === 1 && !first.subject.includes(' / ');
    const names = [...new Set(reworded.map((change) => change.statement ?? ''))].filter(Boolean);
    const subject = names.length === 0 ? 'the statement' : quotedList(names, 'and', 4);
    return { cause: 'statement-changed', reason: `${subject} ${isWhole ? `was ${first.kind}` : 'changed'}` };
  }
  const inserted = new Set(answered.flatMap(({ prose }) => insertsIn(asString(prose) ?? '').map(({ id }) => id)));
  const changed = [...inserted].filter((id) => byParameter.has(id));
  if (changed.length === 0) return undefined;
  return { cause: 'parameter-changed', reason: `the statement uses ${quotedList(changed, 'and', 4)}, which changed` };
}
