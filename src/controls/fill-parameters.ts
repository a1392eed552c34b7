// Puts the values of parameters into a control's prose.
import { insertsIn } from '../model/inserts.ts';
import { catalogOutline, oncePerCatalog, propValues, textsIn } from './catalog.ts';
import { asString, type JsonObject, objectsIn, scalarText } from '../text/json.ts';
import { type Setting, valuesByParameter } from './answers.ts';
import { sharedParameters } from './baseline.ts';
import { isPlaceholder } from './placeholder.ts';

/** A stretch of Markdown, or what stands for a parameter: its value, or a prompt such as `[Assignment: frequency]`. */
export interface Segment {
  readonly text: string;
  readonly parameter?: string;
  readonly hasValue?: boolean;
}

export interface ParameterText {
  readonly id: string;
  readonly label?: string;
  readonly choices?: readonly string[];
  readonly howMany?: 'one' | 'one-or-more';
  /** The parameters that it only gathers. */
  readonly aggregates?: readonly string[];
  readonly values: readonly string[];
  /** Absent where it has no value. */
  readonly setBy?: 'document' | 'baseline';
}

const BRACES = /(\{\{[^{}]*\}\})/;
/** A choice may insert another parameter, and a faulty catalog may make that a circle. */
const MAX_NESTING = 3;

/** Prose cut at its inserts: each piece with the id of the parameter that it inserts, if it is an insert. */
export function splitAtInserts(prose: string): { text: string; id: string | undefined }[] {
  return prose.split(BRACES).flatMap((text) => (text === '' ? [] : { text, id: insertsIn(text)[0]?.id }));
}

export function plainText(segments: readonly Segment[]): string {
  return segments.map(({ text }) => text).join('');
}

/** Every parameter of a catalog, by id. Of two with one id, the first counts. */
export const parametersIn = oncePerCatalog((catalog): ReadonlyMap<unknown, JsonObject> => {
  const own = catalogOutline(catalog).controls.flatMap(({ value }) => objectsIn(value.params));
  return new Map([...own, ...sharedParameters(catalog).values()].reverse().map((each) => [each.id, each]));
});

/** The parameters of a catalog, with the values that a document gives them. */
export class ParameterValues {
  readonly #parameters: ReadonlyMap<unknown, JsonObject>;
  readonly #settings: ReadonlyMap<string, readonly Setting[]>;

  constructor(catalog: JsonObject, settings: readonly Setting[] = []) {
    this.#parameters = parametersIn(catalog);
    this.#settings = valuesByParameter(settings);
  }

  fill(prose: string, nesting = 0): Segment[] {
    return splitAtInserts(prose).map(({ text, id }) => {
      const isKnown = id !== undefined && this.#parameters.has(id) && nesting < MAX_NESTING;
      return isKnown ? this.#standIn(id, nesting + 1) : { text };
    });
  }

  describe(id: string, nesting = 0): ParameterText {
    const parameter = this.#parameters.get(id) ?? {};
    const [label, [select], aggregates] = [
      scalarText(parameter.label),
      objectsIn(parameter.select),
      propValues(parameter, 'aggregates'),
    ];
    const settings = this.#settings.get(id) ?? [];
    const level = settings.reduce((highest, each) => Math.max(highest, each.level), 0);
    const set = [...new Set(settings.flatMap((each) => (each.level === level ? each.values : [])))];
    const values = set.length > 0 ? set : textsIn(parameter.values).filter((value) => !isPlaceholder(value));
    return {
      id,
      ...(label !== undefined && { label }),
      ...(select && {
        choices: textsIn(select.choice).map((choice) => plainText(this.fill(choice, nesting)).trim()),
        howMany: asString(select['how-many']) === 'one-or-more' ? 'one-or-more' : 'one',
      }),
      ...(aggregates.length > 0 && { aggregates }),
      values,
      ...(values.length > 0 && { setBy: set.length > 0 ? 'document' : 'baseline' }),
    };
  }

  #standIn(id: string, nesting: number): Segment {
    const described = this.describe(id, nesting);
    if (described.values.length > 0) return { text: described.values.join(', '), parameter: id, hasValue: true };
    const gathered =
      nesting < MAX_NESTING ? (described.aggregates ?? []).map((each) => this.#standIn(each, nesting + 1)) : [];
    if (!gathered.some(({ hasValue }) => hasValue))
      return { text: promptFor(described), parameter: id, hasValue: false };
    const text = [...new Set(gathered.map((each) => each.text))].join('; ');
    return { text, parameter: id, hasValue: gathered.every(({ hasValue }) => hasValue) };
  }
}

/** What a parameter asks for, as NIST's publications print it. */
export function promptFor({ id, label, choices, howMany }: ParameterText): string {
  if (!choices?.length) return `[Assignment: ${label ?? id}]`;
  return `[Selection${howMany === 'one-or-more' ? ' (one or more)' : ''}: ${choices.join('; ')}]`;
}
