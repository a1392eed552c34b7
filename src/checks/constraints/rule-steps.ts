import { parsedRulePath } from '../../findings/rule-wording.ts';
import { subexpressions } from '../../metapath/syntax.ts';
import type { Rule } from '../../model/rule.ts';
import type { Node } from '../../tree/node.ts';

/** The children and flags that a rule reads below `node`: `part`, `@name`. */
export function stepsOf(rule: Rule, node: Node): Set<string> {
  const parts = subexpressions(parsedRulePath(rule.kind === 'expect' ? rule.test : rule.target));
  const steps = parts.flatMap((part) =>
    part.type === 'child' ? [part.name] : part.type === 'flag' ? [`@${part.name}`] : [],
  );
  // `//` passes through children that it does not name.
  const passed = parts.some(({ type }) => type === 'deep')
    ? [...node.definition.children.keys()].filter((name) => name !== 'prop' && name !== 'link')
    : [];
  return new Set([...steps, ...passed]);
}
