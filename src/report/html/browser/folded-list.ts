import { figure } from '../words.ts';
import { all, one } from './dom.ts';

/** Gives the function that narrows a `FoldedList`, so that the first rows that match are the ones in sight. */
export function listNarrower(list: HTMLElement): (keeps: (row: HTMLElement) => boolean) => void {
  const rows = all(list, 'li');
  const shown = Number(list.dataset.shown);
  return (keeps) => {
    const kept = rows.filter(keeps);
    const [inSight, folded] = [one(list, ':scope > ul'), one(list, 'details > ul')];
    inSight.replaceChildren(...kept.slice(0, shown));
    folded.replaceChildren();
    for (const row of kept.slice(shown)) folded.append(row);
    one(list, 'details').hidden = kept.length <= shown;
    one(list, 'summary').textContent = `${figure(folded.childElementCount)} more`;
    one(list, '.empty').hidden = kept.length > 0;
  };
}
