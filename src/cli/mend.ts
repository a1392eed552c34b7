// What the commands that edit documents share: they read their inputs, and then show a diff, write in place or copy.
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { type EditedFile, editedFile, isChanged } from '../edit/edited-file.ts';
import { encodeLike } from '../edit/encode.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import { isFatal } from '../findings/report.ts';
import { STANDARD_INPUT } from '../node/discover.ts';
import { causeOf, UsageError } from '../node/errors.ts';
import { portablePath } from '../node/file-host.ts';
import { validateForEditing } from '../node/mend-inputs.ts';
import { assertMayWrite, assertNamedAlike, writeOutput } from '../node/output.ts';
import { nameOf, openInput, openSession, protectImports, type Session } from '../node/session.ts';
import { writeInPlace } from '../node/write-in-place.ts';
import { counted, printable } from '../text/quote.ts';
import type { Values } from './command.ts';
import { showFindings } from './document-output.ts';
import { type SESSION_FLAGS, sessionOptions } from './session-flags.ts';
import { tuneForSize } from './tuning.ts';

export const WRITE_FLAGS = {
  write: { help: 'Change the files in place: all of them, or none' },
  out: { value: 'PATH', help: 'Write a copy instead: a file for one file, a folder for several' },
} as const;

type EditFlags = Values<typeof WRITE_FLAGS & typeof SESSION_FLAGS>;

export interface Saved {
  readonly written: readonly string[];
  /** Says what was written or, where nothing was asked for, how to ask. Empty if there is nothing to say. */
  readonly sentence: string;
}

/** The validated inputs of one command, and where their edits go. */
export class EditRun {
  readonly session: Session;
  /** One for each input that is OSCAL. Those that could not be read have no `loaded`. */
  readonly results: readonly DocumentResult[];
  readonly #operands: readonly string[];
  readonly #flags: EditFlags;
  /** A pipe cannot be read a second time to learn its encoding. */
  readonly #openingBytes = new Map<string, Uint8Array>();

  static async open(operands: readonly string[], flags: EditFlags): Promise<EditRun> {
    if (flags.write && flags.out !== undefined) throw new UsageError('give --write or --out, not both');
    if (flags.write && operands.includes(STANDARD_INPUT))
      throw new UsageError('standard input cannot be changed in place; --out FILE writes a copy');
    return new EditRun(await openSession(operands, sessionOptions(flags)), operands, flags);
  }

  private constructor(session: Session, operands: readonly string[], flags: EditFlags) {
    this.session = session;
    this.#operands = operands;
    this.#flags = flags;
    session.host.beforeRead = tuneForSize;
    for (const input of session.inputs.filter(({ isNamed }) => isNamed))
      openInput(session, input, (bytes) =>
        this.#openingBytes.set(nameOf(input), Uint8Array.from(bytes.subarray(0, 3))),
      );
    this.results = validateForEditing(session);
    if (this.results.length === 0) throw new UsageError(`found no OSCAL document in ${operands.join(', ')}`);
  }

  /** Says on standard error why any input could not be read, and gives whether that is an error for any. */
  showUnreadable(): boolean {
    const unreadable = this.results.filter(({ loaded }) => !loaded);
    for (const result of unreadable) showFindings(result, () => true);
    return unreadable.some(({ findings }) => findings.some(isFatal));
  }

  /** Does what `--write` or `--out` asks, if either does. A copy also holds the inputs that `edited` leaves out. */
  save(edited: readonly EditedFile[]): Saved {
    const { write, out } = this.#flags;
    const changed = edited.filter(isChanged);
    if (out !== undefined) return this.#copy(changed, out);
    if (changed.length === 0) return { written: [], sentence: '' };
    if (!write)
      return { written: [], sentence: 'Nothing was written: --write changes the files, and --out PATH saves a copy.' };
    writeInPlace(changed);
    const written = changed.map(({ path }) => path);
    return {
      written,
      sentence: `Wrote ${written.length > 1 ? counted(written.length, 'file') : printable(written.join())}.`,
    };
  }

  #copy(changed: readonly EditedFile[], out: string): Saved {
    const byPath = new Map(changed.map((file) => [file.path, file]));
    const files = this.results.flatMap(({ document: { path }, loaded }) =>
      loaded ? [byPath.get(path) ?? editedFile(path, loaded, [])] : [],
    );
    const base = this.#copiedFolder(out);
    const copies = files.map((file) => ({
      file,
      path: base === undefined ? out : portablePath(join(out, relative(base, file.path))),
    }));
    for (const { loaded } of this.results) if (loaded) protectImports(this.session, loaded);
    for (const { file, path } of copies) {
      assertNamedAlike(path, file.path, file.format);
      assertMayWrite(path, this.session.host, file.model);
    }
    for (const { file, path } of copies) {
      if (base !== undefined) makeFolder(dirname(path));
      const bytes = encodeLike(this.#openingBytes.get(file.path) ?? readFileSync(file.path), file.text);
      writeOutput(path, bytes, this.session.host, file.model);
    }
    const what = base === undefined ? printable(out) : `${counted(copies.length, 'file')} to ${printable(out)}`;
    return {
      written: copies.map(({ path }) => path),
      sentence: `Wrote ${what}${changed.length > 0 ? '' : ', unchanged'}.`,
    };
  }

  /** The folder that `out` mirrors, so that relative imports hold in the copy. Undefined where `out` is one file. */
  #copiedFolder(out: string): string | undefined {
    const { inputs } = this.session;
    const isOneFile = inputs.length === 1 && inputs[0]?.isNamed;
    if (isOneFile && !isFolder(out) && !/[/\\]$/.test(out)) return undefined;
    if (this.#operands.includes(STANDARD_INPUT))
      throw new UsageError('standard input has no name, so it cannot be copied into a folder');
    const folders = [...this.#operands.filter(isFolder), ...inputs.map(({ path }) => dirname(path))];
    return folders.map((folder) => resolve(folder)).reduce(commonFolder);
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw new UsageError(`cannot make the folder ${path}: ${causeOf(error)}`);
  }
}

function commonFolder(a: string, b: string): string {
  const stepsUp = relative(a, b)
    .split(sep)
    .filter((step) => step === '..');
  return resolve(a, ...stepsUp);
}
