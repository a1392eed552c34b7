import { type Release, releaseNamed, RELEASES } from '../model/release.ts';
import { messageOf } from '../text/error-message.ts';

/** Something that the user asked for and that cannot be done. Its message is all that they need to see. */
export class UsageError extends Error {}

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of its path is not a folder',
  EISDIR: 'it is a folder',
  ELOOP: 'its links form a loop',
  ENOSPC: 'the disk is full',
  EROFS: 'the file system is read-only',
  ENAMETOOLONG: 'its name is too long',
  EPIPE: 'the pipe is closed',
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** A system error in plain words, and without the absolute path that Node puts in it. */
export function causeOf(error: unknown): string {
  const code = errorCode(error) ?? '';
  return CAUSES[code] ?? (/^E[A-Z]+$/.test(code) ? code : messageOf(error));
}

/** The release that an option names. Throws a UsageError if this tool does not hold it. */
export function heldRelease(version: string): Release {
  const release = releaseNamed(version);
  if (release) return release;
  throw new UsageError(
    `${version} is not an OSCAL release that this tool holds: ${RELEASES.map((each) => each.version).join(', ')}`,
  );
}
