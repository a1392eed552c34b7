// What a document writes about controls, in one form for all the models that answer them.
import type { LoadedDocument } from '../imports/document-store.ts';
import { comparableId } from '../model/datatypes.ts';
import type { ModelName } from '../model/release.ts';
import { type Located, objectsOf } from '../profile/items.ts';
import { listIn } from '../text/collections.ts';
import { asString, type JsonObject, objectsIn, scalarText } from '../text/json.ts';
import { rootOf } from './baseline.ts';
import { textsIn, titleOf } from './catalog.ts';
import { isPlaceholder } from './placeholder.ts';

/** Only `written` is an answer. Remarks are notes beside a response, and do not stand for one. */
export type ResponseState = 'written' | 'placeholder' | 'remarks-only';

export interface Response {
  /** The id of the control, statement or objective that it answers. */
  readonly target: string;
  /** The control that it is filed under, in the models that file responses so. */
  readonly control?: string;
  /** The title of the component or finding that it comes from. */
  readonly by?: string;
  readonly text: string;
  readonly state: ResponseState;
  readonly pointer: string;
}

/** A `set-parameter`. */
export interface Setting {
  readonly parameter: string;
  /** Without placeholders. */
  readonly values: readonly string[];
  /** 0 for all controls, 1 for one control, 2 for one component. A higher level overrides a lower. */
  readonly level: number;
  readonly pointer: string;
}

/** What a document writes about the controls of one import. */
export interface Answers {
  /** As the document writes it. */
  readonly href: string;
  /** The side of a mapping. */
  readonly side?: 'source' | 'target';
  /** Where a further response would go. */
  readonly pointer: string;
  readonly requirements: Located[];
  readonly responses: Response[];
  readonly settings: Setting[];
}

const READERS: Partial<Record<ModelName, (root: Located) => Answers[]>> = {
  'system-security-plan': answersOfSystem,
  'component-definition': answersOfComponents,
  'assessment-results': answersOfResults,
  'mapping-collection': answersOfMappings,
};

export const ANSWERING_MODELS = Object.keys(READERS);

/** Several entries may share an href, such as two components with one source. */
export function answersOf(document: LoadedDocument): Answers[] {
  const { model } = document.source;
  return READERS[model]?.({ value: rootOf(document), pointer: `/${model}` }) ?? [];
}

/** The settings of each parameter that give it a value. */
export function valuesByParameter(settings: readonly Setting[]): Map<string, Setting[]> {
  const byParameter = new Map<string, Setting[]>();
  for (const setting of settings) if (setting.values.length > 0) listIn(byParameter, setting.parameter).push(setting);
  return byParameter;
}

/** Whether anything in an `implemented-requirement` is a written response. */
export function hasWrittenResponse(holder: JsonObject): boolean {
  return (
    objectsIn(holder['by-components']).some(hasWrittenResponse) ||
    objectsIn(holder.statements).some(hasWrittenResponse) ||
    wordsOf(holder).state === 'written'
  );
}

function noAnswers(href: string, pointer: string): Answers {
  return { href, pointer, requirements: [], responses: [], settings: [] };
}

function hrefOf(owner: JsonObject, key: string): string {
  return asString(objectsIn(owner[key])[0]?.href) ?? '';
}

function answersOfSystem(root: Located): Answers[] {
  const components = objectsIn(objectsIn(root.value['system-implementation'])[0]?.components);
  const titles = new Map(components.map((each) => [comparableId(asString(each.uuid) ?? ''), titleOf(each)]));
  const pointer = `${root.pointer}/control-implementation`;
  const [implementation = { value: {}, pointer }] = objectsOf(root, 'control-implementation');
  const titleFor = (entry: JsonObject) => titles.get(comparableId(asString(entry['component-uuid']) ?? ''));
  return [answersIn(implementation, hrefOf(root.value, 'import-profile'), titleFor)];
}

function answersOfComponents(root: Located): Answers[] {
  return [...objectsOf(root, 'components'), ...objectsOf(root, 'capabilities')].flatMap((owner) => {
    const title = scalarText(owner.value.title ?? owner.value.name);
    return objectsOf(owner, 'control-implementations').map((implementation) =>
      answersIn(implementation, asString(implementation.value.source) ?? '', () => title),
    );
  });
}

function answersIn(
  implementation: Located,
  href: string,
  titleFor: (entry: JsonObject) => string | undefined,
): Answers {
  const answers = noAnswers(href, `${implementation.pointer}/implemented-requirements`);
  const addSettings = (holder: Located, level: number): void => {
    for (const { value, pointer } of objectsOf(holder, 'set-parameters')) {
      const values = textsIn(value.values).filter((text) => !isPlaceholder(text));
      answers.settings.push({ parameter: asString(value['param-id']) ?? '', values, level, pointer });
    }
  };
  const addResponses = (holder: Located, control: string, target: string): void => {
    const byComponents = objectsOf(holder, 'by-components');
    const isOnlyAHeading = byComponents.length > 0 || (target === control && holder.value.statements !== undefined);
    const entries = isOnlyAHeading && holder.value.description === undefined ? byComponents : [holder, ...byComponents];
    for (const { value, pointer } of entries) {
      answers.responses.push({ target, control, by: titleFor(value), ...wordsOf(value), pointer });
    }
    for (const entry of byComponents) addSettings(entry, 2);
  };
  addSettings(implementation, 0);
  for (const requirement of objectsOf(implementation, 'implemented-requirements')) {
    const control = asString(requirement.value['control-id']) ?? '';
    answers.requirements.push(requirement);
    addSettings(requirement, 1);
    addResponses(requirement, control, control);
    for (const statement of objectsOf(requirement, 'statements'))
      addResponses(statement, control, asString(statement.value['statement-id']) ?? '');
  }
  return answers;
}

/** A component may also answer by describing what it inherits, or how it meets an inherited responsibility. */
function wordsOf(entry: JsonObject): Pick<Response, 'text' | 'state'> {
  const description = scalarText(entry.description) ?? '';
  if (!isPlaceholder(description)) return { text: description, state: 'written' };
  const leveraged = [...objectsIn(entry.inherited), ...objectsIn(entry.satisfied)];
  const written = leveraged.flatMap((each) => textsIn(each.description)).filter((text) => !isPlaceholder(text));
  if (written.length > 0) return { text: written.join('\n\n'), state: 'written' };
  const remarks = scalarText(entry.remarks) ?? '';
  const hasOnlyRemarks = description === '' && !isPlaceholder(remarks);
  return hasOnlyRemarks ? { text: remarks, state: 'remarks-only' } : { text: description, state: 'placeholder' };
}

function answersOfResults(root: Located): Answers[] {
  const answers = noAnswers(hrefOf(root.value, 'import-ap'), `${root.pointer}/results`);
  for (const { value, pointer } of objectsOf(root, 'results').flatMap((result) => objectsOf(result, 'findings'))) {
    const target = asString(objectsIn(value.target)[0]?.['target-id']) ?? '';
    const [by, text] = [titleOf(value), scalarText(value.description) ?? ''];
    // A finding's status is its answer, so one without a description still counts.
    const state = isPlaceholder(text === '' ? by : text) ? 'placeholder' : 'written';
    answers.responses.push({ target, by, text, state, pointer });
  }
  return [answers];
}

function answersOfMappings(root: Located): Answers[] {
  const idsIn = (map: JsonObject, key: string) => objectsIn(map[key]).flatMap((item) => textsIn(item['id-ref']));
  return objectsOf(root, 'mappings').flatMap((mapping) =>
    (['source', 'target'] as const).map((side) => {
      const answers = { ...noAnswers(hrefOf(mapping.value, `${side}-resource`), `${mapping.pointer}/maps`), side };
      for (const map of objectsOf(mapping, 'maps')) {
        const [sources, targets] = [idsIn(map.value, 'sources'), idsIn(map.value, 'targets')];
        const relationship = scalarText(map.value.relationship) ?? '';
        const isOpen = isPlaceholder(relationship) || sources.every(isPlaceholder) || targets.every(isPlaceholder);
        const text = `${sources.join(', ')} ${relationship} ${targets.join(', ')}`;
        for (const { value, pointer } of objectsOf(map, `${side}s`)) {
          const target = asString(value['id-ref']) ?? '';
          answers.responses.push({ target, text, state: isOpen ? 'placeholder' : 'written', pointer });
        }
      }
      return answers;
    }),
  );
}
