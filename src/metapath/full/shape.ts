// What can be told of an expression without running it, so that the compiler can choose a cheaper way.
import { type Expression, operandsOf } from '../syntax.ts';

/** Whether its nodes are in document order, each once, and none inside another. Child steps keep that so. */
export function isLevel(expression: Expression): boolean {
  if (expression.type === 'filter') return isLevel(expression.base);
  if (expression.type === 'parent' || expression.type === 'root') return true;
  if (expression.type === 'path') return isLevel(expression.left) && staysLevel(expression.right);
  return staysLevel(expression);
}

function staysLevel(step: Expression): boolean {
  if (step.type === 'filter') return staysLevel(step.base);
  return step.type === 'child' || step.type === 'flag' || step.type === 'self';
}

/** Whether it calls `position()` or `last()` on its own focus. */
export function asksPosition(expression: Expression): boolean {
  if (expression.type === 'filter') return asksPosition(expression.base);
  if (expression.type === 'path' || expression.type === 'deep' || expression.type === 'map')
    return asksPosition(expression.left);
  const isAsking = expression.type === 'call' && (expression.name === 'position' || expression.name === 'last');
  return isAsking || operandsOf(expression).some(asksPosition);
}

const NEVER_NUMBERS = ['compare', 'and', 'or', 'some', 'every', 'instance', 'child', 'flag', 'axis', 'parent', 'union'];

export function mayBeNumber(expression: Expression, isBoolean: (functionName: string) => boolean): boolean {
  if (expression.type === 'call') return !isBoolean(expression.name);
  if (expression.type === 'filter') return mayBeNumber(expression.base, isBoolean);
  if (expression.type === 'path' || expression.type === 'deep') return mayBeNumber(expression.right, isBoolean);
  return !NEVER_NUMBERS.includes(expression.type);
}
