import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** One of NIST's files. The repository holds this record, never the file. */
export interface PinnedFile {
  readonly url: string;
  readonly sha256: string;
  readonly retrieved: string;
}

export function sha256(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** A mirror holds the file published at `https://HOST/PATH` as `HOST/PATH`. */
export function readMirrored(mirror: string, url: string): Uint8Array {
  const { host, pathname } = new URL(url);
  return readFileSync(join(mirror, host, decodeURIComponent(pathname)));
}

/** The text of a pinned file, if these are its bytes. */
export function verifiedText(pin: PinnedFile, bytes: Uint8Array): string {
  if (sha256(bytes) !== pin.sha256) throw new Error(`${pin.url} does not match its pinned SHA-256`);
  return new TextDecoder().decode(bytes);
}
