// Short ways to define a function by what it takes.
import type { MetapathFunction } from '../../functions.ts';
import { type Item, type Sequence, singleText } from '../../items.ts';
import type { Scope } from '../../scope.ts';

/** Optional arguments that were not given are undefined. */
export function taking(min: number, max: number, call: (...args: Sequence[]) => Sequence): MetapathFunction {
  return { min, max, call: (args) => call(...args) };
}

export function ofTexts(min: number, max: number, call: (...texts: string[]) => Item | Item[]): MetapathFunction {
  return taking(min, max, (...args) => [call(...args.map(singleText))].flat());
}

/** It takes one argument, which by default is the focus. */
export function ofFocus(call: (items: Sequence, scope: Scope) => Sequence): MetapathFunction {
  return { min: 0, max: 1, onFocus: true, call: ([items = []], _, scope) => call(items, scope) };
}

export function ofScope(call: (scope: Scope) => Item): MetapathFunction {
  return { min: 0, max: 0, call: (_, __, scope) => [call(scope)] };
}
