// The references that no check follows. A rename must follow them all the same, and an editor can.
import { OSCAL_NAMESPACE } from '../model/definition.ts';
import type { Node, Tree } from '../tree/node.ts';
import { KINDS } from './kinds.ts';
import { Reference, type ReferenceSort, textsOf, type TextValue } from './reference.ts';

const FRAGMENT: ReferenceSort = { kind: KINDS.anything, form: 'fragment', basis: 'unchecked' };
const PROSE_LINK: ReferenceSort = { ...FRAGMENT, form: 'prose-link' };
const ANY_VALUE: ReferenceSort = { ...FRAGMENT, form: 'value' };
const PARAM: ReferenceSort = { ...ANY_VALUE, kind: KINDS.param };

/** Malformed ones too, since those are the ones that get replaced. */
const UUID_SHAPE = /^(?:\w{1,16}-){4}\w{1,16}$/;
const URN = 'urn:uuid:';
/** What comes before a link's target in Markdown: `[text](`, or `[label]:` where the link is defined apart. */
const LINK_OPENING = String.raw`\](?:\(|:)[ \t]{0,20}<?`;
const DOCUMENT_HREF = String.raw`[^\s#()<>\]]{0,2000}`;
const FRAGMENT_ID = String.raw`[^\s#()<>]{0,300}`;
const LINK_WITH_FRAGMENT = new RegExp(`${LINK_OPENING}(${DOCUMENT_HREF})#(${FRAGMENT_ID})`, 'g');

/** Some of these are also among the checked references, which say more exactly what they must name. */
export function uncheckedReferences(tree: Tree): Reference[] {
  return [...tree.objectsByDefinition].flatMap(([{ members, valueKey }, nodes]) => {
    const found: Reference[][] = [];
    const read = (owners: readonly Node[], key: string, find: (value: TextValue) => Reference[]) =>
      found.push(owners.flatMap((owner) => textsOf(owner, key).flatMap(find)));
    for (const { jsonName, datatype, isObject } of members) {
      if (isObject) continue;
      if (datatype.startsWith('markup')) read(nodes, jsonName, linksInProse);
      else if (datatype === 'uri-reference' && jsonName !== 'filename') read(nodes, jsonName, fragmentOfUri);
      else if (jsonName === 'depends-on') read(nodes, jsonName, (value) => [new Reference(PARAM, value)]);
      else if (jsonName === 'value' && nodes[0]?.name === 'prop') read(nodes, jsonName, namedByProp);
      else if (jsonName.endsWith('-uuid')) read(nodes, jsonName, (value) => [new Reference(ANY_VALUE, value)]);
    }
    if (valueKey !== undefined && nodes[0]?.member.datatype.startsWith('markup')) read(nodes, valueKey, linksInProse);
    return found.flat();
  });
}

function linksInProse(value: TextValue): Reference[] {
  if (!value.text.includes('#')) return [];
  return [...value.text.matchAll(LINK_WITH_FRAGMENT)].map(({ 0: link, 1: href, 2: id = '', index }) => {
    const end = index + link.length;
    return new Reference(PROSE_LINK, value, end - id.length, end, href || undefined);
  });
}

function fragmentOfUri(value: TextValue): Reference[] {
  const { text } = value;
  const hash = text.indexOf('#');
  return hash < 0 ? [] : [new Reference(FRAGMENT, value, hash + 1, text.length, text.slice(0, hash) || undefined)];
}

function namedByProp(value: TextValue): Reference[] {
  const { owner, text } = value;
  if (owner.flagText('name') === 'aggregates') return [new Reference(PARAM, value)];
  if (text.startsWith('#') && UUID_SHAPE.test(text.slice(1))) return fragmentOfUri(value);
  if (text.startsWith(URN) && UUID_SHAPE.test(text.slice(URN.length)))
    return [new Reference(ANY_VALUE, value, URN.length)];
  // An `alt-identifier` is another name for the prop's own object.
  const isOwnName = owner.flagText('name') === 'alt-identifier' && owner.flagText('ns') === OSCAL_NAMESPACE;
  return !isOwnName && UUID_SHAPE.test(text) ? [new Reference(ANY_VALUE, value)] : [];
}
