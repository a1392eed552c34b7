/**
 * Gives each of `later` its partner among `earlier`, where it has one. The keys are tried from the first, each on
 * what is still single; items with the same key pair in their order, and one without a key waits for the next.
 */
export function pairUp<Earlier, Later>(
  earlier: readonly Earlier[],
  later: readonly Later[],
  keys: readonly ((item: Earlier | Later) => string | undefined)[],
): Map<Later, Earlier> {
  const partners = new Map<Later, Earlier>();
  const single = new Set(earlier.toReversed());
  for (const keyOf of keys) {
    const waiting = new Map<string | undefined, Earlier[]>();
    for (const item of single) {
      const key = keyOf(item);
      if (key !== undefined && !waiting.get(key)?.push(item)) waiting.set(key, [item]);
    }
    for (const item of later) {
      const partner = partners.has(item) ? undefined : waiting.get(keyOf(item))?.pop();
      if (partner === undefined) continue;
      partners.set(item, partner);
      single.delete(partner);
    }
  }
  return partners;
}
