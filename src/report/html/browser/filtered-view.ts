import { amount, figure } from '../words.ts';
import { Counts, countWriter } from './counts.ts';
import { all, one } from './dom.ts';
import type { FilterForm } from './filter-form.ts';
import { listNarrower, type Narrower } from './folded-list.ts';

/** Gives the function that makes a report show what its filters leave: the cards, counts, lists and headings. */
export function viewUpdater(report: HTMLElement, form: FilterForm, narrowDocuments: Narrower): () => void {
  const batches = all(report, '.batch').map((batch) => ({
    batch,
    cards: all(batch, ':scope > article'),
    headings: all(batch, ':scope > .cause-heading'),
  }));
  const total = batches.reduce((sum, { cards }) => sum + cards.length, 0);
  const writeCounts = countWriter(report);
  const narrowCauses = listNarrower(one(report, '.causes'));
  const descriptions = all(report, '[data-describes-filters]');

  function showCards(): Counts {
    const matches = form.matcher();
    const counts = new Counts();
    for (const card of batches.flatMap(({ cards }) => cards)) {
      if (!card.toggleAttribute('hidden', !matches(card))) counts.add(card);
    }
    for (const { batch, cards, headings } of batches) {
      for (const heading of headings) heading.hidden = counts.of(`cause ${heading.id}`) === 0;
      const shown = [...cards, ...headings].filter(({ hidden }) => !hidden).length;
      batch.hidden = shown === 0;
      batch.style.setProperty('--cards', String(shown));
    }
    return counts;
  }

  return () => {
    const counts = showCards();
    const filters = form.describe();
    const hasFindingsShown = (row: HTMLElement) => !filters || counts.of(row.dataset.row) > 0;
    writeCounts(counts);
    for (const narrow of [narrowDocuments, narrowCauses]) narrow(hasFindingsShown);

    const shown = `${figure(counts.of('all'))} of ${amount(total, 'finding')}`;
    one(report, '#shown').textContent = `Showing ${shown}`;
    one(report, '#no-match').hidden = counts.of('all') > 0;
    for (const description of descriptions) description.textContent = `${shown}: ${filters}`;
    report.classList.toggle('filtered', filters !== '');
  };
}

/** A filtered report prints only the rules that its shown findings cite. */
export function markUncitedRules(report: HTMLElement): void {
  const cited = new Set(all<HTMLAnchorElement>(report, 'article:not([hidden]) dd a').map((link) => link.hash));
  for (const rule of all(report, '.rule')) rule.classList.toggle('uncited', !cited.has(`#${rule.id}`));
}
