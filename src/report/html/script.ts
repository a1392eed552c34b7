/** The page's only script: the filters, and unfolding for print. It holds nothing of any document. */
export const SCRIPT = `
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

let unfolded = [];
addEventListener('beforeprint', () => {
  unfolded = all('details:not([open])');
  for (const details of unfolded) details.open = true;
});
addEventListener('afterprint', () => {
  for (const details of unfolded) details.open = false;
});

const form = document.getElementById('filters');
if (form) {
  const { text, file, code } = form.elements;
  const groups = all('.group').map((group) => ({
    group,
    batches: all('.batch', group).map((batch) => ({ batch, cards: [...batch.children] })),
  }));
  const total = all('article').length;
  const texts = new Map();
  const textOf = (card) => texts.get(card) ?? texts.set(card, card.textContent.toLowerCase()).get(card);

  const filter = () => {
    const severities = all('[name=severity]:checked', form).map(({ value }) => value);
    const words = text.value.toLowerCase().replaceAll('\`', '').split(/\\s+/).filter(Boolean);
    const matches = (card) =>
      severities.includes(card.className) &&
      (!file.value || card.dataset.file === file.value) &&
      (!code.value || card.dataset.code === code.value) &&
      words.every((word) => textOf(card).includes(word));
    let shown = 0;
    for (const { group, batches } of groups) {
      const before = shown;
      for (const { batch, cards } of batches) {
        const count = cards.filter((card) => !card.toggleAttribute('hidden', !matches(card))).length;
        batch.hidden = count === 0;
        batch.style.setProperty('--cards', count);
        shown += count;
      }
      group.hidden = shown === before;
    }
    document.getElementById('shown').textContent = 'Showing ' + shown + ' of ' + total;
    form.classList.toggle('active', shown < total);
  };

  let pending;
  const filterSoon = () => {
    clearTimeout(pending);
    pending = setTimeout(filter, total > 1000 ? 120 : 0);
  };
  form.addEventListener('input', filterSoon);
  form.addEventListener('reset', filterSoon);
  form.addEventListener('submit', (event) => event.preventDefault());
  // A link to something that the filters hide clears them first.
  document.addEventListener('click', ({ target }) => {
    const id = target.closest('a[href^="#"]')?.getAttribute('href').slice(1);
    if (!id || !document.getElementById(id).closest('[hidden]')) return;
    form.reset();
    filter();
  });
  form.hidden = false;
  document.getElementById('shown').textContent = 'Showing ' + total + ' of ' + total;
}
`;
