// Keeps a report's filters, its address and what it shows in step. The address is what a person shares or reloads.
import { listed } from '../../../text/quote.ts';
import { type Address, readAddress, writeAddress } from '../address.ts';
import { all, one } from './dom.ts';
import { FilterForm } from './filter-form.ts';
import { markUncitedRules, viewUpdater } from './filtered-view.ts';
import { listNarrower } from './folded-list.ts';

const TYPING_PAUSE_MS = 120;
/** Marks an entry of the history whose scroll position the browser will restore. */
const VISITED = 'visited';

/** Makes the filters of a `ReportView` work, until `signal` says that the view is gone. */
export function startReport(report: HTMLElement, signal?: AbortSignal): void {
  const narrowDocuments = listNarrower(one(report, '.documents'));
  const formElement = report.querySelector<HTMLFormElement>('#filters');
  if (!formElement) return;
  const form = new FilterForm(formElement);
  const update = viewUpdater(report, form, narrowDocuments);
  const findings = one(report, '.findings');
  const notice = one(report, '#notice');

  function goTo(target: HTMLElement): void {
    for (const earlier of all(report, '[data-targeted]')) delete earlier.dataset.targeted;
    target.dataset.targeted = '';
    target.tabIndex = -1;
    target.scrollIntoView();
    target.focus({ preventScroll: true });
  }

  function show(address: Address, scrolls: boolean): void {
    const absent = form.set(address);
    update();
    const named = address.at ? document.getElementById(address.at) : null;
    const target = named?.closest('article') ?? named;
    if (address.at && !target) absent.push('the finding that this link led to');
    if (target?.closest('[hidden]')) {
      form.set({});
      update();
      history.replaceState(null, '', writeAddress({ at: address.at }));
    }
    notice.hidden = absent.length === 0;
    notice.textContent = `This report does not have ${listed(absent, 'or')}. The link may be to an earlier report.`;
    if (scrolls && (target || !notice.hidden || form.describe())) goTo(target ?? one(report, '#findings'));
    history.replaceState(VISITED, '');
  }

  /** The lists above the findings change height, so the findings are put back where they were, from their start. */
  function filtersChanged(): void {
    const top = Math.max(0, findings.getBoundingClientRect().top);
    const isInSight = top < innerHeight;
    update();
    notice.hidden = true;
    if (isInSight) scrollBy(0, findings.getBoundingClientRect().top - top);
    history.replaceState(VISITED, '', writeAddress(form.read()));
  }

  function clicked(event: MouseEvent): void {
    if (!(event.target instanceof Element) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.target.closest('[data-clears]')) {
      form.set({});
      return filtersChanged();
    }
    const href = event.target.closest('a[href^="#"]')?.getAttribute('href');
    if (!href) return;
    event.preventDefault();
    // The counts beside a link follow the filters, so the link narrows those filters further.
    const address = { ...form.read(), ...readAddress(href) };
    history.pushState(null, '', writeAddress(address));
    show(address, true);
  }

  let pending: ReturnType<typeof setTimeout> | undefined;
  const options = { signal };
  formElement.addEventListener('input', () => {
    clearTimeout(pending);
    pending = setTimeout(filtersChanged, TYPING_PAUSE_MS);
  });
  formElement.addEventListener('submit', (event) => event.preventDefault());
  report.addEventListener('click', clicked);
  const followAddress = () => show(readAddress(location.hash), history.state !== VISITED);
  addEventListener('popstate', followAddress, options);
  addEventListener('beforeprint', () => markUncitedRules(report), options);

  formElement.hidden = false;
  followAddress();
}
