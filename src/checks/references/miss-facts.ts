import type { PendingFinding } from '../../findings/pending.ts';
import { comparableId } from '../../model/datatypes.ts';
import { findIn, titleOf } from '../../symbols/declaration.ts';
import { type Kind, KINDS } from '../../symbols/kinds.ts';
import type { SymbolScope } from '../../symbols/scope.ts';
import { identifyingFlag, symbolsOf } from '../../symbols/table.ts';
import { IdSuggester } from '../../text/suggest.ts';
import type { Demand } from './demand.ts';

type Facts = Pick<PendingFinding, 'data' | 'related'>;

/** Works out what can be said of an id that names nothing of its kind, once for each id. */
export class MissFacts {
  readonly #scope: SymbolScope;
  readonly #known = new Map<string, Facts>();
  readonly #suggesters = new Map<Kind, IdSuggester>();

  constructor(scope: SymbolScope) {
    this.#scope = scope;
  }

  of(id: string, demand: Demand): Facts {
    const { kind, types, isBetweenControls } = demand;
    const key = `${kind.noun} ${kind.isLeveraged} ${isBetweenControls} ${types?.join()} ${id}`;
    let facts = this.#known.get(key);
    if (!facts) {
      facts = withContext(this.#ofWrongKind(id, kind) ?? this.#ofNothing(id, kind), demand);
      this.#known.set(key, facts);
    }
    return facts;
  }

  #ofWrongKind(id: string, kind: Kind): Facts | undefined {
    for (const document of id.length === 36 ? this.#scope.documentsFor(kind) : []) {
      const other = symbolsOf(document.tree).uuids.get(comparableId(id));
      if (!other) continue;
      const actualType = kind.holders.includes(other.name) ? (other.flagText('type') ?? '') : undefined;
      return {
        data: { kind: 'reference-to-wrong-kind', id, noun: kind.noun, actual: other.name, actualType },
        related: [{ document, pointer: other.pointerTo('uuid'), message: `the ${other.name} that it names` }],
      };
    }
    return undefined;
  }

  #ofNothing(id: string, kind: Kind): Facts {
    const { noun, holders, home } = kind;
    const hasImports = this.#scope.documentsFor(kind).length > 1;
    const searched = kind.isLeveraged ? 'leveraged' : hasImports ? 'imports' : 'document';
    const meant = this.#suggesterOf(kind).suggest(comparableId(id));
    const data = { kind: 'reference-to-nothing', id, noun, holders, searched, home, meant } as const;
    const owner = meant === undefined ? undefined : findIn(this.#scope.documentsFor(kind), kind, meant);
    if (!owner || identifyingFlag(owner.node.name) === 'id') return { data };
    const { document, node, pointer } = owner;
    // An object goes by its place where it has no title, or lies in a file that may not be quoted.
    const label = (document.isOutsideProject ? undefined : titleOf(node)) ?? node.pointer;
    return {
      data: { ...data, meantObject: { name: node.name, repeats: true, label } },
      related: [{ document, pointer, message: `the ${node.name} whose UUID is nearly the same` }],
    };
  }

  #suggesterOf(kind: Kind): IdSuggester {
    let suggester = this.#suggesters.get(kind);
    if (!suggester) {
      // Links between controls nearly always mean a control, and parts would be most of the work.
      const offered = kind === KINDS.catalogItem ? KINDS.control : kind;
      const declared = this.#scope.documentsFor(kind).flatMap(({ tree }) => symbolsOf(tree).allOf(offered));
      this.#suggesters.set(kind, (suggester = new IdSuggester(declared.map(([id]) => id))));
    }
    return suggester;
  }
}

/** Adds the facts that depend on where the reference stands. */
function withContext({ data, related }: Facts, { kind, types, isBetweenControls }: Demand): Facts {
  if (data.kind === 'reference-to-wrong-kind' && types?.includes(data.actual))
    return { data: { ...data, fittingType: data.actual }, related };
  // NIST's index of a catalog's items serves only the links between controls.
  if (data.kind === 'reference-to-nothing' && (isBetweenControls ?? kind === KINDS.catalogItem))
    return { data: { ...data, isBetweenControls: true }, related };
  return { data, related };
}
