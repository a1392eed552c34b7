import type { Arithmetic, Comparator, Expression, ExpressionOf } from './syntax.ts';

type Join = (left: Expression, right: Expression) => Expression;
type PlainOperator = Exclude<Extract<Expression, { left: Expression }>, ExpressionOf<'compare' | 'arithmetic'>>['type'];

const joining =
  (type: PlainOperator): Join =>
  (left, right) => ({ type, left, right });
const comparing =
  (comparator: Comparator, general: boolean): Join =>
  (left, right) => ({ type: 'compare', comparator, general, left, right });
const computing =
  (operator: Arithmetic): Join =>
  (left, right) => ({ type: 'arithmetic', operator, left, right });

/** Loosest first. */
const LEVELS: readonly Record<string, Join>[] = [
  { or: joining('or') },
  { and: joining('and') },
  {
    '=': comparing('=', true),
    '!=': comparing('!=', true),
    '<': comparing('<', true),
    '<=': comparing('<=', true),
    '>': comparing('>', true),
    '>=': comparing('>=', true),
    eq: comparing('=', false),
    ne: comparing('!=', false),
    lt: comparing('<', false),
    le: comparing('<=', false),
    gt: comparing('>', false),
    ge: comparing('>=', false),
    is: joining('is'),
    '<<': joining('precedes'),
    '>>': joining('follows'),
  },
  { '||': joining('concat') },
  { to: joining('range') },
  { '+': computing('+'), '-': computing('-') },
  { '*': computing('*'), div: computing('div'), idiv: computing('idiv'), mod: computing('mod') },
  { '|': joining('union'), union: joining('union') },
  { intersect: joining('intersect'), except: joining('except') },
];

export const BINARY_OPERATORS: ReadonlyMap<string, { readonly level: number; readonly join: Join }> = new Map(
  LEVELS.flatMap((joins, level) => Object.entries(joins).map(([text, join]) => [text, { level, join }] as const)),
);
