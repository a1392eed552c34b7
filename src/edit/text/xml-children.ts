import { isElement, type XmlElement } from '../../document/xml/tree.ts';
import type { Definition, Member } from '../../model/definition.ts';
import type { XmlSplicer } from './xml-text.ts';

/** Elements to add. Without a neighbour, they go where the model wants their member. */
export interface Addition {
  readonly member: Member;
  readonly write: (margin: string) => string;
  readonly after?: XmlElement;
  readonly before?: XmlElement;
}

/** The changes to one element's children. Additions wait until it is known which children stay. */
export class XmlChildren {
  readonly #splicer: XmlSplicer;
  readonly #parent: XmlElement;
  readonly #removed = new Set<XmlElement>();
  readonly #additions: Addition[] = [];

  constructor(splicer: XmlSplicer, parent: XmlElement) {
    this.#splicer = splicer;
    this.#parent = parent;
  }

  remove(element: XmlElement, span = this.#splicer.spanOf(element)): void {
    this.#removed.add(element);
    this.#splicer.cut(span);
  }

  get hasAdditions(): boolean {
    return this.#additions.length > 0;
  }

  add(addition: Addition): void {
    this.#additions.push(addition);
  }

  finish(definition: Definition, indent: string, isOutOfOrder: (element: XmlElement) => boolean): void {
    if (this.#additions.length === 0) return;
    const splicer = this.#splicer;
    const orderOf = ({ key = '' }: XmlElement) => definition.byJsonName.get(key)?.order;
    const staying = this.#parent.children
      .filter(isElement)
      .filter((child) => orderOf(child) !== undefined && !this.#removed.has(child) && !isOutOfOrder(child));
    const lastOfOrder = new Map(staying.map((child) => [orderOf(child) ?? 0, child]));
    const outer = splicer.marginOf(this.#parent);
    const inner = outer === undefined || indent === '' ? undefined : outer + indent;
    let first = '';
    for (const addition of this.#additions.sort((a, b) => a.member.order - b.member.order)) {
      const preceding = () => [...lastOfOrder].findLast(([order]) => order <= addition.member.order)?.[1];
      const after = addition.after ?? (addition.before ? undefined : preceding());
      const neighbour = after ?? addition.before ?? staying[0];
      const margin = neighbour ? splicer.marginOf(neighbour) : inner;
      const xml = addition.write(margin ?? '');
      if (xml === '') continue;
      if (!neighbour) first += newline(margin) + xml;
      else if (after) splicer.insert(splicer.annotatedSpanOf(after).end, newline(margin) + xml);
      else splicer.insert(splicer.annotatedSpanOf(neighbour).start, xml + newline(margin));
    }
    if (first !== '') splicer.prepend(this.#parent, first, inner === undefined ? '' : newline(outer));
  }
}

function newline(margin: string | undefined): string {
  return margin === undefined ? '' : `\n${margin}`;
}
