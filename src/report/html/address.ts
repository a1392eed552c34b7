const PARTS = ['severity', 'file', 'cause', 'code', 'text', 'at'] as const;

/** What follows the `#` of a report's address: the filters, and in `at` the id of the element to show. */
export type Address = { readonly [Part in (typeof PARTS)[number]]?: string };

export function writeAddress(address: Address): string {
  const parts = PARTS.flatMap((part) => (address[part] ? [[part, address[part]]] : []));
  if (parts.length === 1 && address.at) return `#${address.at}`;
  return `#${new URLSearchParams(parts)}`.replaceAll('%2F', '/').replaceAll('%2C', ',');
}

export function readAddress(hash: string): Address {
  const text = hash.slice(1);
  if (!text.includes('=')) return text ? { at: text } : {};
  const parameters = new URLSearchParams(text);
  return Object.fromEntries(PARTS.flatMap((part) => parameters.getAll(part).map((value) => [part, value])));
}
