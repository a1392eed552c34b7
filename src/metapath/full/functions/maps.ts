import type { Atom } from '../../atoms.ts';
import { type Functions, predicate } from '../../functions.ts';
import { atomize, type Sequence, singleText } from '../../items.ts';
import { MetapathError } from '../../syntax.ts';
import { ArrayItem, asMap, type Entry, invoke, keyOf, MapItem, requiredAtom } from '../collections.ts';
import { taking } from './define.ts';

/** What `map:merge` keeps when two maps have one key. */
const ON_DUPLICATE = new Map<string, (first: Sequence, second: Sequence) => Sequence>([
  ['use-first', (first) => first],
  ['use-any', (first) => first],
  ['use-last', (_, second) => second],
  ['combine', (first, second) => first.concat(second)],
]);

function merge(maps: Sequence, options?: Sequence): Sequence {
  const policy = singleText((options && asMap(options).get('duplicates')) ?? ['use-first']);
  const keep = ON_DUPLICATE.get(policy);
  if (!keep && policy !== 'reject') throw new MetapathError(`\`${policy}\` is no way to merge maps`);
  const all = new Map<string, Entry>();
  for (const [key, value] of maps.flatMap((map) => asMap([map]).entries)) {
    const earlier = all.get(keyOf(key))?.[1];
    if (earlier && !keep) throw new MetapathError('two of the maps to merge have one key');
    all.set(keyOf(key), [key, earlier && keep ? keep(earlier, value) : value]);
  }
  return [new MapItem([...all.values()])];
}

/** What a key has in every map inside the items, however deep. */
function find(items: Sequence, key: Atom): Sequence[] {
  return items.flatMap((item) => {
    if (item instanceof ArrayItem) return find(item.members.flat(), key);
    if (!(item instanceof MapItem)) return [];
    const own = item.get(key);
    return [...(own ? [own] : []), ...item.entries.flatMap(([, value]) => find(value, key))];
  });
}

export const MAP_FUNCTIONS: Functions = {
  'map:entry': taking(2, 2, (key, value) => [new MapItem([[requiredAtom(key), value]])]),
  'map:merge': taking(1, 2, merge),
  'map:get': taking(2, 2, (map, key) => asMap(map).call([key])),
  'map:contains': predicate(2, (map, key) => asMap(map).get(requiredAtom(key)) !== undefined),
  'map:keys': taking(1, 1, (map) => asMap(map).entries.map(([key]) => key)),
  'map:size': taking(1, 1, (map) => [asMap(map).entries.length]),
  'map:put': taking(3, 3, (map, key, value) => [new MapItem([...asMap(map).entries, [requiredAtom(key), value]])]),
  'map:remove': taking(2, 2, (map, keys) => {
    const unwanted = new Set(atomize(keys).map(keyOf));
    return [new MapItem(asMap(map).entries.filter(([key]) => !unwanted.has(keyOf(key))))];
  }),
  'map:find': taking(2, 2, (items, key) => [new ArrayItem(find(items, requiredAtom(key)))]),
  'map:for-each': taking(2, 2, (map, action) =>
    asMap(map).entries.flatMap(([key, value]) => invoke(action, [key], value)),
  ),
};
