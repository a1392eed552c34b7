import type { Definition } from '../../model/definition.ts';
import type { Release } from '../../model/release.ts';
import { childPointer } from '../../text/pointer.ts';
import { checkMarkup, type MarkupKind } from '../markup/grammar.ts';
import type { Anomaly, Span } from '../source-document.ts';
import type { Complaint } from './complaints.ts';
import { pointerOf } from './locate.ts';
import { movesToOrder } from './order.ts';
import { nameSpan, textSpan, writtenAttributes, type XmlElement } from './tree.ts';

/** Collects the anomalies of one XML text, working out pointers and spans only for them. */
export class XmlAnomalies {
  readonly list: Anomaly[] = [];
  readonly #text: string;
  #attributeSpans: { of: XmlElement; byName: Map<string, Span> } | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  duplicate(element: XmlElement, first: XmlElement): void {
    const span = this.#name(element);
    this.list.push({
      kind: 'duplicate',
      pointer: pointerOf(element),
      span,
      name: element.name,
      first: this.#name(first),
    });
  }

  order(elements: readonly XmlElement[], definition: Definition): void {
    for (const { element, belongs, neighbour } of movesToOrder(elements, definition)) {
      this.list.push({
        kind: 'out-of-order',
        pointer: pointerOf(element),
        span: this.#name(element),
        name: element.name,
        belongs,
        neighbour: neighbour.name,
        neighbourSpan: this.#name(neighbour),
      });
    }
  }

  /** The pointer is the member's where the element was read as one, else its holder's. */
  element(element: XmlElement, complaint: Complaint, meant?: string): void {
    this.#misplaced(pointerOf(element), this.#name(element), complaint, meant);
  }

  attribute(element: XmlElement, name: string, complaint: Complaint, meant?: string): void {
    this.#misplaced(memberPointer(element, meant), this.#attribute(element, name), complaint, meant);
  }

  text(parent: XmlElement, position: number, complaint: Complaint, meant?: string): void {
    this.#misplaced(memberPointer(parent, meant), textSpan(this.#text, parent, position), complaint, meant);
  }

  /** Checks the prose of `holder`: all its content, or the unwrapped part of it. */
  markup(
    holder: XmlElement,
    kind: MarkupKind,
    release: Release,
    unwrapped?: { key: string; nodes: XmlElement['children'] },
  ): void {
    checkMarkup<XmlElement>(holder, unwrapped?.nodes ?? holder.children, kind, release, (mistake) => {
      const { element, attribute, textAt, problem, help } = mistake;
      const pointer = memberPointer(holder, unwrapped?.key);
      const span = attribute === undefined ? this.#name(element) : this.#attribute(element, attribute);
      this.list.push({
        kind: 'markup',
        pointer,
        span: textAt === undefined ? span : textSpan(this.#text, element, textAt),
        problem,
        help,
      });
    });
  }

  #misplaced(pointer: string, span: Span, [problem, help]: Complaint, meant: string | undefined): void {
    this.list.push({ kind: 'misplaced', pointer, span, problem, help, ...(meant !== undefined && { meant }) });
  }

  #name(element: XmlElement): Span {
    return nameSpan(this.#text, element);
  }

  #attribute(element: XmlElement, name: string): Span {
    if (this.#attributeSpans?.of !== element) {
      const byName = new Map(writtenAttributes(this.#text, element).map((written) => [written.name, written.key]));
      this.#attributeSpans = { of: element, byName };
    }
    return this.#attributeSpans.byName.get(name) ?? this.#name(element);
  }
}

function memberPointer(holder: XmlElement, key: string | undefined): string {
  return key === undefined ? pointerOf(holder) : childPointer(pointerOf(holder), key);
}
