import type { Severity } from '../../../findings/finding.ts';
import { listed } from '../../../text/quote.ts';
import type { Address } from '../address.ts';
import { SEVERITY_NAMES } from '../words.ts';
import { all, one } from './dom.ts';

const MENUS = ['file', 'cause', 'code'] as const;
/** The parts of a card that are about its finding. Our own labels, such as "Rule", are on every card. */
const SEARCHED = '.tags > a, .tags > span, h4, .source, dd';

/** The filters' controls, read and set as an address. */
export class FilterForm {
  readonly element: HTMLFormElement;
  readonly #boxes: HTMLInputElement[];
  readonly #search: HTMLInputElement;
  readonly #texts = new Map<HTMLElement, string>();

  constructor(element: HTMLFormElement) {
    this.element = element;
    this.#boxes = all(element, '[name=severity]');
    this.#search = one(element, '#text');
  }

  read(): Address {
    const severities = this.#severities().map((severity) => severity.toLowerCase());
    return {
      severity: severities.length < this.#boxes.length ? severities.join(',') || 'none' : undefined,
      ...Object.fromEntries(MENUS.map((name) => [name, this.#menu(name).value])),
      text: this.#search.value,
    };
  }

  /** Gives what the address names and this report lacks. */
  set(address: Address): string[] {
    const severities = address.severity?.toUpperCase().split(',');
    for (const box of this.#boxes) box.checked = severities?.includes(box.value) ?? true;
    this.#search.value = address.text ?? '';
    return MENUS.flatMap((name) => {
      const menu = this.#menu(name);
      menu.value = address[name] ?? '';
      if (menu.selectedIndex >= 0) return [];
      menu.value = '';
      return [`the ${name} ${address[name]}`];
    });
  }

  /** The filters in words, for a heading. Empty where there are none. */
  describe(): string {
    const { severity, file, cause, code, text } = this.read();
    const severities = this.#severities().map((each) => SEVERITY_NAMES[each].many);
    const conditions = [
      file && `in ${this.#chosen('file')?.text}`,
      cause && `of cause ${this.#chosen('cause')?.text}`,
      code && `with the code ${code}`,
      text?.trim() && `that match “${text.trim()}”`,
    ].filter(Boolean);
    if (!severity && conditions.length === 0) return '';
    if (severities.length === 0) return 'no severity is chosen';
    return `only ${severity ? listed(severities, 'and') : 'those'} ${conditions.join(', ')}`.trim();
  }

  /** A test for the cards that the filters leave. */
  matcher(): (card: HTMLElement) => boolean {
    const { cause, code, text = '' } = this.read();
    const severities: string[] = this.#severities();
    const file = this.#chosen('file')?.dataset.number;
    const words = text.toLowerCase().replaceAll('`', '').split(/\s+/).filter(Boolean);
    return (card) =>
      severities.includes(card.className) &&
      (!file || card.dataset.file === file) &&
      (!cause || card.dataset.cause === cause) &&
      (!code || card.dataset.code === code) &&
      words.every((word) => this.#textOf(card).includes(word));
  }

  #textOf(card: HTMLElement): string {
    const text =
      this.#texts.get(card) ??
      all(card, SEARCHED)
        .map((part) => part.textContent.toLowerCase())
        .join(' ');
    this.#texts.set(card, text);
    return text;
  }

  #severities(): Severity[] {
    return this.#boxes.filter((box) => box.checked).map((box) => box.value as Severity);
  }

  #menu(name: (typeof MENUS)[number]): HTMLSelectElement {
    return one(this.element, `#${name}`);
  }

  #chosen(name: (typeof MENUS)[number]): HTMLOptionElement | undefined {
    return this.#menu(name).selectedOptions[0];
  }
}
