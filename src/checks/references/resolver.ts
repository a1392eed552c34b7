import type { Kind } from '../../symbols/kinds.ts';
import { symbolsOf } from '../../symbols/table.ts';
import type { Node } from '../../tree/node.ts';
import type { Absence, Inspection } from '../inspection.ts';
import { Mark } from '../marks.ts';
import type { Demand } from './demand.ts';
import { LackingDocuments } from './lacking-documents.ts';
import { MissFacts } from './miss-facts.ts';

interface Miss {
  readonly demand: Demand;
  readonly id: string;
  readonly pointer: string;
}

const MAX_BLAMED = 3;

/** Looks references up in a document and what it imports, and reports those that name nothing. */
export class Resolver {
  readonly #inspection: Inspection;
  readonly #lacking: LackingDocuments;
  readonly #misses: Miss[] = [];

  constructor(inspection: Inspection) {
    this.#inspection = inspection;
    this.#lacking = new LackingDocuments(inspection);
  }

  get noImport(): Absence | undefined {
    return this.#lacking.noImport;
  }

  resolve(id: string, demand: Demand, pointerOf: () => string): void {
    if (!this.find(demand.kind, id)) this.noteMiss(id, demand, pointerOf);
  }

  find(kind: Kind, id: string): Node | undefined {
    const { symbols, scope, marks } = this.#inspection;
    const own = symbols.find(kind, id);
    if (own) {
      marks.set(own, Mark.referredTo);
      return own;
    }
    for (const { tree } of scope.documentsFor(kind).slice(1)) {
      const found = symbolsOf(tree).find(kind, id);
      if (found) return found;
    }
    return undefined;
  }

  /** `pointerOf` says where the reference is, which is not needed for most of those that wait on an import. */
  noteMiss(id: string, demand: Demand, pointerOf: () => string): void {
    const lacking = this.#lacking.mightDeclare(demand.kind);
    if (lacking) this.#inspection.defer(lacking, pointerOf);
    else this.#misses.push({ demand, id, pointer: pointerOf() });
  }

  /** Reports the misses. Only now is it known which declarations nothing refers to. */
  finish(): void {
    const { followOns, marks, scope } = this.#inspection;
    const facts = new MissFacts(scope);
    const isReferredTo = (node: Node) => marks.has(node, Mark.referredTo);
    for (const { id, pointer, demand } of this.#misses) {
      const cause = followOns.hiding(id, demand.kind.holders, isReferredTo);
      if (!cause) {
        const { data, related } = facts.of(id, demand);
        this.#inspection.report({
          code: 'REFERENCE_UNRESOLVED',
          severity: demand.severity,
          rules: [demand.rule],
          pointer,
          isAboutValue: !demand.isInProse,
          data,
          related,
        });
      } else if ((cause.related?.length ?? 0) < MAX_BLAMED) {
        cause.related = [...(cause.related ?? []), { pointer, message: 'this reference may depend on it' }];
      }
    }
  }
}
