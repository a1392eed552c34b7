import type { LoadedDocument } from '../imports/document-store.ts';
import type { ImportGraph } from '../imports/import-graph.ts';
import { checkAnomalies } from '../checks/structure/anomalies.ts';
import { checkConstraints, type ConstraintOptions } from '../checks/constraints/run.ts';
import type { PendingFinding } from '../findings/pending.ts';
import { checkImports } from '../checks/imports/gaps.ts';
import { Inspection } from '../checks/inspection.ts';
import { checkControlReferences } from '../checks/references/controls.ts';
import { checkObjectReferences } from '../checks/references/objects.ts';
import { checkProfile } from '../checks/references/profile.ts';
import { Resolver } from '../checks/references/resolver.ts';
import { checkResponses } from '../checks/references/responses.ts';
import { checkRelease } from '../checks/structure/release.ts';
import { checkStructure } from '../checks/structure/faults.ts';
import { checkUuids } from '../checks/references/uuids.ts';

export interface InspectOptions extends ConstraintOptions {
  readonly oscalVersion?: string;
}

/** Runs every check. Structure goes first, since later checks keep quiet about what it has explained. */
export function inspect(document: LoadedDocument, graph: ImportGraph, options: InspectOptions): PendingFinding[] {
  const inspection = new Inspection(document, graph);
  const resolver = new Resolver(inspection);
  checkRelease(inspection, options.oscalVersion);
  checkAnomalies(inspection);
  checkStructure(inspection);
  checkConstraints(inspection, resolver, options);
  checkUuids(inspection);
  checkObjectReferences(inspection, resolver);
  if (document.source.model === 'profile') checkProfile(inspection);
  else checkControlReferences(inspection, resolver.noImport);
  resolver.finish();
  checkResponses(inspection);
  checkImports(inspection);
  return inspection.pendingFindings;
}
