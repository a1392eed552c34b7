import type { LoadedDocument } from '../imports/document-store.ts';
import { comparableId, datatypeTests, looksLikeUuid } from '../model/datatypes.ts';
import { KINDS } from '../symbols/kinds.ts';
import type { Reference } from '../symbols/reference.ts';
import { symbolsOf } from '../symbols/table.ts';
import { listIn } from '../text/collections.ts';
import { valueAt } from '../text/pointer.ts';
import { counted, quote } from '../text/quote.ts';
import type { Node } from '../tree/node.ts';
import { isDistinctive, replacementFor, uuidForPlace } from './derived-uuids.ts';
import type { PackageSymbols, ReferenceIn, UnreadReferenceIn } from './package-symbols.ts';
import { type Plan, type Refusal, retarget, type FixStep } from './planned-fix.ts';
import { UuidSharers } from './uuid-sharers.ts';

const uuidOf = (owner: Node) => owner.flagText('uuid') ?? '';

/** Unrelated values often share a placeholder such as `TODO`, so one names an object only where that is what it must name. */
function mayMean({ id, kind, form }: Reference, object: Node): boolean {
  if (isDistinctive(id)) return true;
  return kind === KINDS.anything ? form !== 'value' : kind.holders.includes(object.name);
}

/** Plans new UUIDs for the objects of one document, with the references that follow them. */
export class UuidRenewer {
  readonly #document: LoadedDocument;
  readonly #symbols: PackageSymbols;
  readonly #owners = new Map<string, Node>();
  readonly #sharers = new Map<string, UuidSharers>();
  readonly #references = new Map<UuidSharers, Map<Node, ReferenceIn[]>>();

  constructor(document: LoadedDocument, symbols: PackageSymbols) {
    this.#document = document;
    this.#symbols = symbols;
    for (const owner of document.tree.uuidOwners) {
      const key = comparableId(uuidOf(owner));
      const sharers = this.#sharers.get(key) ?? new UuidSharers(owner);
      sharers.add(owner);
      this.#sharers.set(key, sharers);
      this.#owners.set(owner.pointer, owner);
    }
  }

  /** `pointer` is that of an object whose UUID is malformed or repeated. */
  plan(pointer: string): Plan | Refusal | undefined {
    const owner = this.#owners.get(pointer);
    const sharers = owner && this.#sharers.get(comparableId(uuidOf(owner)));
    if (!owner || !sharers) return undefined;
    const old = uuidOf(owner);
    const uuid = this.#newUuid(owner, sharers);
    const following = this.#referencesByOwner(sharers).get(owner) ?? [];
    const description = 'make a new UUID, and update any references';
    const unreadable = isDistinctive(old) ? this.#symbols.unreadableInputWith(old) : undefined;
    if (unreadable) return { description, reason: `${quote(unreadable, 200)} may refer to it, and cannot be read` };

    const steps: FixStep[] = [{ op: 'replace', path: owner.pointerTo('uuid'), value: uuid }];
    const stepsElsewhere = new Map<string, FixStep[]>();
    const stepsIn = (document: LoadedDocument, path: string) =>
      document === this.#document ? steps : listIn(stepsElsewhere, path);
    for (const { document, reference } of following) {
      const path = this.#symbols.inputPath(document);
      if (path === undefined)
        return { description, reason: `${quote(document.path, 200)} refers to it, and is not among the files to fix` };
      stepsIn(document, path).push(retarget(reference, uuid));
    }
    for (const { document, path, pointer: at, prefix } of owner === sharers.first
      ? this.#unreadReferencesTo(sharers)
      : [])
      stepsIn(document, path).push({ op: 'replace', path: at, value: prefix + uuid });
    return { description, steps, stepsElsewhere, replacesId: comparableId(old), note: this.#noteFor(owner, sharers) };
  }

  /** Those in this document, and in its importers where they have no such object of their own. */
  #unreadReferencesTo(sharers: UuidSharers): UnreadReferenceIn[] {
    const uuid = uuidOf(sharers.first);
    if (uuid === '' || !this.#isMalformed(uuid)) return [];
    return this.#symbols.unreadReferencesSpelt(uuid).filter(({ document }) => {
      const searched = [document, ...this.#symbols.scopeOf(document).imported];
      const nearest = searched.find(({ tree }) => symbolsOf(tree).uuids.has(comparableId(uuid)));
      return nearest ? nearest.identity === this.#document.identity : this.#isKnownEverywhere(sharers);
    });
  }

  /** A distinctive malformed UUID names the same object in a document that does not import this one. */
  #isKnownEverywhere({ first }: UuidSharers): boolean {
    return isDistinctive(uuidOf(first)) && this.#isMalformed(uuidOf(first)) && first !== this.#document.tree.root;
  }

  #isMalformed(uuid: string): boolean {
    return !datatypeTests(this.#document.source.release).uuid(uuid);
  }

  #newUuid(owner: Node, sharers: UuidSharers): string {
    const old = uuidOf(owner);
    if (this.#isMalformed(old) && sharers.isFirstOrRestatesIt(owner)) {
      const replacement = replacementFor(old, this.#document);
      // Unrelated documents often start from one template, and each needs a UUID of its own.
      const mayShare = owner !== this.#document.tree.root || old.includes(replacement);
      if (mayShare && !this.#sharers.has(comparableId(replacement))) return replacement;
    }
    return uuidForPlace(this.#document, owner.pointer, old);
  }

  #referencesByOwner(sharers: UuidSharers): ReadonlyMap<Node, ReferenceIn[]> {
    let byOwner = this.#references.get(sharers);
    if (!byOwner) {
      this.#references.set(sharers, (byOwner = new Map()));
      const uuid = uuidOf(sharers.first);
      for (const each of uuid.trim() === '' ? [] : this.#symbols.referencesSpelt(uuid)) {
        const owner = this.#meaningOf(each, sharers);
        if (owner) listIn(byOwner, owner).push(each);
      }
    }
    return byOwner;
  }

  /** Which of the objects that share a UUID a reference means, if any. */
  #meaningOf({ document, reference }: ReferenceIn, sharers: UuidSharers): Node | undefined {
    const meant = this.#symbols.scopeOf(document).meaningOf(reference);
    if (!meant)
      return reference.documentHref === undefined && this.#isKnownEverywhere(sharers) ? sharers.first : undefined;
    if (!mayMean(reference, meant.node)) return undefined;
    const isHere = meant.document.identity === this.#document.identity && meant.pointer.endsWith('/uuid');
    const found = isHere ? this.#owners.get(meant.node.pointer) : undefined;
    return found && sharers.meantBy(reference, found);
  }

  #noteFor(owner: Node, sharers: UuidSharers): string | undefined {
    const first = sharers.firstNamed(owner.name);
    const count = first && first !== owner ? this.#referencesByOwner(sharers).get(first)?.length : undefined;
    if (!count || sharers.isFirstOrRestatesIt(owner)) return undefined;
    return `the first ${owner.name} with this UUID keeps its ${counted(count, 'reference')}: check whether any meant this one`;
  }
}

/** For an object that has no UUID at all. It may have one under `id`, as before OSCAL 1.0.0. */
export function addUuid(document: LoadedDocument, pointer: string, symbols: PackageSymbols): Plan {
  const [path, from] = [`${pointer}/uuid`, `${pointer}/id`];
  const id = valueAt(document.source.value, from);
  if (typeof id === 'string' && (looksLikeUuid(id) || symbols.referencesSpelt(id).length > 0))
    return { description: 'rename `id` to `uuid`', steps: [{ op: 'move', from, path }] };
  return { description: 'give it a UUID', steps: [{ op: 'add', path, value: uuidForPlace(document, pointer, '') }] };
}

/** For a malformed reference whose object has its new UUID already, or that has only extra characters around a UUID. */
export function followUuid(
  document: LoadedDocument,
  pointer: string,
  old: string,
  symbols: PackageSymbols,
): Plan | Refusal | undefined {
  const description = 'write the UUID that its object has';
  const searched = [document, ...symbols.scopeOf(document).imported];
  const objectIn = ({ tree }: LoadedDocument, uuid: string) => {
    const object = symbolsOf(tree).uuids.get(comparableId(uuid));
    return object && symbols.referencesAt(document, pointer).every((each) => mayMean(each, object))
      ? object
      : undefined;
  };
  const holder = searched.find((each) => objectIn(each, old));
  // While the object still has the malformed one, its own fix brings the reference along.
  if (holder && symbols.inputPath(holder) !== undefined) return undefined;
  if (holder)
    return { description, reason: `${quote(holder.path, 200)} declares it, and is not among the files to fix` };
  for (const candidate of searched) {
    const value = replacementFor(old, candidate);
    if (old.includes(value) || objectIn(candidate, value))
      return { description, steps: [{ op: 'replace', path: pointer, value }] };
  }
  return undefined;
}
