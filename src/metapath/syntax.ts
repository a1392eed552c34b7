export type Comparator = '=' | '!=' | '<' | '<=' | '>' | '>=';
export type Arithmetic = '+' | '-' | '*' | 'div' | 'idiv' | 'mod';

type Binary<Type> = Type extends string
  ? { readonly type: Type; readonly left: Expression; readonly right: Expression }
  : never;

interface Binding {
  readonly type: 'some' | 'every' | 'for' | 'let';
  readonly name: string;
  readonly source: Expression;
  readonly body: Expression;
}

/** A parsed Metapath expression. In a step, the name `*` matches any. */
export type Expression =
  | { readonly type: 'literal'; readonly value: string | number }
  | { readonly type: 'sequence'; readonly items: readonly Expression[] }
  | { readonly type: 'variable'; readonly name: string }
  | { readonly type: 'root' | 'self' | 'parent' }
  | { readonly type: 'child' | 'flag' | 'ancestor' | 'descendant'; readonly name: string }
  | { readonly type: 'call'; readonly name: string; readonly args: readonly Expression[] }
  | { readonly type: 'filter'; readonly base: Expression; readonly predicate: Expression }
  /** `?key`, or `?*` where there is no key. */
  | { readonly type: 'lookup'; readonly base: Expression; readonly key: Expression | undefined }
  | { readonly type: 'if'; readonly condition: Expression; readonly yes: Expression; readonly no: Expression }
  | Binding
  /** `path` is `/`, `deep` is `//` and `map` is `!`. */
  | Binary<'path' | 'deep' | 'map' | 'union' | 'intersect' | 'except' | 'and' | 'or' | 'concat'>
  /** `eq` and its kin are not `general`: they take the first item of each side. */
  | (Binary<'compare'> & { readonly comparator: Comparator; readonly general: boolean })
  | (Binary<'arithmetic'> & { readonly operator: Arithmetic });

/** An expression that cannot be parsed or evaluated. */
export class MetapathError extends Error {}

/** The strings of `'a'` or `('a', 'b')`; undefined for any other expression. */
export function literalStrings(expression: Expression): string[] | undefined {
  if (expression.type === 'literal') return typeof expression.value === 'string' ? [expression.value] : undefined;
  if (expression.type !== 'sequence') return undefined;
  const parts = expression.items.map(literalStrings);
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** The expression and all that it contains. */
export function subexpressions(expression: Expression): Expression[] {
  const parts = (Object.values(expression) as unknown[]).flat().filter((part) => typeof part === 'object');
  return [expression, ...(parts as Expression[]).flatMap(subexpressions)];
}
