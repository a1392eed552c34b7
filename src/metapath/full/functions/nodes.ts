import { OSCAL_XML_NAMESPACE } from '../../../model/definition.ts';
import type { Node } from '../../../tree/node.ts';
import { childrenOf } from '../../axes.ts';
import type { Functions, MetapathFunction } from '../../functions.ts';
import { asNode, type Item, type Sequence } from '../../items.ts';
import type { Scope } from '../../scope.ts';
import { MetapathError } from '../../syntax.ts';
import { ancestorsOf, inModelOrder, metapathOf } from '../axes.ts';
import { ofFocus, taking } from './define.ts';

/** It takes one node, by default the focus, and gives `ifEmpty` for none. */
export function ofNode(call: (node: Node, scope: Scope) => Item | undefined, ifEmpty?: Item): MetapathFunction {
  return ofFocus(([node, other], scope) => {
    if (other !== undefined) throw new MetapathError('several nodes are given where one is needed');
    const result = node === undefined ? ifEmpty : call(asNode(node), scope);
    return result === undefined ? [] : [result];
  });
}

function innermost(nodes: Sequence): Sequence {
  const around = new Set<Item>(nodes.map(asNode).flatMap(ancestorsOf));
  return inModelOrder(nodes).filter((node) => !around.has(node));
}

function outermost(nodes: Sequence): Sequence {
  const all = new Set(nodes);
  return inModelOrder(nodes).filter((node) => !ancestorsOf(asNode(node)).some((above) => all.has(above)));
}

export const NODE_FUNCTIONS: Functions = {
  name: ofNode(({ name }) => name, ''),
  'local-name': ofNode(({ name }) => name, ''),
  'namespace-uri': ofNode(({ parent, member }) => (parent && member.kind !== 'flag' ? OSCAL_XML_NAMESPACE : ''), ''),
  path: ofNode(metapathOf),
  root: ofNode(({ tree }) => tree.document),
  'has-children': ofNode((node) => childrenOf([node], '*').length > 0, false),
  innermost: taking(1, 1, innermost),
  outermost: taking(1, 1, outermost),
};
