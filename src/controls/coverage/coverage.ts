import type { LoadedDocument } from '../../imports/document-store.ts';
import type { ImportGraph } from '../../imports/import-graph.ts';
import type { ModelName } from '../../model/release.ts';
import { listIn } from '../../text/collections.ts';
import { objectsIn } from '../../text/json.ts';
import { quote } from '../../text/quote.ts';
import { type MissingBaseline, rootOf } from '../baseline.ts';
import { type Family, titleOf } from '../catalog.ts';
import { type FilePlace, withPlaces } from '../place.ts';
import { mayHideResponses } from './answered-controls.ts';
import { type CoverageItem, coverageItems, isAnswered } from './items.ts';
import { type Scope, scopesOf } from './scope.ts';

export const ANSWERED_MEANS =
  '"Answered" means only that a response or a value is written. It is no evidence that a control is implemented.';
const HIDDEN_RESPONSES = 'The document has structural errors that may hide responses: validate it.';
const NO_SOURCE = 'The document names no catalog or profile, so there is nothing to measure it against.';

const leavesOutControls = ({ path }: LoadedDocument) =>
  `The profile ${quote(path, 200)} selects an id that its catalog lacks, so a control may be missing here: validate it.`;

export interface Tally {
  readonly total: number;
  readonly answered: number;
  /** The ids of the others, in the baseline's order. */
  readonly missing: readonly string[];
}

export interface Tallies {
  readonly controls: Tally;
  readonly statements: Tally;
  /** Results and mappings set no parameters, so for them the total is 0. */
  readonly parameters: Tally;
}

export interface FamilyCoverage extends Family, Tallies {
  /** Its baseline's position in `baselines`. */
  readonly baseline: number;
}

export interface BaselineCoverage extends Tallies {
  readonly path: string;
  readonly title: string;
  /** The side of a mapping. */
  readonly side?: 'source' | 'target';
  /** The controls that have a response but are not counted: not in the baseline, withdrawn, or not reviewed. */
  readonly outside: readonly string[];
}

/** The three tallies are sums over `baselines`. They are null unless every baseline is known. */
export interface Coverage {
  readonly path: string;
  readonly model: ModelName;
  readonly controls: Tally | null;
  readonly statements: Tally | null;
  readonly parameters: Tally | null;
  readonly groups: readonly FamilyCoverage[];
  readonly baselines: readonly BaselineCoverage[];
  readonly missingBaselines: readonly MissingBaseline[];
  /** What a reader must know beside the figures. Show them all. */
  readonly caveats: readonly string[];
}

export function coverageOf(document: LoadedDocument, graph: ImportGraph): Coverage {
  const { scopes, missing } = scopesOf(document, graph);
  const measured = scopes.map((scope) => ({ scope, items: itemsIn(document, scope) }));
  const isWhole = missing.length === 0 && scopes.length > 0;
  const caveats = [
    scopes.length + missing.length === 0 && NO_SOURCE,
    ...scopes.flatMap(({ baseline }) => faultyProfilesIn(baseline.document, graph)).map(leavesOutControls),
    mayHideResponses(document) && HIDDEN_RESPONSES,
    scopes.length > 0 && ANSWERED_MEANS,
  ];
  return {
    path: document.path,
    model: document.source.model,
    ...(isWhole
      ? talliesOf(measured.flatMap(({ items }) => items))
      : { controls: null, statements: null, parameters: null }),
    groups: measured.flatMap(({ items }, baseline) => familiesOf(items, baseline)),
    baselines: measured.map(({ scope, items }) => ({ ...describeBaseline(scope), ...talliesOf(items) })),
    missingBaselines: missing,
    caveats: caveats.filter((caveat) => caveat !== false),
  };
}

function faultyProfilesIn(baseline: LoadedDocument, graph: ImportGraph): LoadedDocument[] {
  const profiles = [baseline, ...graph.importedBy(baseline)].filter(({ source }) => source.model === 'profile');
  return profiles.filter((each) =>
    graph.resolve(each).resolution.faults.some(({ kind }) => kind === 'unknown-control'),
  );
}

/** A row for a spreadsheet. What the document lacks has the place where it would go. */
export interface CoverageRow extends Omit<CoverageItem, 'pointer'>, FilePlace {
  /** The control's title. */
  readonly title: string;
  /** The baseline's path. */
  readonly baseline: string;
}

export function coverageRows(document: LoadedDocument, graph: ImportGraph): CoverageRow[] {
  const rows = scopesOf(document, graph).scopes.flatMap((scope) =>
    itemsIn(document, scope).map((item) => ({
      ...item,
      title: titleOf(scope.controls.get(item.control)?.value),
      baseline: scope.baseline.document.path,
      pointer: item.pointer ?? scope.responses.get(item.control)?.[0]?.pointer ?? scope.answers[0]?.pointer ?? '',
    })),
  );
  return withPlaces(document, rows);
}

function itemsIn({ source }: LoadedDocument, scope: Scope): CoverageItem[] {
  return coverageItems(scope, source.model === 'system-security-plan' || source.model === 'component-definition');
}

function describeBaseline({ baseline: { document }, side, controls, responses }: Scope) {
  const outside = [...responses].filter(
    ([id, all]) => !controls.has(id) && all.some(({ state }) => state === 'written'),
  );
  const title = titleOf(objectsIn(rootOf(document).metadata)[0]);
  return { path: document.path, title, ...(side && { side }), outside: outside.map(([id]) => id) };
}

function familiesOf(items: readonly CoverageItem[], baseline: number): FamilyCoverage[] {
  const byFamily = new Map<string, CoverageItem[]>();
  for (const item of items) listIn(byFamily, item.family.id).push(item);
  return [...byFamily].map(([id, own]) => ({ id, title: own[0]?.family.title ?? '', baseline, ...talliesOf(own) }));
}

function talliesOf(items: readonly CoverageItem[]): Tallies {
  const tally = (wanted: CoverageItem['kind']): Tally => {
    const counted = items.filter(({ kind }) => kind === wanted);
    const missing = counted.filter((item) => !isAnswered(item)).map(({ id }) => id);
    return { total: counted.length, answered: counted.length - missing.length, missing };
  };
  return { controls: tally('control'), statements: tally('statement'), parameters: tally('parameter') };
}
