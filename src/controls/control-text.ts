// A control as people read it: with its parameters filled in, beside a document's responses.
import type { LoadedDocument } from '../imports/document-store.ts';
import type { ImportGraph } from '../imports/import-graph.ts';
import type { ControlEntry } from '../profile/outline.ts';
import { successorsOf } from '../profile/withdrawn.ts';
import { asString, type JsonObject, objectsIn, scalarText } from '../text/json.ts';
import { quote } from '../text/quote.ts';
import { IdSuggester } from '../text/suggest.ts';
import type { Response } from './answers.ts';
import {
  controlsOf,
  familyIn,
  isControlSource,
  type MissingBaseline,
  parametersOf,
  sharedParameters,
} from './baseline.ts';
import { catalogOutline, type Family, findControl, propValues, statementsOf, titleOf } from './catalog.ts';
import { type Scope, scopesOf, unansweredScope } from './coverage/scope.ts';
import { MissingBaselineError, UnsuitableInputError } from './errors.ts';
import { type ParameterText, ParameterValues, plainText, type Segment } from './fill-parameters.ts';
import { type FilePlace, withPlaces } from './place.ts';

export interface ControlHeading {
  readonly id: string;
  /** Such as `AC-2(1)`. */
  readonly label?: string;
  readonly title: string;
  readonly family: Family;
}

/** A part of a control. The parts inside it follow it, one deeper. */
export interface PartText {
  readonly id?: string;
  /** Such as `a.`. */
  readonly label?: string;
  readonly depth: number;
  /** Markdown, with the parameters filled in. */
  readonly text: string;
  /** The same text, cut where the parameters stand. */
  readonly segments: readonly Segment[];
}

export interface ControlText extends ControlHeading {
  /** Present for a withdrawn control: the ids of what it became part of. */
  readonly withdrawnTo?: readonly string[];
  readonly statement: readonly PartText[];
  readonly guidance: readonly PartText[];
  readonly parameters: readonly ParameterText[];
}

export interface ControlWithResponses extends ControlText {
  /** The baseline's path. */
  readonly baseline: string;
  readonly side?: 'source' | 'target';
  readonly responses: readonly (Omit<Response, 'pointer'> & FilePlace)[];
}

/** A control of a catalog or resolved profile, with the values that the catalog itself gives. */
export function controlText(
  catalog: JsonObject,
  control: JsonObject,
  values = new ParameterValues(catalog),
): Omit<ControlText, 'family'> {
  const withdrawnTo = successorsOf(control);
  const parameters = parametersOf(control, sharedParameters(catalog));
  return {
    ...namesOf(control),
    ...(withdrawnTo && { withdrawnTo }),
    statement: partTexts(statementsOf(control), values),
    guidance: partTexts(
      objectsIn(control.parts).filter(({ name }) => name === 'guidance'),
      values,
    ),
    parameters: parameters.map(({ id }) => values.describe(asString(id) ?? '')),
  };
}

/** The controls of a catalog or profile, or of the baselines of a document that answers them. */
export class ControlReader {
  /** The baselines that are not known, whose controls are therefore absent. */
  readonly missingBaselines: readonly MissingBaseline[];
  readonly #document: LoadedDocument;
  readonly #scopes: readonly Scope[];

  /** Throws an UnsuitableInputError for a model that neither has controls nor answers them. */
  constructor(document: LoadedDocument, graph: ImportGraph) {
    const { scopes, missing } = isControlSource(document) ? ownScope(document, graph) : scopesOf(document, graph);
    [this.#document, this.#scopes, this.missingBaselines] = [document, scopes, missing];
  }

  /** The controls that count, in the baselines' order. */
  list(): (ControlHeading & { readonly hasResponse: boolean })[] {
    return this.#scopes.flatMap(({ baseline, controls, responses }) =>
      [...controls].map(([id, control]) => ({
        ...namesOf(control.value),
        family: familyIn(baseline, control),
        hasResponse: responses.get(id)?.some(({ state }) => state === 'written') ?? false,
      })),
    );
  }

  /** The control in each baseline that has it. `name` is its id, or its id or label in any letter case. */
  read(name: string): ControlWithResponses[] {
    return this.#scopes.flatMap(({ baseline, side, responses, settings }) => {
      const { catalog } = baseline;
      const control = findControl(catalog, name) ?? findByLabel(catalog, name);
      if (!control) return [];
      return {
        ...controlText(catalog, control.value, new ParameterValues(catalog, settings)),
        family: familyIn(baseline, control),
        baseline: baseline.document.path,
        ...(side && { side }),
        responses: withPlaces(this.#document, responses.get(control.id ?? '') ?? []),
      };
    });
  }

  /** Like `read`, but throws an UnsuitableInputError where no baseline that is known has the control. */
  require(name: string): ControlWithResponses[] {
    const found = this.read(name);
    if (found.length > 0) return found;
    if (this.missingBaselines[0]) throw new MissingBaselineError(this.#document, this.missingBaselines[0]);
    const meant = new IdSuggester(this.#scopes.flatMap(({ controls }) => [...controls.keys()])).suggest(name);
    const where = `${isControlSource(this.#document) ? '' : 'the baseline of '}${quote(this.#document.path, 200)}`;
    throw new UnsuitableInputError(
      `${where} has no control ${quote(name)}${meant ? `; did you mean ${quote(meant)}?` : ''}`,
    );
  }
}

function ownScope(document: LoadedDocument, graph: ImportGraph): ReturnType<typeof scopesOf> {
  const baseline = controlsOf(document, graph);
  if ('missing' in baseline) return { scopes: [], missing: [baseline.missing] };
  return { scopes: [unansweredScope(baseline)], missing: [] };
}

function findByLabel(catalog: JsonObject, name: string): ControlEntry | undefined {
  const plain = (text: string) => text.toLowerCase().replaceAll(' ', '');
  const wanted = plain(name);
  return catalogOutline(catalog).controls.find(({ id = '', value }) =>
    [id, ...propValues(value, 'label')].some((each) => plain(each) === wanted),
  );
}

function labelOf(object: JsonObject): { label?: string } {
  const labels = objectsIn(object.props).filter(({ name }) => name === 'label');
  // A label with a class is a variant, such as one padded with zeros.
  const label = scalarText((labels.find((prop) => prop.class === undefined) ?? labels[0])?.value);
  return label === undefined ? {} : { label };
}

function namesOf(control: JsonObject): Omit<ControlHeading, 'family'> {
  return { id: asString(control.id) ?? '', ...labelOf(control), title: titleOf(control) };
}

function partTexts(parts: readonly JsonObject[], values: ParameterValues, depth = 0): PartText[] {
  return parts.flatMap((part) => {
    const segments = values.fill(scalarText(part.prose) ?? titleOf(part));
    const own = {
      ...(typeof part.id === 'string' && { id: part.id }),
      ...labelOf(part),
      depth,
      text: plainText(segments),
      segments,
    };
    return [own, ...partTexts(objectsIn(part.parts), values, depth + 1)];
  });
}
