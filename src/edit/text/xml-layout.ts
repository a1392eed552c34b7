import { memberAt } from '../../document/member-at.ts';
import type { XmlDocument } from '../../document/xml/read.ts';
import { isElement, nameSpan, type XmlElement } from '../../document/xml/tree.ts';
import type { Member } from '../../model/definition.ts';
import type { PatchedValue } from '../patched-value.ts';

/** The elements that hold one key of an object. */
export interface Group {
  /** An object's own children: its items, wrappers, blocks of prose, or the copies of what may appear once. */
  readonly elements: XmlElement[];
  /** By their index in the array. */
  readonly items: Map<string, XmlElement>;
}

/** Finds the elements that the source's values were read from. */
export class XmlLayout {
  readonly #document: XmlDocument;
  readonly #outOfOrder: ReadonlySet<number>;
  readonly #groups = new Map<XmlElement, Map<string, Group>>();

  constructor(document: XmlDocument) {
    this.#document = document;
    const misplaced = document.anomalies.filter(({ kind }) => kind === 'out-of-order');
    this.#outOfOrder = new Set(misplaced.map(({ span }) => span.start));
  }

  readonly isOutOfOrder = (element: XmlElement): boolean =>
    this.#outOfOrder.size > 0 && this.#outOfOrder.has(nameSpan(this.#document.text, element).start);

  groupOf(parent: XmlElement, key: string): Group {
    let groups = this.#groups.get(parent);
    if (!groups) this.#groups.set(parent, (groups = groupsIn(parent)));
    return groups.get(key) ?? { elements: [], items: new Map() };
  }

  /** The element that a value was read from, if it can serve as `member` too. */
  elementAs(patched: PatchedValue, member: Member): XmlElement | undefined {
    const element = this.elementOf(patched);
    const former = element && memberAt(this.#document.release, patched.sourcePointer);
    const isAlike = former?.definition === member.definition && former.datatype === member.datatype;
    return isAlike && element?.name === member.name ? element : undefined;
  }

  elementOf({ origin }: PatchedValue): XmlElement | undefined {
    const holder = origin?.holder;
    if (!holder?.origin?.holder) return holder && this.#document.root;
    const isItem = Array.isArray(holder.initial);
    const parent = this.elementOf(isItem ? holder.origin.holder : holder);
    const group = parent && this.groupOf(parent, isItem ? holder.origin.step : (origin?.step ?? ''));
    return isItem ? group?.items.get(origin?.step ?? '') : group?.elements.at(-1);
  }
}

function groupsIn(parent: XmlElement): Map<string, Group> {
  const groups = new Map<string, Group>();
  for (const child of parent.children.filter(isElement)) {
    if (child.key === undefined) continue;
    const group: Group = groups.get(child.key) ?? { elements: [], items: new Map() };
    groups.set(child.key, group);
    group.elements.push(child);
    for (const item of child.role === 'wrapper' ? child.children.filter(isElement) : [child]) {
      if (item.index >= 0) group.items.set(String(item.index), item);
    }
  }
  return groups;
}

/** Whether an element is what XML writes for a member, and not a slip that was read as one. */
export function isProper({ name, namespace, role, parent }: XmlElement, member: Member): boolean {
  if (member.kind === 'flag' || namespace !== parent?.namespace) return false;
  return member.xml === 'unwrapped'
    ? role === 'block'
    : name === (member.xml === 'grouped' ? member.jsonName : member.name);
}
