import { Node } from '../tree/node.ts';
import { metapathOf } from './axes.ts';
import { asNode, type Atom, atomize, compareAtoms, firstText, Href, isTrue, type Item } from './items.ts';
import { Moment, numberOf, type Sequence, textOf } from './items.ts';
import { compilePattern } from './pattern.ts';
import type { Scope } from './scope.ts';
import { MetapathError } from './syntax.ts';

export interface MetapathFunction {
  readonly min: number;
  readonly max: number;
  /** With one argument fewer than `max`, the focus is the first. */
  readonly onFocus?: true;
  readonly isBoolean?: true;
  readonly call: (args: readonly Sequence[], focus: Item, scope: Scope) => Sequence;
}

type Call = MetapathFunction['call'];

const fixed = (count: number, call: Call): MetapathFunction => ({ min: count, max: count, call });
const ofFocus = (call: (items: Sequence, scope: Scope) => Sequence): MetapathFunction => ({
  min: 0,
  max: 1,
  onFocus: true,
  call: ([items = []], _, scope) => call(items, scope),
});
const boolean = (definition: MetapathFunction): MetapathFunction => ({ ...definition, isBoolean: true });
const ofItems = (call: (items: Sequence) => Sequence) => fixed(1, ([items = []]) => call(items));
const ofTexts = (min: number, max: number, call: (...texts: string[]) => Atom | Atom[]): MetapathFunction => ({
  min,
  max,
  call: (args) => [call(...args.map(firstText))].flat(),
});
const ofNumber = (call: (value: number) => number) =>
  ofItems((items) => atomize(items).map((atom) => call(numberOf(atom))));
const ofMoment = ofItems((items) => atomize(items).map((atom) => new Moment(textOf(atom))));
const sum = (items: Sequence) => atomize(items).reduce<number>((total, atom) => total + numberOf(atom), 0);
const extreme = (comparator: '<' | '>') =>
  ofItems((items) =>
    atomize(items).reduce<Atom[]>(
      ([best], atom) => [best === undefined || compareAtoms(comparator, atom, best) ? atom : best],
      [],
    ),
  );

function hasNamespace(node: Node, namespaces: readonly string[]): boolean {
  const namespace = node.flagText('ns');
  return namespace !== undefined && namespaces.includes(namespace);
}

/** A URI that a node holds is relative to that node's document; any other, to the document in focus. */
function hrefsOf(items: Sequence, focus: Item): Href[] {
  return items.map((item) => {
    if (item instanceof Href) return item;
    return new Href(firstText([item]), (item instanceof Node ? item : asNode(focus)).tree);
  });
}

function resolveReference(href: Href, mediaType: string): Href {
  if (!href.text.startsWith('#')) return href;
  const resource = href.base.named('resource').find((node) => node.flagText('uuid') === href.text.slice(1));
  const rlink = resource?.children('rlink').find((node) => !mediaType || node.flagText('media-type') === mediaType);
  const target = rlink?.flagText('href');
  if (target === undefined) throw new MetapathError(`no back-matter resource links \`${href.text}\` to a file`);
  return new Href(target, href.base);
}

function mapsIn(items: Sequence): Map<string, Sequence>[] {
  if (!items.every((item) => item instanceof Map)) throw new MetapathError('a map is needed');
  return [...items];
}

export function lookUp(maps: Sequence, keys: Sequence | undefined): Sequence {
  return mapsIn(maps).flatMap((map) =>
    keys ? atomize(keys).flatMap((key) => map.get(textOf(key)) ?? []) : [...map.values()].flat(),
  );
}

function mergeMaps(maps: Sequence): Sequence {
  const all = new Map<string, Sequence>();
  for (const map of mapsIn(maps)) for (const [key, value] of map) if (!all.has(key)) all.set(key, value);
  return [all];
}

/** Counts from 1, and keeps what falls within the range, as XPath does. */
function slice<Part>(parts: readonly Part[], start: string, length: string | undefined): Part[] {
  const from = Math.round(Number(start)) - 1;
  return parts.slice(
    Math.max(from, 0),
    length === undefined ? undefined : Math.max(from + Math.round(Number(length)), 0),
  );
}

let library: ReadonlyMap<string, MetapathFunction> | undefined;

export function functionNamed(name: string): MetapathFunction | undefined {
  return (library ??= new Map(Object.entries(allFunctions()))).get(name);
}

const allFunctions = (): Record<string, MetapathFunction> => ({
  true: boolean(fixed(0, () => [true])),
  false: boolean(fixed(0, () => [false])),
  boolean: boolean(ofItems((items) => [isTrue(items)])),
  not: boolean(ofItems((items) => [!isTrue(items)])),
  exists: boolean(ofItems((items) => [items.length > 0])),
  empty: boolean(ofItems((items) => [items.length === 0])),

  count: ofItems((items) => [items.length]),
  head: ofItems((items) => items.slice(0, 1)),
  tail: ofItems((items) => items.slice(1)),
  reverse: ofItems((items) => items.toReversed()),
  subsequence: {
    min: 2,
    max: 3,
    call: ([items = [], start = [], length]) => slice(items, firstText(start), length && firstText(length)),
  },
  'distinct-values': ofItems((items) => [...new Map(atomize(items).map((atom) => [textOf(atom), atom])).values()]),
  position: fixed(0, (_, __, scope) => [scope.position ?? 1]),
  last: fixed(0, (_, __, scope) => [scope.size ?? 1]),

  data: ofFocus(atomize),
  number: ofFocus((items) => [numberOf(atomize(items)[0])]),
  integer: ofNumber(Math.trunc),
  decimal: ofNumber(Number),
  abs: ofNumber(Math.abs),
  floor: ofNumber(Math.floor),
  ceiling: ofNumber(Math.ceil),
  round: ofNumber(Math.round),
  sum: ofItems((items) => [sum(items)]),
  avg: ofItems((items) => (items.length > 0 ? [sum(items) / items.length] : [])),
  min: extreme('<'),
  max: extreme('>'),

  string: ofFocus((items) => [firstText(items)]),
  'string-length': ofFocus((items) => [Array.from(firstText(items)).length]),
  'normalize-space': ofFocus((items) => [firstText(items).trim().replaceAll(/\s+/g, ' ')]),
  'string-join': {
    min: 1,
    max: 2,
    call: ([items = [], glue = []]) => [atomize(items).map(textOf).join(firstText(glue))],
  },
  concat: ofTexts(2, Infinity, (...texts) => texts.join('')),
  'lower-case': ofTexts(1, 1, (text) => text.toLowerCase()),
  'upper-case': ofTexts(1, 1, (text) => text.toUpperCase()),
  contains: boolean(ofTexts(2, 2, (text, part) => text.includes(part))),
  'starts-with': boolean(ofTexts(2, 2, (text, part) => text.startsWith(part))),
  'ends-with': boolean(ofTexts(2, 2, (text, part) => text.endsWith(part))),
  substring: ofTexts(2, 3, (text, start, length?: string) => slice(Array.from(text), start, length).join('')),
  'substring-before': ofTexts(2, 2, (text, part) => text.slice(0, Math.max(text.indexOf(part), 0))),
  'substring-after': ofTexts(2, 2, (text, part) =>
    text.includes(part) ? text.slice(text.indexOf(part) + part.length) : '',
  ),
  matches: boolean(ofTexts(2, 3, (text, pattern, flags = '') => compilePattern(pattern, flags).test(text))),
  replace: ofTexts(3, 4, (text, pattern, by, flags = '') => text.replaceAll(compilePattern(pattern, `${flags}g`), by)),
  tokenize: ofTexts(1, 3, (text, pattern?: string, flags = '') => {
    if (pattern === undefined) return text.match(/\S+/g) ?? [];
    return text === '' ? [] : text.split(compilePattern(pattern, flags));
  }),

  date: ofMoment,
  'date-time': ofMoment,
  'current-dateTime': fixed(0, (_, __, { environment }) => [new Moment(environment.now())]),
  'current-date': fixed(0, (_, __, { environment }) => [new Moment(environment.now().slice(0, 10))]),

  name: ofFocus((items) => items.map((item) => asNode(item).name)),
  'local-name': ofFocus((items) => items.map((item) => asNode(item).name)),
  path: ofFocus((items) => items.map((item) => metapathOf(asNode(item)))),
  root: ofFocus((items) => items.map((item) => asNode(item).tree.document)),
  'has-oscal-namespace': {
    min: 1,
    max: 2,
    onFocus: true,
    isBoolean: true,
    call: ([nodes = [], namespaces = []]) => [
      nodes.some((node) => hasNamespace(asNode(node), atomize(namespaces).map(textOf))),
    ],
  },

  'resolve-uri': fixed(1, ([uris = []], focus) => hrefsOf(uris, focus)),
  'resolve-reference': {
    min: 1,
    max: 2,
    call: ([uris = [], mediaType = []], focus) =>
      hrefsOf(uris, focus).map((href) => resolveReference(href, firstText(mediaType))),
  },
  doc: fixed(1, ([uris = []], focus, { environment }) =>
    uris.length > 0 ? [environment.document(hrefsOf(uris, focus)).document] : [],
  ),
  'doc-available': boolean(
    fixed(1, ([uris = []], focus, { environment }) => [
      uris.length > 0 && environment.isAvailable(hrefsOf(uris, focus)),
    ]),
  ),
  'resolve-profile': ofFocus((items, { environment }) =>
    items.map((item) => environment.resolvedCatalog(asNode(item).tree).document),
  ),

  'map:entry': fixed(2, ([key = [], value = []]) => [new Map([[firstText(key), value]])]),
  'map:merge': ofItems(mergeMaps),
  'map:get': fixed(2, ([map = [], key = []]) => lookUp(map, key)),
  'map:contains': boolean(fixed(2, ([map = [], key = []]) => [mapsIn(map).some((each) => each.has(firstText(key)))])),
  'map:keys': ofItems((maps) => mapsIn(maps).flatMap((map) => [...map.keys()])),
  'map:size': ofItems((maps) => mapsIn(maps).map((map) => map.size)),
});
