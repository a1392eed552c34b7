import { quote } from '../text/quote.ts';
import type { Node } from '../tree/node.ts';

/** An object as an author would call it: control `ac-2`, or this hash. */
export function subject(node: Node): string {
  if (!node.parent) return 'the document';
  const id =
    node.flagText('id') ??
    node.flagText('control-id') ??
    node.flagText('name') ??
    node.child('title')?.text ??
    node.flagText('uuid') ??
    node.flagText('component-uuid');
  // There is only one of what does not repeat.
  return id && node.member.repeats
    ? `${node.name} ${quote(id)}`
    : node.member.repeats
      ? `this ${node.name}`
      : node.name;
}
