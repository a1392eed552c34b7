import type { Effect, NamedObject } from '../edit/effect.ts';
import { quote, withArticle } from '../text/quote.ts';

/** Completes "the patch …". */
export function describeEffect(effect: Effect): string {
  switch (effect.kind) {
    case 'retargets':
      return `changes a reference from ${effect.noun} ${describeObject(effect.from)} to ${describeObject(effect.to)}`;
    case 'renames': {
      const owner = effect.title === undefined ? withArticle(effect.noun) : `${effect.noun} ${quote(effect.title)}`;
      const what = effect.what === 'key' ? 'a property' : 'the identifier';
      return `renames ${what} of ${owner} from ${quote(effect.from)} to ${quote(effect.to)}`;
    }
    case 'deletes':
      return `deletes ${quote(effect.preview, 200)}`;
    case 'rewrites':
      return `changes ${quote(JSON.stringify(effect.from))} to ${quote(JSON.stringify(effect.to))}`;
    case 'adds':
      return `adds ${quote(effect.preview, 200)}`;
    case 'dangles':
      return `leaves a reference to ${quote(effect.id)}, which names no ${effect.noun}`;
  }
}

function describeObject({ id, title, isDeclared }: NamedObject): string {
  if (!isDeclared) return `${quote(id)} (which does not exist)`;
  return title === undefined ? quote(id) : `${quote(title)} (${quote(id)})`;
}
