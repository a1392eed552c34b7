// The controls that a document answers to, taken from its imports.
import type { LoadedDocument } from '../imports/document-store.ts';
import { type Gap, type Import, type ImportGraph, wantedHref } from '../imports/import-graph.ts';
import { insertsIn } from '../model/inserts.ts';
import type { ControlEntry } from '../profile/outline.ts';
import { successorsOf } from '../profile/withdrawn.ts';
import { asString, type JsonObject, objectsIn } from '../text/json.ts';
import {
  catalogOutline,
  type Family,
  familyOf,
  findControl,
  oncePerCatalog,
  statementsOf,
  withInnerParts,
} from './catalog.ts';

/** A catalog, or a profile with everything under it. */
export interface ResolvedControls {
  readonly document: LoadedDocument;
  readonly catalog: JsonObject;
  /** The catalogs that its controls come from. */
  readonly sources: readonly LoadedDocument[];
}

/** Why a baseline is not known. */
export interface MissingBaseline {
  /** The import that could not be used, which may lie in an imported document. */
  readonly href: string;
  /** Such as `missing`, `guessed`, `ambiguous`, `circular` or `damaged`. */
  readonly cause: string;
}

export type BaselineLookup = ResolvedControls | { readonly missing: MissingBaseline };

export function isControlSource({ source }: LoadedDocument): boolean {
  return source.model === 'catalog' || source.model === 'profile';
}

export function rootOf({ source }: LoadedDocument): JsonObject {
  return objectsIn(source.value[source.model])[0] ?? {};
}

/** The baseline that an import leads to. Any gap on the way leaves it unknown, since a part would pass for the whole. */
export function baselineBehind(start: Import, graph: ImportGraph): BaselineLookup {
  const { documents, gaps } = graph.branch(start);
  return resolved(documents, gaps, start.href, graph);
}

/** The controls of a catalog or profile, or those at the end of another document's chain of imports. */
export function controlsOf(document: LoadedDocument, graph: ImportGraph): BaselineLookup {
  // A catalog imports nothing, and asking would build its tree.
  const imports = document.source.model === 'catalog' ? [] : graph.importsOf(document);
  const branches = imports.map((each) => graph.branch(each));
  const documents = new Set([document, ...branches.flatMap((branch) => branch.documents)]);
  return resolved(
    [...documents],
    branches.flatMap(({ gaps }) => gaps),
    document.path,
    graph,
  );
}

function resolved(
  documents: readonly LoadedDocument[],
  [gap]: readonly Gap[],
  href: string,
  graph: ImportGraph,
): BaselineLookup {
  if (gap)
    return {
      missing: { href: wantedHref(gap.at), cause: gap.cause === 'not-loaded' ? gap.at.found.status : gap.cause },
    };
  // Documents are listed from the top, so the first source of controls is the baseline itself.
  const document = documents.find(isControlSource);
  const catalog = document && graph.catalogOf(document);
  if (!document || !catalog) return { missing: { href, cause: 'damaged' } };
  return { document, catalog, sources: documents.filter(({ source }) => source.model === 'catalog') };
}

/** The controls that count, by id: none that is withdrawn, and each id once. */
export function activeControls({ catalog }: ResolvedControls): Map<string, ControlEntry> {
  const active = new Map<string, ControlEntry>();
  for (const [id, [control]] of catalogOutline(catalog).byId) {
    if (control && !successorsOf(control.value)) active.set(id, control);
  }
  return active;
}

/** A control as the catalog that defines it has it, whether or not the profile selects it. */
export function findInSources({ sources }: ResolvedControls, id: string) {
  for (const document of sources) {
    const control = findControl(rootOf(document), id);
    if (control) return { document, control };
  }
  return undefined;
}

/** A profile may drop the groups of its catalogs, which then still tell the family. */
export function familyIn(baseline: ResolvedControls, control: ControlEntry): Family {
  return familyOf(control.group ? control : findInSources(baseline, control.id ?? '')?.control);
}

/** The parameters that belong to the catalog or to a group rather than to a control, by id. */
export const sharedParameters = oncePerCatalog((catalog): ReadonlyMap<string, JsonObject> => {
  const holders = [catalog, ...catalogOutline(catalog).groups.map(({ value }) => value)];
  const parameters = holders.flatMap(({ params }) => objectsIn(params));
  return new Map(parameters.map((parameter) => [asString(parameter.id) ?? '', parameter]));
});

/** A control's own parameters, and the shared ones that its statement uses. */
export function parametersOf(control: JsonObject, shared: ReadonlyMap<string, JsonObject>): JsonObject[] {
  const own = objectsIn(control.params).filter(({ id }) => typeof id === 'string');
  if (shared.size === 0) return own;
  const inserts = withInnerParts(statementsOf(control)).flatMap(({ prose }) => insertsIn(asString(prose) ?? ''));
  const used = new Set(inserts.map(({ id }) => shared.get(id)));
  return [...own, ...[...used].filter((parameter) => parameter !== undefined)];
}
