import type { LoadedDocument } from '../imports/document-store.ts';
import { comparableId } from '../model/datatypes.ts';
import { type Declaration, titleOf } from '../symbols/declaration.ts';
import { type Reference, withIds } from '../symbols/reference.ts';
import { SymbolScope } from '../symbols/scope.ts';
import { symbolsOf } from '../symbols/table.ts';
import { listIn } from '../text/collections.ts';
import { pairUp } from '../text/pair-up.ts';
import type { DocumentChange } from './edit-package.ts';
import type { Effect, NamedObject } from './effect.ts';
import type { PackageTrial } from './try-patch.ts';

export interface ReferenceEffects {
  readonly effects: readonly Effect[];
  /** The copy's pointers to the values in which nothing but the ids of references changed. */
  readonly explained: ReadonlySet<string>;
}

/** Compares what each reference of a document names before and after. One that follows a renamed object keeps its meaning. */
export function referenceEffects(trial: PackageTrial, { before, after, follow }: DocumentChange): ReferenceEffects {
  const [effects, explained] = [[] as Effect[], new Set<string>()];
  if (!before.loaded || !after.loaded) return { effects, explained };
  const { path } = before.document;
  const oldScope = new SymbolScope(before.loaded, trial.sourceValidator.graph);
  const newScope = new SymbolScope(after.loaded, trial.validator.graph);
  const oldByPlace = byPlace(before.loaded, follow);
  const changeOf = new Map([...trial.changes.values()].map((change) => [change.before.loaded?.identity, change]));
  const isSameObject = (old: Declaration, now: Declaration) => {
    const change = changeOf.get(old.document.identity);
    const place = change ? change.follow(old.node.pointer) : old.node.pointer;
    return old.document.identity === now.document.identity && place === now.node.pointer;
  };

  for (const [pointer, references] of byPlace(after.loaded, (each) => each)) {
    const earlier = oldByPlace.get(pointer) ?? [];
    const partners = pairUp(earlier, references, [({ id }) => comparableId(id), ({ form }) => form]);
    if (earlier.length > 0 && withoutIds(earlier) === withoutIds(references)) explained.add(pointer);
    for (const reference of references) {
      const old = partners.get(reference);
      const [was, is] = [old && oldScope.meaningOf(old), newScope.meaningOf(reference)];
      const isSameId = old !== undefined && comparableId(old.id.trim()) === comparableId(reference.id.trim());
      const { noun } = reference.kind;
      if (old && (was && is ? !isSameObject(was, is) : !isSameId)) {
        const [from, to] = [named(old, was), named(reference, is)];
        effects.push({ kind: 'retargets', path, location: old.pointer, noun, from, to });
      }
      // A new link into another document, or a prop that only looks like a UUID, may well name what is not here.
      const mayNameOutside = reference.documentHref !== undefined || isGuess(reference);
      if (!is && (was || !(isSameId || mayNameOutside)))
        effects.push({ kind: 'dangles', path, location: pointer, noun, id: reference.id });
    }
  }
  return { effects, explained };
}

function isGuess({ basis, form, owner }: Reference): boolean {
  return basis === 'unchecked' && form === 'value' && owner.name === 'prop';
}

function byPlace({ tree }: LoadedDocument, follow: DocumentChange['follow']): Map<string, Reference[]> {
  const places = new Map<string, Reference[]>();
  for (const reference of symbolsOf(tree).references) {
    const pointer = follow(reference.pointer);
    if (pointer !== undefined) listIn(places, pointer).push(reference);
  }
  return places;
}

/** The value that holds these references, with their ids cut out. */
function withoutIds(references: readonly Reference[]): string {
  return withIds(
    references[0]?.text ?? '',
    references.map((reference) => [reference, '']),
  );
}

function named({ id }: Reference, declaration: Declaration | undefined): NamedObject {
  const title = declaration && titleOf(declaration.node);
  return { id, isDeclared: declaration !== undefined, ...(title !== undefined && { title }) };
}
