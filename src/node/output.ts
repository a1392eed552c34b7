import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { formatNamed } from '../document/format-name.ts';
import { readDocument } from '../document/read.ts';
import type { Format } from '../document/source-document.ts';
import type { ModelName } from '../model/release.ts';
import { causeOf, UsageError } from './errors.ts';
import { type FileHost, realPath } from './file-host.ts';

function fileId(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

/** Refuses a path that is, or links to, a file that this run has read. */
function assertNotRead(path: string, host: FileHost): void {
  const file = fileId(path);
  if (!file) return;
  const hasHardLinks = statSync(path).nlink > 1;
  if (host.touched.has(realPath(path)) || (hasHardLinks && [...host.touched].some((read) => fileId(read) === file))) {
    throw new UsageError(`refusing to write ${path}: it is an input or an import of this run`);
  }
}

/** The content of the regular file that an output would replace, if there is one. */
export function contentAt(path: string): Uint8Array | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined;
  } catch (error) {
    throw new UsageError(`cannot write ${path}: ${causeOf(error)}`);
  }
}

/**
 * Refuses to replace a file that this run has read, or an OSCAL document. `model` is given where the output is itself
 * a document, which may replace another of that model, such as its own earlier version.
 */
export function assertMayWrite(path: string, host: FileHost, model?: ModelName): void {
  assertNotRead(path, host);
  const content = contentAt(path);
  const existing = content && readDocument(content, { name: path });
  const refuse = (what: string) =>
    new UsageError(`refusing to write ${path}: it holds ${what}. Choose another name, or remove that file first`);
  if (!existing) return;
  if ('document' in existing) {
    if (existing.document.model !== model) throw refuse(`an OSCAL ${existing.document.model}`);
    // A text or HTML report quotes OSCAL, so only its name tells it from a broken document.
  } else if (existing.unreadable.reason !== 'foreign' && formatNamed(path)) {
    throw refuse('an OSCAL document that cannot be read');
  }
}

/** A patched copy keeps its source's format, so it may not be named for another. */
export function assertNamedAlike(out: string | undefined, source: string, format: Format): void {
  if ([undefined, format, formatNamed(source)].includes(formatNamed(out ?? ''))) return;
  throw new UsageError(
    `the copy is ${format.toUpperCase()}, like its source, so ${out} is the wrong name; convert changes the format`,
  );
}

/** Writes a file whole or not at all, where `assertMayWrite` allows it. */
export function writeOutput(path: string, content: string | Uint8Array, host: FileHost, model?: ModelName): void {
  assertMayWrite(path, host, model);
  replaceFile(path, content);
}

/** Writes a file whole or not at all, keeping the mode of what it replaces. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const target = realPath(path);
  const temporary = `${target}.${process.pid}.tmp`;
  // With a handler in place, Ctrl-C waits until the temporary file is gone.
  if (process.listenerCount('SIGINT') === 0) process.once('SIGINT', () => process.exit(130));
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) return writeFileSync(path, content);
    writeFileSync(temporary, content, { flag: 'wx', mode: existing?.mode });
    renameSync(temporary, target);
  } catch (error) {
    if (fileId(temporary)) rmSync(temporary);
    throw new UsageError(`cannot write ${path}: ${causeOf(error)}`);
  }
}
