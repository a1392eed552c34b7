import { KINDS } from '../symbols/kinds.ts';
import type { Reference } from '../symbols/reference.ts';
import type { Node } from '../tree/node.ts';

/** The objects of one document that have one UUID. Usually there is only one. */
export class UuidSharers {
  readonly first: Node;
  readonly #firstByName = new Map<string, Node>();
  /** By the assessment result that they lie in, and their name. */
  readonly #firstInResult = new Map<string | undefined, Node>();

  constructor(first: Node) {
    this.first = first;
  }

  add(owner: Node): void {
    if (!this.#firstByName.has(owner.name)) this.#firstByName.set(owner.name, owner);
    const key = keyInResult(owner.parent, owner.name);
    if (key !== undefined && !this.#firstInResult.has(key)) this.#firstInResult.set(key, owner);
  }

  firstNamed(name: string): Node | undefined {
    return this.#firstByName.get(name);
  }

  /** A later assessment result may restate an object of an earlier one, and the two are one object. */
  isFirstOrRestatesIt(owner: Node): boolean {
    if (owner === this.first) return true;
    const isAlike = owner.name === this.first.name && keyInResult(this.first.parent, owner.name) !== undefined;
    return isAlike && this.#firstInResult.get(keyInResult(owner.parent, owner.name)) === owner;
  }

  /** The one that a reference means, where the validator takes it to mean `found`. */
  meantBy(reference: Reference, found: Node): Node {
    const isAnyLink = reference.kind === KINDS.anything && reference.form !== 'value';
    const likely = (isAnyLink && this.firstNamed('resource')) || found;
    const isOwn = reference.owner.tree === found.tree;
    return (isOwn && this.#firstInResult.get(keyInResult(reference.owner, likely.name))) || likely;
  }
}

function keyInResult(place: Node | undefined, name: string): string | undefined {
  const result = place?.closest('result');
  return result && `${result.order} ${name}`;
}
