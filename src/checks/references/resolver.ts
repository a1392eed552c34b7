import type { RuleCitation, Severity } from '../../findings/finding.ts';
import { type Kind, KINDS } from '../../symbols/kinds.ts';
import { symbolsOf } from '../../symbols/table.ts';
import type { Node } from '../../tree/node.ts';
import type { Absence, Inspection } from '../inspection.ts';
import { Mark } from '../marks.ts';
import { LackingDocuments } from './lacking-documents.ts';
import { type Facts, MissFacts } from './miss-facts.ts';

/** What a reference must name, and what to report if it does not. */
export interface Demand {
  readonly kind: Kind;
  readonly severity: Severity;
  readonly rule: RuleCitation;
  /** Several may stand in one text, so their findings are not merged. */
  readonly isInProse?: boolean;
  readonly isBetweenControls?: boolean;
  /** Where a `type` beside the reference says what it names: the names of the objects that are allowed there. */
  readonly types?: readonly string[];
}

interface Miss extends Demand {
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
    else this.#misses.push({ ...demand, id, pointer: pointerOf() });
  }

  /** Reports the misses. Only now is it known which declarations nothing refers to. */
  finish(): void {
    const { followOns, marks, scope } = this.#inspection;
    const facts = new MissFacts(scope);
    for (const miss of this.#misses) {
      const { id, kind, pointer, severity, rule, isInProse } = miss;
      const cause = followOns.hiding(id, kind.holders, (node) => marks.has(node, Mark.referredTo));
      if (!cause) {
        const site = { pointer, isAboutValue: !isInProse };
        this.#inspection.report({
          code: 'REFERENCE_UNRESOLVED',
          severity,
          rules: [rule],
          ...site,
          ...withContext(facts.of(id, kind), miss),
        });
      } else if ((cause.related?.length ?? 0) < MAX_BLAMED) {
        cause.related = [...(cause.related ?? []), { pointer, message: 'this reference may depend on it' }];
      }
    }
  }
}

/** Adds the facts that depend on where the reference stands. */
function withContext(facts: Facts, { kind, types, isBetweenControls }: Miss): Facts {
  const { data } = facts;
  if (data.kind === 'reference-to-wrong-kind' && types?.includes(data.actual))
    return { ...facts, data: { ...data, fittingType: data.actual } };
  // NIST's index of a catalog's items serves only the links between controls.
  if (data.kind === 'reference-to-nothing' && (isBetweenControls ?? kind === KINDS.catalogItem))
    return { ...facts, data: { ...data, isBetweenControls: true } };
  return facts;
}
