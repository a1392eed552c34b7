import { MAX_FINDINGS } from '../document/limits.ts';
import { TooManyFindings } from '../findings/too-many.ts';
import { Marks } from './marks.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import type { Branch, Gap, ImportGraph } from '../imports/import-graph.ts';
import type { Tree } from '../tree/node.ts';
import { FollowOns } from '../findings/follow-ons.ts';
import type { PendingFinding } from '../findings/pending.ts';
import { SymbolScope } from '../symbols/scope.ts';
import { type SymbolTable, symbolsOf } from '../symbols/table.ts';

/** A document that references need but that is not imported, such as a leveraged SSP. */
export interface Absence {
  readonly pointer: string;
  readonly plan: 'own' | 'leveraged';
  /** It is reported already, as a structural error. */
  readonly isFollowOn?: boolean;
}

/** The references that wait on one missing document. */
export interface Waiting {
  count: number;
  readonly examples: string[];
}

const EXAMPLES = 3;

/** What the checks of one document share. */
export class Inspection {
  readonly document: LoadedDocument;
  readonly tree: Tree;
  readonly graph: ImportGraph;
  readonly symbols: SymbolTable;
  readonly scope: SymbolScope;
  readonly branches: readonly Branch[];
  /** Everything imported, directly or not, nearest first. */
  readonly imported: readonly LoadedDocument[];
  readonly gaps: readonly Gap[];
  readonly pendingFindings: PendingFinding[] = [];
  readonly followOns = new FollowOns();
  readonly marks: Marks;
  /** Keyed by the import that fails, or by what else is absent. */
  readonly waiting = new Map<Gap['at'] | Absence, Waiting>();

  constructor(document: LoadedDocument, graph: ImportGraph) {
    this.document = document;
    this.tree = document.tree;
    this.graph = graph;
    this.marks = new Marks(document.tree);
    this.symbols = symbolsOf(document.tree);
    this.scope = new SymbolScope(document, graph);
    this.branches = this.scope.branches;
    this.imported = this.scope.imported;
    this.gaps = this.branches.flatMap(({ gaps }) => gaps);
  }

  report(pending: PendingFinding): PendingFinding {
    if (this.pendingFindings.push(pending) > MAX_FINDINGS)
      throw new TooManyFindings(this.document, this.pendingFindings);
    return pending;
  }

  /** Counts a reference that cannot be settled. */
  defer(cause: Gap | Absence, pointerOf: () => string): void {
    const key = 'at' in cause ? cause.at : cause;
    const waiting = this.waiting.get(key) ?? { count: 0, examples: [] };
    this.waiting.set(key, waiting);
    if (waiting.count++ < EXAMPLES) waiting.examples.push(pointerOf());
  }
}
