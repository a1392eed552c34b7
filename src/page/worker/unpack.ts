// Turns what was dropped, zips included, into files that are read only when something needs them.
import { strFromU8, type UnzipFileInfo, unzipSync } from 'fflate';
import { formatNamed } from '../../document/format-name.ts';
import { MAX_SIZE } from '../../document/limits.ts';
import { fileName, normalizePath } from '../../imports/paths.ts';
import { quote } from '../../text/quote.ts';
import type { PickedFile } from '../messages.ts';

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export interface Content {
  readonly size: number;
  read(): Uint8Array;
}

export interface UnpackedFile {
  readonly path: string;
  readonly content: Content;
  /** The person picked this very file, and not a folder or zip that holds it. */
  readonly isLoose: boolean;
}

const UNSEARCHED_FOLDER = /(^|\/)(\.git|node_modules|__MACOSX)\//;
const megabytes = (size: number) => `${Math.ceil(size / 2 ** 20)} MB`;

/** A tab has less memory than a command, so the limit of one file is also that of all together. */
export function assertWithinLimit(what: string, size: number): void {
  if (size <= MAX_SIZE) return;
  throw new Error(`${what} is too large: ${megabytes(size)}, where this page takes ${megabytes(MAX_SIZE)} in all.`);
}

export function contentOf(bytes: Uint8Array): Content {
  return { size: bytes.length, read: () => bytes };
}

function readOnce(path: string, size: number, read: () => Uint8Array): Content {
  let bytes: Uint8Array | undefined;
  return {
    size,
    read() {
      assertWithinLimit(quote(path), size);
      return (bytes ??= read());
    },
  };
}

function bytesOf(path: string, blob: Blob): Uint8Array {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
  } catch {
    throw new Error(`${quote(path)} cannot be read. It may have been moved or changed: add it again.`);
  }
}

/** macOS writes names in UTF-8 without saying so. */
function filenameDecoder(name: Uint8Array): string {
  const text = strFromU8(name);
  return text.includes('\uFFFD') ? strFromU8(name, true) : text;
}

function unzip(path: string, zip: Uint8Array): UnpackedFile[] {
  const extract = (filter: (entry: UnzipFileInfo) => boolean) => {
    try {
      return unzipSync(zip, { filter, filenameDecoder });
    } catch {
      throw new Error(`${quote(path)} cannot be unpacked. It is damaged, encrypted, or compressed in an unusual way.`);
    }
  };
  const sizes = new Map<string, number>();
  extract(({ name, size, originalSize }) => {
    if (!name.endsWith('/') && !UNSEARCHED_FOLDER.test(name)) sizes.set(name, Math.max(size, originalSize));
    return false;
  });
  const isCandidate = (name: string) => sizes.has(name) && formatNamed(name) !== undefined;
  const total = [...sizes].reduce((sum, [name, size]) => sum + (isCandidate(name) ? size : 0), 0);
  assertWithinLimit(`The content of ${quote(path)}`, total);
  const candidates = extract(({ name }) => isCandidate(name));
  return [...sizes].map(([name, size]) => ({
    // Some Windows tools write backslashes. Starting from a root keeps `..` from leading out of the package.
    path: normalizePath(`/${name.replaceAll('\\', '/').replace(/^\/+/, '')}`).slice(1),
    content: readOnce(name, size, () => {
      const extracted = isCandidate(name) ? candidates : extract((entry) => entry.name === name);
      return extracted[name] ?? new Uint8Array();
    }),
    isLoose: false,
  }));
}

export function unpack(picked: readonly PickedFile[]): UnpackedFile[] {
  const isZip = ({ path }: PickedFile) => path === fileName(path) && /\.zip$/i.test(path);
  const hasSeveralZips = picked.filter(isZip).length > 1;
  return picked.flatMap((file): UnpackedFile[] => {
    const { path, content: blob } = file;
    const content = readOnce(path, blob.size, () => bytesOf(path, blob));
    if (!isZip(file)) return UNSEARCHED_FOLDER.test(path) ? [] : [{ path, content, isLoose: path === fileName(path) }];
    // Two zips may hold files of the same name, so each then becomes a folder.
    const folder = hasSeveralZips ? `${path.slice(0, -'.zip'.length)}/` : '';
    return unzip(path, content.read()).map((entry) => ({ ...entry, path: folder + entry.path }));
  });
}
