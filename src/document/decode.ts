import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Fault, tooLarge } from './fault.ts';
import { MAX_SIZE } from './limits.ts';

const SAVE_AS_UTF8 = 'save the file as UTF-8';
/** Enough of an oversized file to tell what it is. */
const SAMPLE = 2 ** 16;

/** The text without its byte order mark. With a fault, it is only a best effort. */
export interface Decoded {
  readonly text: string;
  readonly fault?: Fault;
}

export function decode(input: string | Uint8Array): Decoded {
  if (input.length > MAX_SIZE) return { text: decode(input.slice(0, SAMPLE)).text, fault: tooLarge(MAX_SIZE) };
  const decoded = typeof input === 'string' ? { text: input.replace(/^\uFEFF/, '') } : decodeBytes(input);
  if (!decoded.text.slice(0, 4).includes('\0')) return decoded;
  return {
    text: decoded.text.slice(0, SAMPLE).replaceAll('\0', ''),
    fault: new Fault('the file seems to be UTF-32, or UTF-16 without a byte order mark', SAVE_AS_UTF8, 0),
  };
}

function decodeBytes(bytes: Uint8Array): Decoded {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    const at = text.indexOf('\uFFFD');
    const cause = at === text.length - 1 ? 'it ends in the middle of a character' : 'it may be Latin-1 or Windows-1252';
    const message = `the file is not valid ${encoding.toUpperCase()}${encoding === 'utf-8' ? `: ${cause}` : ''}`;
    return { text, fault: new Fault(message, SAVE_AS_UTF8, at) };
  }
}
