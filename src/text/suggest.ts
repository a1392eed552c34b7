import { distance } from 'fastest-levenshtein';

const MAX_LENGTH = 120;
// Bounds the work for one miss, so that a document full of misses stays linear.
const MAX_COMPARED = 300;

/** Sets aside letter case, punctuation and leading zeros. Numbers stay apart: `ac-2.1` is not `ac-21`. */
function essence(text: string): string {
  return text
    .toLowerCase()
    .replace(/\d+/g, (digits) => `${digits.replace(/^0+\B/, '')}#`)
    .replace(/[\s_.:()-]+/g, '');
}

function isTransposition(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2) === b;
}

/** How many slips lie between two spellings. Two neighbours that changed places are one, if nothing else differs. */
export function slipsBetween(a: string, b: string): number {
  return a !== b && isTransposition(a, b) ? 1 : distance(a, b);
}

/** The candidate that `text` was most likely meant to be, if one is close. */
export function nearest(text: string, candidates: Iterable<string>): string | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const wanted = essence(text);
  let best: string | undefined;
  let least = Math.min(Math.floor((wanted.length + 2) / 4), 2) + 1;
  for (const candidate of candidates) {
    const other = essence(candidate);
    if (candidate === text || Math.abs(other.length - wanted.length) >= least) continue;
    const edits = slipsBetween(wanted, other);
    if (edits < least) [best, least] = [candidate, edits];
  }
  return best;
}

/** Suggests among many identifiers. Those whose numbers, family or item letters differ name different things, and are never offered. */
export class IdSuggester {
  readonly #buckets = new Map<string, string[]>();
  readonly #answers = new Map<string, string | undefined>();

  constructor(ids: Iterable<string>) {
    for (const id of ids) {
      for (const signature of signatures(id)) {
        const bucket = this.#buckets.get(signature);
        if (!bucket) this.#buckets.set(signature, [id]);
        else if (bucket.length < MAX_COMPARED) bucket.push(id);
      }
    }
  }

  suggest(id: string): string | undefined {
    if (!this.#answers.has(id)) {
      const candidates = signatures(id).flatMap((signature) => this.#buckets.get(signature) ?? []);
      const firstBest = (ids: string[]) =>
        isUuidLike(id) ? ids.find((other) => distance(id, other) <= 1) : nearest(id, ids);
      const distinct = [...new Set(candidates)];
      const best = firstBest(distinct);
      // Of two that are equally near, each end of the list gives another, and neither is offered.
      this.#answers.set(id, best === undefined || best === firstBest(distinct.reverse()) ? best : undefined);
    }
    return this.#answers.get(id);
  }
}

function isUuidLike(id: string): boolean {
  return id.length >= 35 && id.length <= 37 && /^[0-9a-f-]+$/i.test(id);
}

/** One slip in a UUID leaves one of its halves whole. */
function signatures(id: string): string[] {
  if (id.length > MAX_LENGTH) return [];
  return isUuidLike(id)
    ? [id.slice(0, 17), id.slice(-17)]
    : [
        id
          .toLowerCase()
          .match(/[1-9]\d*|(?<![a-z])[a-z]{1,2}(?![a-z])/g)
          ?.join() ?? '',
      ];
}
