import type { readdirSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { globSync } from 'tinyglobby';

/** `listFolder` stands in for `readdirSync`, to keep the search out of some folders. */
export function matchingFiles(pattern: string, listFolder?: typeof readdirSync): string[] {
  const ignore = ['**/node_modules/**', '**/.git/**'];
  const fs = listFolder && { readdirSync: listFolder };
  return globSync(pattern, { ignore, absolute: isAbsolute(pattern), expandDirectories: false, fs });
}
