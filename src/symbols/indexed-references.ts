// The references that NIST's `index-has-key` constraints look up, read off the rules of the document's own release.
import { compileStep } from '../metapath/compile.ts';
import { asNode } from '../metapath/items.ts';
import { parseMetapath } from '../metapath/parse.ts';
import { CLOSED_SCOPE } from '../metapath/scope.ts';
import type { Rule } from '../model/rule.ts';
import type { Node, Tree } from '../tree/node.ts';
import { INDEX_KINDS } from './kinds.ts';
import { Reference } from './reference.ts';

/** Where several rules look up one value, it is here once for each. */
export function indexedReferences(tree: Tree): Reference[] {
  return [...tree.objectsByDefinition].flatMap(([definition, nodes]) => {
    const leaves = definition.members.filter(({ isObject }) => !isObject);
    return [
      ...definition.rules.flatMap((rule) => lookedUpBy(rule, nodes, '.')),
      ...leaves.flatMap(({ kind, name, definition: { rules } }) =>
        rules.flatMap((rule) => lookedUpBy(rule, nodes, kind === 'flag' ? `@${name}` : name)),
      ),
    ];
  });
}

/** `toDeclarer` is the path from `nodes` to what declares the rule. */
function lookedUpBy(rule: Rule, nodes: readonly Node[], toDeclarer: string): Reference[] {
  if (rule.kind !== 'index-has-key') return [];
  const kind = INDEX_KINDS.get(rule.index ?? '');
  const [key] = rule.keys;
  if (!kind || !key) return [];
  const follow = (from: readonly Node[], path: string) =>
    compileStep(parseMetapath(path))(from, CLOSED_SCOPE).map(asNode);
  const values = [toDeclarer, rule.scope ?? '.', rule.target, key.target].reduce(follow, nodes);
  // The only pattern that NIST gives a key is the one that takes the `#` off.
  const isFragment = key.pattern !== undefined;
  const sort = { kind, form: isFragment ? 'fragment' : 'value', basis: 'indexed' } as const;
  return values.flatMap(({ parent: owner, member, index, value: text }) =>
    owner && typeof text === 'string'
      ? [new Reference(sort, { owner, key: member.jsonName, index, text }, isFragment ? 1 : 0)]
      : [],
  );
}
