// What can be told of an expression without running it, so that the compiler can choose a cheaper way.
import type { Expression } from './syntax.ts';

/** Whether it gives at most one item. */
export function isSingle(expression: Expression): boolean {
  if (expression.type === 'filter') return isSingle(expression.base);
  if (expression.type === 'path') return isSingle(expression.left) && isSingle(expression.right);
  return expression.type === 'self' || expression.type === 'root' || expression.type === 'parent';
}

/** Whether a step from different nodes always reaches different nodes. */
export function leadsDown(step: Expression): boolean {
  if (step.type === 'filter') return leadsDown(step.base);
  return step.type === 'child' || step.type === 'flag' || step.type === 'self';
}

/** The names of `a` or `(a|b)`. */
export function childNames(step: Expression): string[] | undefined {
  if (step.type === 'child') return [step.name];
  if (step.type !== 'union') return undefined;
  const [left, right] = [childNames(step.left), childNames(step.right)];
  return left && right && [...new Set([...left, ...right])];
}

/** `prop/@name` as the owners `prop` and the flag `name`. A path that ends otherwise is left whole. */
export function splitOffFlag(path: Expression): { owners: Expression; flag: string | undefined } {
  const [owners, last] = path.type === 'path' ? [path.left, path.right] : [{ type: 'self' } as const, path];
  return last.type === 'flag' && last.name !== '*' ? { owners, flag: last.name } : { owners: path, flag: undefined };
}
