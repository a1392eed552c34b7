// Each control, statement and parameter of a baseline, with whether the document has a response or a value for it.
import { asString, type JsonObject, objectsIn } from '../../text/json.ts';
import { type Response, type Setting, valuesByParameter } from '../answers.ts';
import { familyIn, parametersOf, sharedParameters } from '../baseline.ts';
import {
  type Family,
  isAggregate,
  itemsOf,
  responsePointsOf,
  statementsOf,
  textsIn,
  withInnerParts,
} from '../catalog.ts';
import { isPlaceholder } from '../placeholder.ts';
import type { Scope } from './scope.ts';

export type ItemKind = 'control' | 'statement' | 'parameter';

/** `set-by-baseline` is for a parameter to which the baseline gives the value. It counts as answered. */
export type ItemState = 'answered' | 'set-by-baseline' | 'placeholder' | 'remarks-only' | 'missing';

export interface CoverageItem {
  readonly kind: ItemKind;
  readonly id: string;
  readonly control: string;
  readonly family: Family;
  readonly state: ItemState;
  /** The response or value in the document, if it has one. */
  readonly pointer?: string;
}

type Standing = Pick<CoverageItem, 'state' | 'pointer'>;

const MISSING: Standing = { state: 'missing' };

export function isAnswered({ state }: Standing): boolean {
  return state === 'answered' || state === 'set-by-baseline';
}

/** In the baseline's order, each control before its statements and parameters. */
export function coverageItems(scope: Scope, countsParameters: boolean): CoverageItem[] {
  const items: CoverageItem[] = [];
  const shared = sharedParameters(scope.baseline.catalog);
  const values = valuesByParameter(scope.settings);
  const settings = new Map(scope.settings.map((setting) => [setting.parameter, setting]));
  const counted = new Set<JsonObject>();
  for (const [control, entry] of scope.controls) {
    const family = familyIn(scope.baseline, entry);
    const add = (kind: ItemKind, id: string, { state, pointer }: Standing) =>
      items.push({ kind, id, control, family, state, pointer });
    const responses = scope.responses.get(control) ?? [];
    add('control', control, bestOf(responses.map(standingOf)));

    const points =
      scope.reviewedStatements.get(control) ?? responsePointsOf(entry.value).map(({ id }) => asString(id) ?? '');
    const standings = statementStandings(entry.value, responses, points.length === 1);
    for (const id of new Set(points)) add('statement', id, standings.get(id) ?? MISSING);

    for (const parameter of countsParameters ? parametersOf(entry.value, shared) : []) {
      if (isAggregate(parameter) || counted.has(parameter)) continue;
      const id = asString(parameter.id) ?? '';
      if (shared.has(id)) counted.add(parameter);
      add('parameter', id, parameterStanding(parameter, values.get(id)?.[0], settings.get(id)));
    }
  }
  return items;
}

function standingOf({ state, pointer }: Response): Standing {
  return { state: state === 'written' ? 'answered' : state, pointer };
}

function bestOf(standings: readonly (Standing | undefined)[]): Standing {
  const known = standings.filter((each) => each !== undefined && each !== MISSING) as Standing[];
  return known.find(isAnswered) ?? known.find(({ state }) => state === 'remarks-only') ?? known[0] ?? MISSING;
}

function parameterStanding(parameter: JsonObject, withValue: Setting | undefined, any: Setting | undefined): Standing {
  if (withValue) return { state: 'answered', pointer: withValue.pointer };
  if (!textsIn(parameter.values).every(isPlaceholder)) return { state: 'set-by-baseline' };
  return any ? { state: 'placeholder', pointer: any.pointer } : MISSING;
}

/**
 * A statement is answered by a response that names it or a statement around it, or by responses to all of its items.
 * A response to the whole control answers only a lone statement: of several, it does not say which it deals with.
 */
function statementStandings(
  control: JsonObject,
  responses: readonly Response[],
  isLone: boolean,
): Map<unknown, Standing> {
  const standings = new Map<unknown, Standing>();
  if (responses.length === 0) return standings;
  const named = new Map<unknown, Standing>();
  const name = (id: unknown, standing: Standing) => named.set(id, bestOf([named.get(id), standing]));
  for (const response of responses) name(response.target, standingOf(response));
  // A finding about an objective speaks for the statement that the objective assesses.
  const areFindings = responses[0]?.control === undefined;
  for (const part of areFindings ? withInnerParts(objectsIn(control.parts)) : []) {
    const standing = named.get(part.id);
    for (const { rel, href } of standing ? objectsIn(part.links) : [])
      if (standing && rel === 'assessment-for') name(asString(href)?.slice(1), standing);
  }
  const visit = (part: JsonObject, above: Standing | undefined): void => {
    const own = bestOf([named.get(part.id), above]);
    for (const inner of objectsIn(part.parts)) visit(inner, own);
    const inner = itemsOf(part).map(({ id }) => standings.get(id) ?? MISSING);
    standings.set(part.id, bestOf([own, inner.find((each) => !isAnswered(each)) ?? inner[0]]));
  };
  for (const statement of statementsOf(control)) visit(statement, isLone ? named.get(control.id) : undefined);
  return standings;
}
