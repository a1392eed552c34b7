import { isAbsolute } from 'node:path';
import { globSync } from 'tinyglobby';

export function matchingFiles(pattern: string): string[] {
  const ignore = ['**/node_modules/**', '**/.git/**'];
  return globSync(pattern, { ignore, absolute: isAbsolute(pattern), expandDirectories: false });
}
