import type { Gap } from '../../imports/import-graph.ts';
import type { ModelName } from '../../model/release.ts';
import { type Kind, KINDS } from '../../symbols/kinds.ts';
import type { Absence, Inspection } from '../inspection.ts';

/** What each model that builds on one other document would find there. */
const BUILDS_ON: Partial<Record<ModelName, ModelName>> = {
  'system-security-plan': 'catalog',
  'assessment-plan': 'system-security-plan',
  'assessment-results': 'assessment-plan',
  'plan-of-action-and-milestones': 'system-security-plan',
};

/** Knows which document, if any, is not there and might declare what a reference names. */
export class LackingDocuments {
  /** Set where a plan or an assessment names no document to build on. */
  readonly noImport: Absence | undefined;
  readonly #inspection: Inspection;
  readonly #byKind = new Map<Kind, Gap | Absence | undefined>();
  #leveragedPlan: Absence | undefined;

  constructor(inspection: Inspection) {
    this.#inspection = inspection;
    const { model } = inspection.document.source;
    const lacksImport = inspection.branches.length === 0 && BUILDS_ON[model] !== undefined;
    // Only a POA&M may do without its import. Elsewhere the lack of one is an error already.
    const isFollowOn = model !== 'plan-of-action-and-milestones';
    this.noImport = lacksImport ? { pointer: `/${model}`, plan: 'own', isFollowOn } : undefined;
  }

  mightDeclare(kind: Kind): Gap | Absence | undefined {
    if (!this.#byKind.has(kind))
      this.#byKind.set(kind, kind.isLeveraged ? this.#leveraged(kind) : this.#imported(kind));
    return this.#byKind.get(kind);
  }

  #imported(kind: Kind): Gap | Absence | undefined {
    const { gaps, document } = this.#inspection;
    const buildsOn = BUILDS_ON[document.source.model];
    const isAssessment = buildsOn !== undefined && buildsOn !== 'catalog';
    if (kind.isMetadata && !isAssessment) return undefined;
    const gap = gaps.find(({ at }) => at.expects.some((expected) => kind.through.includes(expected)));
    return gap ?? (buildsOn && kind.through.includes(buildsOn) && !kind.isMetadata ? this.noImport : undefined);
  }

  #leveraged(kind: Kind): Absence | undefined {
    const { tree, scope } = this.#inspection;
    const leveragesNothing = !tree.objectsByName.has('leveraged-authorization');
    // With no leveraged system, NIST's index of by-components is the local one.
    if (leveragesNothing && kind === KINDS['by-component']) return undefined;
    const place = leveragesNothing
      ? (tree.root?.child('system-implementation') ?? tree.root)
      : scope.leveraged.lacking[0];
    return place && (this.#leveragedPlan ??= { pointer: place.pointer, plan: 'leveraged' });
  }
}
