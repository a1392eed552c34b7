// The one figure that validation gives. It runs for every system security plan, so it reads no statement or parameter.
import type { LoadedDocument } from '../../imports/document-store.ts';
import type { ImportGraph } from '../../imports/import-graph.ts';
import type { JsonObject } from '../../text/json.ts';
import { hidesIdentifiers } from '../../tree/hidden.ts';
import { hasWrittenResponse } from '../answers.ts';
import { activeControls, baselineBehind } from '../baseline.ts';

/** How many controls of its baseline a system security plan has a response for. Undefined where that is not known. */
export function answeredControls(
  document: LoadedDocument,
  graph: ImportGraph,
): { total: number; answered: number } | undefined {
  if (document.source.model !== 'system-security-plan' || mayHideResponses(document)) return undefined;
  const [start] = graph.importsOf(document);
  const baseline = start && baselineBehind(start, graph);
  if (!baseline || 'missing' in baseline) return undefined;
  const controls = activeControls(baseline);
  const answered = new Set<string>();
  for (const requirement of document.tree.named('implemented-requirement')) {
    const id = requirement.flagText('control-id') ?? '';
    if (controls.has(id) && hasWrittenResponse(requirement.value as JsonObject)) answered.add(id);
  }
  return { total: controls.size, answered: answered.size };
}

const RESPONSE_HOLDERS = new Set(['control-implementation', 'implemented-requirement', 'statement', 'by-component']);

/** Whether a structural error, such as a misspelt name, may keep responses out of sight. */
export function mayHideResponses({ tree }: LoadedDocument): boolean {
  return tree.faults.some(
    (fault) =>
      fault.kind !== 'missing' &&
      (fault.owner === tree.root || RESPONSE_HOLDERS.has(fault.owner.name)) &&
      hidesIdentifiers(fault),
  );
}
