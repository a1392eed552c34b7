import type { LoadedDocument } from '../imports/document-store.ts';
import type { ImportGraph } from '../imports/import-graph.ts';
import { checkAnomalies } from './anomalies.ts';
import { checkConstraints, type ConstraintOptions } from './constraints/run.ts';
import type { Draft } from './draft.ts';
import { checkImports } from './imports.ts';
import { Inspection } from './inspection.ts';
import { checkControlReferences } from './references/controls.ts';
import { checkObjectReferences } from './references/objects.ts';
import { checkProfile } from './references/profile.ts';
import { Resolver } from './references/resolver.ts';
import { checkRelease } from './release.ts';
import { checkStructure } from './structure.ts';
import { checkUuids } from './uuids.ts';

export interface InspectOptions extends ConstraintOptions {
  readonly oscalVersion?: string;
}

/** Runs every check. Structure goes first, since later checks keep quiet about what it has explained. */
export function inspect(document: LoadedDocument, graph: ImportGraph, options: InspectOptions): Draft[] {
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
  checkImports(inspection);
  return inspection.drafts;
}
