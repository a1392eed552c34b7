import { figure } from '../words.ts';
import { all, one } from './dom.ts';

export type Narrower = (keeps: (row: HTMLElement) => boolean) => void;

/**
 * Narrows the `FoldedList` of a section, so that the first rows that match are the ones in sight. A search field in the
 * section narrows it further.
 */
export function listNarrower(section: HTMLElement): Narrower {
  const list = one(section, '.rows');
  const search = section.querySelector('input');
  const rows = all(list, 'li');
  const shown = Number(list.dataset.shown);
  let keeps: Parameters<Narrower>[0] = () => true;

  function narrow(): void {
    const words = search?.value.toLowerCase().split(/\s+/) ?? [];
    const kept = rows.filter(
      (row) => keeps(row) && words.every((word) => row.textContent.toLowerCase().includes(word)),
    );
    const [inSight, folded] = [one(list, ':scope > ul'), one(list, 'details > ul')];
    inSight.replaceChildren(...kept.slice(0, shown));
    folded.replaceChildren();
    for (const row of kept.slice(shown)) folded.append(row);
    one(list, 'details').hidden = kept.length <= shown;
    one(list, 'summary').textContent = `${figure(folded.childElementCount)} more`;
    one(list, '.empty').hidden = kept.length > 0;
  }

  search?.addEventListener('input', narrow);
  search?.removeAttribute('hidden');
  return (test) => {
    keeps = test;
    narrow();
  };
}
