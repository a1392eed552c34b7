// Pairs what a document answers with the controls that it should answer.
import type { LoadedDocument } from '../../imports/document-store.ts';
import type { ImportGraph } from '../../imports/import-graph.ts';
import type { ControlEntry } from '../../profile/outline.ts';
import { ControlBaseline } from '../../symbols/control-baseline.ts';
import { listIn } from '../../text/collections.ts';
import { asString, objectsIn } from '../../text/json.ts';
import { listed, quote, withArticle } from '../../text/quote.ts';
import { ANSWERING_MODELS, type Answers, answersOf, type Response, type Setting } from '../answers.ts';
import { activeControls, baselineBehind, type MissingBaseline, type ResolvedControls, rootOf } from '../baseline.ts';
import { textsIn, withInnerParts } from '../catalog.ts';
import { UnsuitableInputError } from '../errors.ts';

/** One baseline of a document, and all that the document says about it. */
export interface Scope {
  readonly baseline: ResolvedControls;
  readonly side?: 'source' | 'target';
  /** The controls to answer, by id. */
  readonly controls: ReadonlyMap<string, ControlEntry>;
  /** The controls of which an assessment plan reviews only some statements, with those. */
  readonly reviewedStatements: ReadonlyMap<string, readonly string[]>;
  readonly answers: readonly Answers[];
  /** By the id of the control that they answer. */
  readonly responses: ReadonlyMap<string, readonly Response[]>;
  readonly settings: readonly Setting[];
}

export function scopesOf(
  document: LoadedDocument,
  graph: ImportGraph,
): { scopes: Scope[]; missing: MissingBaseline[] } {
  const { model } = document.source;
  if (!ANSWERING_MODELS.includes(model)) {
    const models = listed(ANSWERING_MODELS.map(withArticle), 'or');
    throw new UnsuitableInputError(
      `${quote(document.path, 200)} is ${withArticle(model)}, which answers no controls; give ${models}`,
    );
  }
  const imports = new Map(graph.importsOf(document).map((each) => [each.href, each]));
  const missing = new Map<string, MissingBaseline>();
  // Keyed by file, since two hrefs may lead to one.
  const found = new Map<string, { baseline: ResolvedControls; answers: Answers[] }>();
  let plan: LoadedDocument | undefined;
  for (const answers of answersOf(document)) {
    const start = imports.get(answers.href);
    const baseline = start ? baselineBehind(start, graph) : { missing: { href: answers.href, cause: 'not-imported' } };
    if ('missing' in baseline) {
      missing.set(baseline.missing.href, baseline.missing);
      continue;
    }
    const key = `${answers.side} ${baseline.document.identity}`;
    if (!found.get(key)?.answers.push(answers)) found.set(key, { baseline, answers: [answers] });
    if (model === 'assessment-results' && start?.found.status === 'loaded') plan = start.found.document;
  }
  const scopes = [...found.values()].map(({ baseline, answers }) => ({
    ...unansweredScope(baseline, plan),
    side: answers[0]?.side,
    answers,
    responses: responsesByControl(answers, baseline, plan ? [document, plan] : []),
    settings: answers.flatMap(({ settings }) => settings),
  }));
  return { scopes, missing: [...missing.values()] };
}

/** A baseline to which nothing answers yet. With an assessment plan, only the controls that it reviews. */
export function unansweredScope(baseline: ResolvedControls, plan?: LoadedDocument): Scope {
  const active = activeControls(baseline);
  const reviewed = plan ? reviewedBy(plan, active) : { controls: active, reviewedStatements: new Map() };
  return { baseline, ...reviewed, answers: [], responses: new Map(), settings: [] };
}

function responsesByControl(
  answers: readonly Answers[],
  { catalog }: ResolvedControls,
  assessments: readonly LoadedDocument[],
) {
  const localObjectives = new Map<unknown, string | undefined>();
  for (const document of assessments) {
    for (const objective of objectsIn(
      objectsIn(rootOf(document)['local-definitions'])[0]?.['objectives-and-methods'],
    )) {
      for (const { id } of withInnerParts(objectsIn(objective.parts)))
        localObjectives.set(id, asString(objective['control-id']));
    }
  }
  const holderOf = (id: string) =>
    ControlBaseline.of(catalog).parts.get(id)?.controlId ?? localObjectives.get(id) ?? id;
  const byControl = new Map<string, Response[]>();
  for (const { responses } of answers) {
    for (const response of responses) listIn(byControl, response.control ?? holderOf(response.target)).push(response);
  }
  return byControl;
}

/** An exclusion applies within its own selection, and one that names statements leaves the control in. */
function reviewedBy(plan: LoadedDocument, active: ReadonlyMap<string, ControlEntry>) {
  const whole = new Set<string>();
  const reviewedStatements = new Map<string, string[]>();
  for (const selection of objectsIn(objectsIn(rootOf(plan)['reviewed-controls'])[0]?.['control-selections'])) {
    const exclusions = objectsIn(selection['exclude-controls']).filter((each) => each['statement-ids'] === undefined);
    const excluded = new Set(exclusions.map((each) => each['control-id']));
    if (selection['include-all'] !== undefined) for (const id of active.keys()) if (!excluded.has(id)) whole.add(id);
    for (const included of objectsIn(selection['include-controls'])) {
      const id = asString(included['control-id']) ?? '';
      if (excluded.has(id)) continue;
      if (included['statement-ids'] === undefined) whole.add(id);
      else listIn(reviewedStatements, id).push(...textsIn(included['statement-ids']));
    }
  }
  for (const id of whole) reviewedStatements.delete(id);
  const controls = new Map([...active].filter(([id]) => whole.has(id) || reviewedStatements.has(id)));
  return { controls, reviewedStatements };
}
