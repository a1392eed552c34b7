import { unicodeEscape } from '../text/quote.ts';

/** JSON that is safe to print: the control characters that JSON.stringify lets through are escaped too. */
export function renderJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, unicodeEscape)}\n`;
}
