import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, it } from 'vitest';

export const projectRoot = resolve(import.meta.dirname, '../..');
export const shared = (...steps) => join(projectRoot, '../shared', ...steps);
const hasShared = existsSync(shared('nist/MANIFEST.json'));

/** A suite that reads NIST's files or the published documents. Without them it is listed as skipped. */
export const describeWithShared = (name, body) =>
  hasShared ? describe(name, body) : it.skip(`${name} (needs ../shared)`, () => {});

export const publishedDocuments = () =>
  JSON.parse(readFileSync(shared('documents/MANIFEST.json'), 'utf8')).map((entry) => ({
    ...entry,
    file: shared('documents', entry.path),
  }));
