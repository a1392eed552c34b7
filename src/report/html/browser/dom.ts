export function all<Found extends HTMLElement = HTMLElement>(within: Element, selector: string): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

/** An element that our own view always has. */
export function one<Found extends HTMLElement = HTMLElement>(within: Element, selector: string): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`the view has no ${selector}`);
  return found;
}
