import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { causeOf } from '../node/errors.ts';
import { replaceFile } from '../node/output.ts';

/** This tool's folder in the user's cache. */
export function cacheFolder(env: NodeJS.ProcessEnv = process.env): string {
  const named = [env.XDG_CACHE_HOME, env.LOCALAPPDATA].find((folder) => folder && isAbsolute(folder));
  const usual = join(env.HOME || homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(named ?? usual, 'oscal-validate');
}

/** Writes a file whole. A cache that cannot be written is seldom fatal, so this gives the fault and does not throw. */
export function writeToCache(path: string, content: string | Uint8Array): string | undefined {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  } catch (error) {
    return `cannot write ${path}: ${causeOf(error)}`;
  }
  try {
    replaceFile(path, content);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}
