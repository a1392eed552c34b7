// Evaluates one Metapath expression on documents, as a constraint would see them.
import { SuppliedEnvironment } from '../checks/constraints/external/environment.ts';
import type { UnknownName } from '../findings/kinds/unevaluated.ts';
import { locateSites } from '../findings/locate.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import type { ImportGraph } from '../imports/import-graph.ts';
import { textOf } from '../metapath/atoms.ts';
import type { Evaluate } from '../metapath/compile.ts';
import { metapathOf } from '../metapath/full/axes.ts';
import { ArrayItem, MapItem } from '../metapath/full/collections.ts';
import type { FullCompiler } from '../metapath/full/compiler.ts';
import { StepRecord } from '../metapath/full/model-check/step-check.ts';
import { typeOf } from '../metapath/full/types.ts';
import { asNode, FunctionItem, type Item, type Sequence, singleText } from '../metapath/items.ts';
import { parseMetapath } from '../metapath/parse.ts';
import { undefinedVariable, Unsettled } from '../metapath/scope.ts';
import { freeVariables, MetapathError } from '../metapath/syntax.ts';
import { listIn } from '../text/collections.ts';
import { Node } from '../tree/node.ts';

/** One item of a query's result. A value that was computed has the place of the node that it was computed at. */
export interface QueryItem {
  readonly path: string;
  /** JSON Pointer into the document's JSON form. */
  readonly location: string;
  readonly line: number;
  readonly column: number;
  /** `assembly`, `field`, `flag`, `document-node`, `map`, `array`, or a data type such as `integer`. */
  readonly type: string;
  /** A node's own Metapath, such as `/catalog/group[1]`. */
  readonly metapath?: string;
  /** Its value as text. An assembly has none, and gives its Metapath. */
  readonly value: string;
}

/** An expression that cannot be parsed, or cannot be evaluated on a document. */
export class QueryError extends Error {}

export class Query {
  /** The steps that can match nothing in any OSCAL document. */
  readonly unknownSteps: readonly UnknownName[];
  readonly #foci: Evaluate;
  readonly #evaluate: Evaluate;

  /** The expression is evaluated at each node that `context` selects, as a rule's test is at each target. */
  constructor(compiler: FullCompiler, expression: string, context = '.') {
    const compile = (source: string, role: string) =>
      asQueryError(`in the ${role}`, () => {
        const parsed = parseMetapath(source);
        const [variable] = freeVariables(parsed);
        if (variable !== undefined) throw undefinedVariable(variable);
        return { parsed, evaluate: compiler.value(parsed) };
      });
    const [foci, whole] = [compile(context, 'context'), compile(expression, 'expression')];
    this.#foci = foci.evaluate;
    this.#evaluate = whole.evaluate;
    const record = new StepRecord();
    record.checkReleases((checker) => {
      const places = checker.placesOf(foci.parsed, checker.documents, () => []);
      checker.placesOf(whole.parsed, places, () => []);
    });
    this.unknownSteps = [foci, whole]
      .flatMap(({ parsed }) => record.unmatchedIn(parsed))
      .map(({ written, from, isDeep, meant, offered }) => ({
        what: 'step',
        name: written,
        from,
        isDeep,
        meant,
        offered,
      }));
  }

  run(document: LoadedDocument, graph: ImportGraph, now: string | undefined): QueryItem[] {
    const environment = new SuppliedEnvironment(document, graph, now);
    const results = asQueryError(document.path, () =>
      this.#foci(document.tree.document, { environment }).flatMap((focus) =>
        this.#evaluate(focus, { environment }).map((item) => ({
          item,
          at: item instanceof Node ? item : asNode(focus),
        })),
      ),
    );
    const byHolder = new Map<LoadedDocument, typeof results>();
    for (const result of results) listIn(byHolder, environment.holderOf(result.at.tree)).push(result);
    const items = new Map<object, QueryItem>();
    for (const [holder, own] of byHolder) {
      // A resolved profile has no text, so its nodes are shown at the start of the profile.
      const sites = own.map(({ at }) => ({ pointer: at.tree === holder.tree ? at.valuePointer : '' }));
      locateSites(holder, holder.path, sites).forEach(({ path, location, line, column }, index) => {
        const result = own[index] as (typeof own)[number];
        items.set(result, { path, location, line, column, ...describe(result.item) });
      });
    }
    return results.map((result) => items.get(result) as QueryItem);
  }
}

function asQueryError<Result>(where: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unsettled) throw new QueryError(`${where}: ${error.message}; ${error.help}`);
    throw error instanceof MetapathError ? new QueryError(`${where}: ${error.message}`) : error;
  }
}

function describe(item: Item): Pick<QueryItem, 'type' | 'metapath' | 'value'> {
  const type = typeOf(item).replace('()', '');
  return { type, ...(item instanceof Node && { metapath: metapathOf(item) }), value: show(item) };
}

function show(item: Item): string {
  if (item instanceof Node) return item.member.kind === 'assembly' ? metapathOf(item) : (item.text ?? '');
  if (item instanceof ArrayItem) return `[${item.members.map(showInside).join(', ')}]`;
  if (item instanceof MapItem)
    return `map {${item.entries.map(([key, value]) => `${textOf(key)}: ${showInside(value)}`).join(', ')}}`;
  return item instanceof FunctionItem ? `function#${item.arity}` : singleText([item]);
}

function showInside(items: Sequence): string {
  const shown = items.map(show).join(', ');
  return items.length === 1 ? shown : `(${shown})`;
}
