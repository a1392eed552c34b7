import { createHash } from 'node:crypto';
import type { DocumentResult } from '../findings/document-result.ts';
import { entriesOf, keyOf } from '../findings/known.ts';

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}

/** Gives each finding a name that no other in its file has, and that lasts as a baseline's entry does. */
export function withFingerprints(result: DocumentResult): DocumentResult {
  const seen = new Map<string, number>();
  const fingerprints = entriesOf(result).map((entry) => {
    const key = keyOf(entry);
    const occurrence = (seen.get(key) ?? 0) + 1;
    seen.set(key, occurrence);
    return digestOf(`${key}${occurrence}`);
  });
  return { ...result, findings: result.findings.map((finding, at) => ({ ...finding, fingerprint: fingerprints[at] })) };
}
