import type { DocumentResult } from '../findings/document-result.ts';
import { withFingerprints as withDigests } from '../findings/known.ts';
import { sha256 } from './pinned-file.ts';

export function digestOf(text: string): string {
  return sha256(text).slice(0, 32);
}

export function withFingerprints(result: DocumentResult): DocumentResult {
  return withDigests(result, digestOf);
}
