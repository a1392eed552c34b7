import { quote } from '../text/quote.ts';
import type { Node } from '../tree/node.ts';

/** An object as an author would call it: control `ac-2`, or this hash. */
export function subject(node: Node): string {
  if (!node.parent) return 'the document';
  const id = node.flagText('id') ?? node.flagText('control-id') ?? node.flagText('name');
  return id ? `${node.name} ${quote(id)}` : node.member.repeats ? `this ${node.name}` : node.name;
}
