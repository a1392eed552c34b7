import { dependenciesOf } from '../edit/dependencies.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import type { ImportGraph } from '../imports/import-graph.ts';
import { listIn } from '../text/collections.ts';
import type { PlannedFix } from './planned-fix.ts';

/** Each trial indexes the inputs anew, so a trial for each of thousands of files would take quadratic time. */
const MAX_GROUPS = 32;

/** Fixes that must be tried together, and every input whose findings they can change. */
export interface FixGroup {
  readonly documents: readonly DocumentResult[];
  readonly fixes: readonly PlannedFix[];
}

/** Splits a package where no import or fix joins it, so that trouble in one part costs no trials in the others. */
export function groupsOf(
  fixes: readonly PlannedFix[],
  results: readonly DocumentResult[],
  graph: ImportGraph,
): FixGroup[] {
  const neighbours = new Map<string, string[]>();
  const join = (a: string, b: string) => {
    listIn(neighbours, a).push(b);
    listIn(neighbours, b).push(a);
  };
  const edited = new Set<string>();
  for (const { finding, stepsElsewhere } of fixes) {
    edited.add(finding.path);
    for (const path of stepsElsewhere?.keys() ?? []) {
      edited.add(path);
      join(finding.path, path);
    }
  }
  const pathOf = new Map(results.map(({ document, loaded }) => [loaded?.identity, document.path]));
  for (const { document, loaded } of results) {
    for (const identity of loaded ? dependenciesOf(loaded, graph).keys() : []) {
      const path = pathOf.get(identity);
      if (path !== undefined && edited.has(path)) join(document.path, path);
    }
  }

  const groupAt = new Map<string, { documents: DocumentResult[]; fixes: PlannedFix[] }>();
  for (const start of edited) {
    if (groupAt.has(start)) continue;
    const group = { documents: [], fixes: [] };
    const reached = new Set([start]);
    for (const path of reached) {
      groupAt.set(path, group);
      for (const next of neighbours.get(path) ?? []) reached.add(next);
    }
  }
  for (const result of results) groupAt.get(result.document.path)?.documents.push(result);
  for (const fix of fixes) groupAt.get(fix.finding.path)?.fixes.push(fix);
  return merged([...new Set(groupAt.values())]);
}

function merged(groups: readonly FixGroup[]): FixGroup[] {
  const size = Math.ceil(groups.length / MAX_GROUPS);
  return Array.from({ length: Math.ceil(groups.length / size) }, (_, at) => {
    const members = groups.slice(at * size, (at + 1) * size);
    return { documents: members.flatMap(({ documents }) => documents), fixes: members.flatMap(({ fixes }) => fixes) };
  });
}
