export type Comparator = '=' | '!=' | '<' | '<=' | '>' | '>=';
export type Arithmetic = '+' | '-' | '*' | 'div' | 'idiv' | 'mod';

/** The axes besides `child` and `flag`. A reverse axis counts positions from the nearest node. */
export const FORWARD_AXES = ['self', 'descendant', 'descendant-or-self', 'following-sibling', 'following'] as const;
export const REVERSE_AXES = ['parent', 'ancestor', 'ancestor-or-self', 'preceding-sibling', 'preceding'] as const;
export type Axis = (typeof FORWARD_AXES)[number] | (typeof REVERSE_AXES)[number];

/** As a step's name, `*` matches any field or assembly, and this matches a document or flag too. */
export const ANY_NODE = 'node()';

type Binary<Type> = Type extends string
  ? { readonly type: Type; readonly left: Expression; readonly right: Expression }
  : never;

/** A step that names what it selects. `offset` is where the name is in the source. */
interface Named {
  readonly name: string;
  readonly offset?: number;
}

interface Binding {
  readonly type: 'some' | 'every' | 'for' | 'let';
  readonly name: string;
  readonly source: Expression;
  readonly body: Expression;
}

/** What `instance of` and its kin ask for: `meta:string?`, `assembly(control)+`, `map(*)`. */
export interface SequenceType {
  /** A data type, or a kind of item with its brackets: `string`, `assembly()`. */
  readonly item: string;
  /** The name that a node must have. */
  readonly name?: string;
  /** The types of an array's members, or of a map's keys and values. */
  readonly contents?: readonly SequenceType[];
  readonly occurs: '' | '?' | '*' | '+';
}

interface Typed<Type> {
  readonly type: Type;
  readonly base: Expression;
  readonly as: SequenceType;
}

/** A parsed Metapath expression. */
export type Expression =
  | { readonly type: 'literal'; readonly value: string }
  | { readonly type: 'numeral'; readonly text: string }
  | { readonly type: 'sequence'; readonly items: readonly Expression[] }
  | { readonly type: 'variable'; readonly name: string }
  | { readonly type: 'root' | 'self' | 'parent' }
  | ({ readonly type: 'child' | 'flag' } & Named)
  | ({ readonly type: 'axis'; readonly axis: Axis } & Named)
  /** Every use of a definition in the document. It has no syntax: constraint files imply it. */
  | ({ readonly type: 'instances'; readonly isFlag: boolean } & Named)
  | { readonly type: 'call'; readonly name: string; readonly args: readonly Expression[] }
  | { readonly type: 'dynamic-call'; readonly base: Expression; readonly args: readonly Expression[] }
  | { readonly type: 'function-name'; readonly name: string; readonly arity: number }
  | { readonly type: 'function'; readonly parameters: readonly string[]; readonly body: Expression }
  | { readonly type: 'filter'; readonly base: Expression; readonly predicate: Expression }
  /** `?key`, or `?*` where there is no key. */
  | { readonly type: 'lookup'; readonly base: Expression; readonly key: Expression | undefined }
  | { readonly type: 'new-map'; readonly keys: readonly Expression[]; readonly values: readonly Expression[] }
  /** `[a, b]` has a member for each expression, and `array {a, b}`, which `spreads`, for each item. */
  | { readonly type: 'new-array'; readonly items: readonly Expression[]; readonly spreads: boolean }
  | { readonly type: 'if'; readonly condition: Expression; readonly yes: Expression; readonly no: Expression }
  | Typed<'instance' | 'treat'>
  | Typed<'cast' | 'castable'>
  | Binding
  /** `path` is `/`, `deep` is `//` and `map` is `!`. */
  | Binary<'path' | 'deep' | 'map' | 'union' | 'intersect' | 'except' | 'and' | 'or' | 'concat' | 'range'>
  | Binary<'is' | 'precedes' | 'follows'>
  /** `eq` and its kin are not `general`: they take the first item of each side. */
  | (Binary<'compare'> & { readonly comparator: Comparator; readonly general: boolean })
  | (Binary<'arithmetic'> & { readonly operator: Arithmetic });

export type ExpressionOf<Type> = Expression & { readonly type: Type };

export const SELF: Expression = { type: 'self' };

/** An expression that cannot be parsed or evaluated. */
export class MetapathError extends Error {}

/** The strings of `'a'` or `('a', 'b')`; undefined for any other expression. */
export function literalStrings(expression: Expression): string[] | undefined {
  if (expression.type === 'literal') return [expression.value];
  if (expression.type !== 'sequence') return undefined;
  const parts = expression.items.map(literalStrings);
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** The expressions that stand directly inside another. */
export function operandsOf(expression: Expression): Expression[] {
  const members = (Object.values(expression) as unknown[]).flat();
  return members.filter((part): part is Expression => typeof part === 'object' && part !== null && 'type' in part);
}

/** The expression and all that it contains. */
export function subexpressions(expression: Expression): Expression[] {
  return [expression, ...operandsOf(expression).flatMap(subexpressions)];
}

/** The variables that an expression reads and does not itself bind. */
export function freeVariables(expression: Expression): string[] {
  const parts = subexpressions(expression);
  const bound = parts.flatMap((part) => ('source' in part ? part.name : 'parameters' in part ? part.parameters : []));
  return parts.flatMap((part) => (part.type === 'variable' && !bound.includes(part.name) ? part.name : []));
}
