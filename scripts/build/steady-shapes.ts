// In Node 20, each object made as `{ ...other, more }` gets a shape of its own. It is then four times as slow to make, and
// slows all the code that reads it: a batch parsed YAML at half the speed. Only a spread that comes first does this.
import { parse } from 'acorn';
import { simple } from 'acorn-walk';

/** Puts a spread of nothing first in each such object, which changes no result. */
export function withSteadyShapes(script: string): string {
  const offsets: number[] = [];
  simple(parse(script, { ecmaVersion: 'latest' }), {
    ObjectExpression({ properties: [first, second] }) {
      if (first?.type === 'SpreadElement' && second) offsets.push(first.start);
    },
  });
  const starts = [0, ...offsets.sort((a, b) => a - b)];
  return starts.map((start, at) => script.slice(start, starts[at + 1])).join('...null,');
}
