import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';

/** Edited text as bytes, in the encoding of the `original` file and with its byte order mark. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const encoding = getBOMEncoding(original);
  const marked = encoding ? `\uFEFF${text}` : text;
  if (encoding === 'utf-16le') return utf16fromString(marked, 'uint8-le');
  return encoding === 'utf-16be' ? utf16fromString(marked, 'uint8-be') : new TextEncoder().encode(marked);
}
