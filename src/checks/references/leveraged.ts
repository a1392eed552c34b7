import type { LoadedDocument } from '../../imports/document-store.ts';
import type { Absence, Inspection } from '../inspection.ts';

export interface LeveragedPlans {
  readonly documents: readonly LoadedDocument[];
  /** Set unless every leveraged system's plan is there. */
  readonly absence: Absence | undefined;
}

/** The plans of the systems that an SSP leverages. They are linked, not imported, and often not available. */
export function leveragedPlans({ tree, document, graph }: Inspection): LeveragedPlans {
  const authorizations = tree.objectsByName.get('leveraged-authorization') ?? [];
  const plans = authorizations.map((authorization) =>
    authorization
      .children('link')
      .filter((link) => link.flagText('rel') === 'system-security-plan')
      .map((link) => graph.finder.find(link.flagText('href') ?? '', document, ['system-security-plan']))
      .flatMap((found) => (found.status === 'loaded' ? [found.document] : [])),
  );
  const lacking = authorizations.find((_, at) => plans[at]?.length === 0);
  const absence = {
    pointer: (lacking ?? tree.root?.child('system-implementation') ?? tree.root)?.pointer ?? '',
    plan: 'leveraged' as const,
  };
  return { documents: plans.flat(), absence: lacking || authorizations.length === 0 ? absence : undefined };
}
