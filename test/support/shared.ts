import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, it } from 'vitest';

export const projectRoot = resolve(import.meta.dirname, '../..');
export const shared = (...steps) => join(projectRoot, '../shared', ...steps);
const hasShared = existsSync(shared('nist/MANIFEST.json'));

/** A suite that reads NIST's files or the published documents. Without them, each of its tests is listed as skipped. */
export function describeWithShared(name, body) {
  if (hasShared) return describe(name, body);
  return describe.skip(`${name} (needs ../shared)`, async () => {
    try {
      await body();
    } catch (error) {
      if (error.code !== 'ENOENT') throw error;
      it('the cases that are listed in ../shared', () => {});
    }
  });
}

export const publishedDocuments = () =>
  JSON.parse(readFileSync(shared('documents/MANIFEST.json'), 'utf8')).map((entry) => ({
    ...entry,
    file: shared('documents', entry.path),
  }));
