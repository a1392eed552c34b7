import { amount, figure } from '../words.ts';
import { all } from './dom.ts';

/** How many of the shown findings there are of each kind, by the names that a view's `data-count` and `data-row` use. */
export class Counts {
  readonly #counts = new Map<string, number>();

  add(card: HTMLElement): void {
    const { file, cause } = card.dataset;
    const severity = card.className;
    if (this.of(`cause ${cause} file ${file}`) === 0) this.#increase(`cause ${cause} files`);
    const names = ['all', severity, `file ${file}`, `file ${file} ${severity}`, `cause ${cause}`];
    for (const name of [...names, `cause ${cause} file ${file}`]) this.#increase(name);
  }

  of(name: string | undefined): number {
    return this.#counts.get(name ?? '') ?? 0;
  }

  #increase(name: string): void {
    this.#counts.set(name, this.of(name) + 1);
  }
}

/** Finds the numbers of a view, and gives the function that rewrites them. */
export function countWriter(view: HTMLElement): (counts: Counts) => void {
  const elements = all(view, '[data-count]');
  const nouns = all(view, '[data-noun-for]');
  return (counts) => {
    for (const noun of nouns)
      noun.textContent = noun.dataset[counts.of(noun.dataset.nounFor) === 1 ? 'one' : 'many'] ?? '';
    for (const element of elements) {
      const { count: name, one, many } = element.dataset;
      const count = counts.of(name);
      element.textContent = one ? amount(count, one, many) : figure(count);
      element.classList.toggle('zero', count === 0);
    }
  };
}
