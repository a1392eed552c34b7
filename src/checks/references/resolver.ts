import type { LoadedDocument } from '../../imports/document-store.ts';
import type { Gap } from '../../imports/import-graph.ts';
import { comparableId } from '../../model/datatypes.ts';
import { quote, withArticle } from '../../text/quote.ts';
import { IdSuggester } from '../../text/suggest.ts';
import type { Node } from '../../tree/node.ts';
import { type PendingFinding, offering } from '../../findings/pending.ts';
import type { RuleCitation, Severity } from '../../findings/finding.ts';
import type { Absence, Inspection } from '../inspection.ts';
import { isMarked, Mark, setMark } from '../marks.ts';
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

type Wording = Pick<PendingFinding, 'message' | 'help' | 'suggestion' | 'related'>;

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
    const absence = {
      pointer: `/${model}`,
      what: "the system's security plan",
      help: 'name it in `import-ssp`',
      isFollowOn,
    };
    this.noImport = lacksImport ? absence : undefined;
  }

  /** `pointerOf` says where the reference is, which only a miss needs. */
  resolve(written: string, demand: Demand, pointerOf: () => string): Node | undefined {
    const id = comparableId(written);
    const { kind } = demand;
    const own = findDeclaration(this.#inspection.tree, kind, id);
    if (own) {
      setMark(own, Mark.referredTo);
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
    const { followOns } = this.#inspection;
    const wordings = new Map<string, Wording>();
    for (const miss of this.#misses) {
      const cause = followOns.hiding(miss.id, miss.kind.holders, (node) => isMarked(node, Mark.referredTo));
      if (!cause) {
        const { id, kind, pointer, severity, rule, isInProse } = miss;
        const key = `${kind.noun} ${kind.isLeveraged} ${id}`;
        const wording = wordings.get(key) ?? this.#word(id, kind);
        wordings.set(key, wording);
        this.#inspection.report({
          code: 'REFERENCE_UNRESOLVED',
          severity,
          pointer,
          rules: [rule],
          isAboutValue: !isInProse,
          ...wording,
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

  #word(id: string, kind: Kind): Wording {
    const documents = [this.#inspection.document, ...this.#beyond(kind)];
    for (const document of id.length === 36 ? documents : []) {
      const other = uuidsOf(document.tree).get(comparableId(id));
      if (!other) continue;
      const actual = kind.holders.includes(other.name)
        ? `${other.name} of type ${quote(other.flagText('type') ?? '')}`
        : other.name;
      return {
        message: `${quote(id)} is ${withArticle(actual)}, not ${withArticle(kind.noun)}`,
        help: `use the UUID of ${withArticle(kind.noun)}`,
        related: [{ document, pointer: other.pointerTo('uuid'), message: `the ${other.name} that it names` }],
      };
    }
    const where = kind.isLeveraged
      ? 'in this plan or a leveraged one'
      : documents.length > 1
        ? 'in this document or its imports'
        : 'in this document';
    const suggestion = this.#suggest(id, kind, documents);
    return {
      message: `${quote(id)} names no ${kind.noun} ${where}`,
      ...offering(
        suggestion,
        `correct or remove the reference, or add the ${kind.noun}${kind.home ? ` to ${kind.home}` : ''}`,
      ),
    };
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
