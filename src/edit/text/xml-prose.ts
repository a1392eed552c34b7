import { isElement, writtenAttributes, type XmlElement } from '../../document/xml/tree.ts';
import type { JsonValue } from '../../text/json.ts';
import type { XmlSplicer } from './xml-text.ts';

const BETWEEN_IDS = /([^\w.-]+)/;
const ID_ATTRIBUTES = new Set(['href', 'src', 'id-ref']);

/**
 * Where two versions of some prose differ only in the ids that its links and inserts name, changes just those
 * attributes, so that the prose keeps its layout and comments. False where it has to be written anew.
 */
export function retargetProse(
  splicer: XmlSplicer,
  elements: readonly XmlElement[],
  old: JsonValue,
  now: JsonValue,
): boolean {
  if (typeof old !== 'string' || typeof now !== 'string') return false;
  const [before, after] = [old.split(BETWEEN_IDS), now.split(BETWEEN_IDS)];
  if (before.length !== after.length) return false;
  const newIds = new Map(before.flatMap((word, at) => (word === after[at] ? [] : [[word, after[at] ?? ''] as const])));
  const changes = elements.flatMap(withDescendants).flatMap((element) =>
    writtenAttributes(splicer.source, element).flatMap(({ name, value }) => {
      const start = value.start + splicer.slice(value).indexOf('#') + 1;
      const id = ID_ATTRIBUTES.has(name) ? newIds.get(splicer.slice({ start, end: value.end })) : undefined;
      return id === undefined ? [] : [{ span: { start, end: value.end }, id }];
    }),
  );
  const differences = before.filter((word, at) => word !== after[at]);
  if (changes.length === 0 || changes.length !== differences.length) return false;
  for (const { span, id } of changes) splicer.replace(span, id);
  return true;
}

function withDescendants(element: XmlElement): XmlElement[] {
  return [element, ...element.children.filter(isElement).flatMap(withDescendants)];
}
