import { quote } from '../text/quote.ts';
import type { Node } from '../tree/node.ts';

/** The object that a finding is about. */
export interface Subject {
  /** Its name in the model: `control`. */
  readonly name: string;
  /** Whether its holder may have several. */
  readonly repeats: boolean;
  /** What tells it from the others: its id, name, title or UUID. */
  readonly label?: string;
}

export function subjectOf(node: Node): Subject {
  if (!node.parent) return { name: 'the document', repeats: false };
  if (!node.member.repeats) return { name: node.name, repeats: false };
  const label =
    node.flagText('id') ??
    node.flagText('control-id') ??
    node.flagText('name') ??
    node.child('title')?.text ??
    node.flagText('uuid') ??
    node.flagText('component-uuid');
  return { name: node.name, repeats: true, label };
}

/** An object as an author would call it: control `ac-2`, or this hash. */
export function describeSubject({ name, repeats, label }: Subject): string {
  return label ? `${name} ${quote(label)}` : repeats ? `this ${name}` : name;
}
