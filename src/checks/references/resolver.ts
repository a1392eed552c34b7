import type { LoadedDocument } from '../../imports/document-store.ts';
import type { Gap } from '../../imports/import-graph.ts';
import { comparableId } from '../../model/datatypes.ts';
import { IdSuggester } from '../../text/suggest.ts';
import type { Node } from '../../tree/node.ts';
import { type PendingFinding } from '../../findings/pending.ts';
import type { RuleCitation, Severity } from '../../findings/finding.ts';
import type { Absence, Inspection } from '../inspection.ts';
import { Mark } from '../marks.ts';
import { declared, findDeclaration, uuidsOf } from '../../symbols/declarations.ts';
import { type Kind, KINDS } from '../../symbols/kinds.ts';
import { type LeveragedPlans, leveragedPlans } from './leveraged.ts';

export interface Demand {
  readonly kind: Kind;
  readonly severity: Severity;
  readonly rule: RuleCitation;
  /** Several may stand in one text, so their findings are not merged. */
  readonly isInProse?: boolean;
}

interface Miss extends Demand {
  readonly id: string;
  readonly pointer: string;
}

type Facts = Pick<PendingFinding, 'data' | 'related'>;

const ASSESSMENTS = new Set(['assessment-plan', 'assessment-results', 'plan-of-action-and-milestones']);
const MAX_BLAMED = 3;

/** Looks references up in a document and what it imports, and reports those that name nothing. */
export class Resolver {
  readonly #inspection: Inspection;
  readonly #misses: Miss[] = [];
  readonly #missingDocuments = new Map<Kind, Gap | Absence | undefined>();
  readonly #suggesters = new Map<Kind, IdSuggester>();
  #leveraged: LeveragedPlans | undefined;
  /** Set where an assessment names no document to build on. */
  readonly noImport: Absence | undefined;

  constructor(inspection: Inspection) {
    this.#inspection = inspection;
    const { model } = inspection.document.source;
    const lacksImport =
      inspection.branches.length === 0 && (ASSESSMENTS.has(model) || model === 'system-security-plan');
    // Only a POA&M may do without its import. Elsewhere the lack of one is an error already.
    const isFollowOn = model !== 'plan-of-action-and-milestones';
    this.noImport = lacksImport ? { pointer: `/${model}`, plan: 'own', isFollowOn } : undefined;
  }

  /** `pointerOf` says where the reference is, which only a miss needs. */
  resolve(written: string, demand: Demand, pointerOf: () => string): Node | undefined {
    const id = comparableId(written);
    const { kind } = demand;
    const own = findDeclaration(this.#inspection.tree, kind, id);
    if (own) {
      this.#inspection.marks.set(own, Mark.referredTo);
      return own;
    }
    for (const { tree } of this.#beyond(kind)) {
      const found = findDeclaration(tree, kind, id);
      if (found) return found;
    }
    this.#inspection.observe?.({ id, kind, documents: [this.#inspection.document, ...this.#beyond(kind)] });
    const missing = this.#missingDocument(kind);
    if (missing) this.#inspection.defer(missing, pointerOf);
    else
      this.#misses.push({
        ...demand,
        id: written,
        pointer: pointerOf(),
      });
    return undefined;
  }

  /** Reports the misses. Only now is it known which declarations nothing refers to. */
  finish(): void {
    const { followOns, marks } = this.#inspection;
    const known = new Map<string, Facts>();
    for (const miss of this.#misses) {
      const cause = followOns.hiding(miss.id, miss.kind.holders, (node) => marks.has(node, Mark.referredTo));
      if (!cause) {
        const { id, kind, pointer, severity, rule, isInProse } = miss;
        const key = `${kind.noun} ${kind.isLeveraged} ${id}`;
        const facts = known.get(key) ?? this.#factsOf(id, kind);
        known.set(key, facts);
        this.#inspection.report({
          code: 'REFERENCE_UNRESOLVED',
          severity,
          pointer,
          rules: [rule],
          isAboutValue: !isInProse,
          ...facts,
        });
      } else if ((cause.related?.length ?? 0) < MAX_BLAMED) {
        cause.related = [
          ...(cause.related ?? []),
          { pointer: miss.pointer, message: 'this reference may depend on it' },
        ];
      }
    }
  }

  #beyond(kind: Kind): readonly LoadedDocument[] {
    if (kind.isLeveraged) return (this.#leveraged ??= leveragedPlans(this.#inspection)).documents;
    return kind.through.length > 0 ? this.#inspection.imported : [];
  }

  /** The missing document that might declare one of this kind. */
  #missingDocument(kind: Kind): Gap | Absence | undefined {
    // With no leveraged system, NIST's index of by-components is the local one.
    if (kind === KINDS['by-component'] && !this.#inspection.tree.objectsByName.has('leveraged-authorization'))
      return undefined;
    if (kind.isLeveraged) return this.#leveraged?.absence;
    if (!this.#missingDocuments.has(kind)) {
      const { gaps, document } = this.#inspection;
      const { model } = document.source;
      const gap = gaps.find(({ at }) => at.expects.some((expected) => kind.through.includes(expected)));
      const wouldImport =
        model === 'system-security-plan'
          ? 'catalog'
          : model === 'assessment-results'
            ? 'assessment-plan'
            : 'system-security-plan';
      const noImport = kind.through.includes(wouldImport) && !kind.isMetadata ? this.noImport : undefined;
      this.#missingDocuments.set(kind, kind.isMetadata && !ASSESSMENTS.has(model) ? undefined : (gap ?? noImport));
    }
    return this.#missingDocuments.get(kind);
  }

  #factsOf(id: string, kind: Kind): Facts {
    const documents = [this.#inspection.document, ...this.#beyond(kind)];
    for (const document of id.length === 36 ? documents : []) {
      const other = uuidsOf(document.tree).get(comparableId(id));
      if (!other) continue;
      const actualType = kind.holders.includes(other.name) ? (other.flagText('type') ?? '') : undefined;
      return {
        data: { kind: 'reference-to-wrong-kind', id, noun: kind.noun, actual: other.name, actualType },
        related: [{ document, pointer: other.pointerTo('uuid'), message: `the ${other.name} that it names` }],
      };
    }
    const { noun, holders, home } = kind;
    const searched = kind.isLeveraged ? 'leveraged' : documents.length > 1 ? 'imports' : 'document';
    const meant = this.#suggest(id, kind, documents);
    return { data: { kind: 'reference-to-nothing', id, noun, holders, searched, home, meant } };
  }

  #suggest(id: string, kind: Kind, documents: readonly LoadedDocument[]): string | undefined {
    let suggester = this.#suggesters.get(kind);
    if (!suggester) {
      // Links between controls nearly always mean a control, and parts would be most of the work.
      const holders = kind === KINDS.catalogItem ? ['control'] : kind.holders;
      const indexes = documents.flatMap(({ tree }) => [
        ...holders.map((holder) => declared(tree, holder)),
        ...(kind === KINDS.anything ? [uuidsOf(tree)] : []),
      ]);
      this.#suggesters.set(kind, (suggester = new IdSuggester(indexes.flatMap((index) => [...index.keys()]))));
    }
    return suggester.suggest(comparableId(id));
  }
}
