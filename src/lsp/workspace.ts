import { TextDocument } from 'vscode-languageserver-textdocument';
import type { DocumentResult } from '../findings/document-result.ts';
import type { Validator } from '../validator/validator.ts';
import { formatNamed } from '../document/format-name.ts';
import type { Format } from '../document/source-document.ts';
import type { LoadedDocument, Opened } from '../imports/document-store.ts';
import type { Host } from '../imports/host.ts';
import { isWithin, realPath } from '../node/file-host.ts';
import type { Session } from '../node/session.ts';
import { SymbolScope } from '../symbols/scope.ts';
import { DiskWatch, identityOf } from './disk.ts';
import { TextView } from './text-view.ts';
import { pathOfBuffer, uriOfPath } from './uris.ts';

/** What validation last made of a buffer. */
export interface Analysis extends DocumentResult {
  readonly isOscal: boolean;
  readonly format?: Format;
}

/** A document that is open in the editor. */
export interface Buffer {
  readonly document: TextDocument;
  readonly path: string;
  readonly identity: string;
  /** Absent once the buffer, or anything that it imports, has changed. */
  analysis?: Analysis;
  /** The identities of the files that its validation looked for. */
  needs: ReadonlySet<string>;
  /** Its format when it could last be read as OSCAL. Absent if it never could since it was opened. */
  knownFormat?: Format;
}

/** The open buffers, laid over the disk, and one validator that keeps what they import. */
export class Workspace {
  /** The buffers whose diagnostics are out of date, the latest edit last. */
  readonly unpublished = new Set<Buffer>();
  /** The editor's workspace folders, as paths. */
  folders: readonly string[] = [];
  readonly #buffers = new Map<string, Buffer>();
  readonly #disk = new DiskWatch();
  #session: Session;
  #looked = new Set<string>();

  constructor(session: Session) {
    this.#session = this.#overlay(session);
  }

  get validator(): Validator {
    return this.#session.validator;
  }

  /** Where the paths of settings, and the imports of a buffer with no file, start from. */
  get folder(): string {
    return this.folders[0] ?? '.';
  }

  get buffers(): Buffer[] {
    return [...this.#buffers.values()];
  }

  use(session: Session): void {
    if (session !== this.#session) this.#session = this.#overlay(session);
    for (const buffer of this.#buffers.values()) this.#expire(buffer);
  }

  bufferAt(uri: string): Buffer | undefined {
    return this.#buffers.get(uri);
  }

  /** An open file goes by the editor's own spelling of its URI. */
  uriOf(path: string): string {
    return this.#bufferOf(identityOf(path))?.document.uri ?? uriOfPath(path);
  }

  viewOf(document: LoadedDocument): TextView {
    const buffer =
      this.buffers.find(({ analysis }) => analysis?.loaded === document) ?? this.#bufferOf(document.identity);
    return new TextView(buffer?.document ?? TextDocument.create(uriOfPath(document.path), '', 0, document.source.text));
  }

  /** Takes a real path. */
  isInFolders(path: string): boolean {
    return this.folders.some((folder) => isWithin(realPath(folder), path));
  }

  /** Whether a file is open or lies in a workspace folder, and is not a download that a lock file pins. */
  mayEdit(path: string): boolean {
    const identity = identityOf(path);
    const isLocked = [...this.#session.lockedCopies.values()].some((copy) => identityOf(copy.path) === identity);
    return !isLocked && (this.#bufferOf(identity) !== undefined || this.isInFolders(identity));
  }

  scopeOf(document: LoadedDocument): SymbolScope {
    return new SymbolScope(document, this.validator.graph);
  }

  /** For a buffer that was opened or edited. */
  update(document: TextDocument): void {
    let buffer = this.#buffers.get(document.uri);
    if (buffer?.document !== document) {
      if (buffer) this.unpublished.delete(buffer);
      const path = pathOfBuffer(document.uri, document.languageId, this.folder);
      buffer = { document, path, identity: identityOf(path), needs: new Set() };
      this.#buffers.set(document.uri, buffer);
    }
    this.#changed([buffer.identity]);
    this.unpublished.delete(buffer);
    this.#expire(buffer);
  }

  close(uri: string): void {
    const buffer = this.#buffers.get(uri);
    if (!buffer) return;
    this.#buffers.delete(uri);
    this.unpublished.delete(buffer);
    this.#changed([buffer.identity]);
    this.forgetUnneeded();
  }

  /** Lets go of the files that no open buffer imports, such as those that a search of the workspace has read. */
  forgetUnneeded(): void {
    const needed = new Set(this.buffers.flatMap(({ needs }) => [...needs]));
    this.#changed(this.#disk.take((identity) => !needed.has(identity)));
  }

  /** Notices files that were written, created or deleted. An open buffer counts, whatever its file does. */
  checkDisk(): void {
    this.#changed(this.#disk.takeChanged().filter((identity) => !this.#bufferOf(identity)));
  }

  analyse(buffer: Buffer): Analysis {
    this.checkDisk();
    if (buffer.analysis) return buffer.analysis;
    const { validator } = this;
    // A new import graph looks for every import again, which shows what this buffer needs. Nothing is read twice.
    validator.refresh([]);
    this.#looked = new Set();
    let isOscal = true;
    let format: Format | undefined;
    const result = validator.validate(buffer.path, () => {
      const opened = validator.store.parse(buffer.document.getText(), buffer.path, buffer.identity);
      isOscal = isMeantAsOscal(opened, buffer);
      if (opened.status === 'unreadable') format = opened.unreadable.format;
      return opened;
    });
    const { findings, loaded } = result;
    if (loaded) [buffer.needs, buffer.knownFormat] = [this.#looked, loaded.source.format];
    this.#looked = new Set();
    return (buffer.analysis = {
      ...result,
      isOscal,
      format: loaded?.source.format ?? format,
      findings: isOscal ? findings : [],
    });
  }

  /** Validates a file or buffer as the command would: it is then the very document that others import. */
  validateAsInput(path: string): DocumentResult {
    const { validator } = this;
    const buffer = this.#bufferOf(identityOf(path));
    return validator.validate(path, () => validator.store.open(path, buffer && (() => buffer.document.getText())));
  }

  /** Undefined for a buffer that is not meant as OSCAL. One that is being typed need not parse. */
  oscalFormatOf(buffer: Buffer): Format | undefined {
    // Validation would only delay a completion, once it is known what the buffer is.
    if (buffer.knownFormat && !buffer.analysis) return buffer.knownFormat;
    const { isOscal, format } = this.analyse(buffer);
    return isOscal ? format : undefined;
  }

  #bufferOf(identity: string): Buffer | undefined {
    return this.buffers.findLast((buffer) => buffer.identity === identity);
  }

  #expire(buffer: Buffer): void {
    buffer.analysis = undefined;
    this.unpublished.add(buffer);
  }

  #changed(identities: readonly string[]): void {
    if (identities.length === 0) return;
    this.validator.refresh(identities);
    for (const buffer of this.#buffers.values()) {
      if (identities.some((identity) => buffer.needs.has(identity))) this.#expire(buffer);
    }
  }

  /** Makes the session's host prefer open buffers to files, and note every path that it is asked about. */
  #overlay(session: Session): Session {
    const { host } = session;
    const disk = { read: host.read.bind(host), exists: host.exists.bind(host) };
    const look = (path: string): string => {
      const identity = this.#disk.note(path);
      this.#looked.add(identity);
      return identity;
    };
    const open = (path: string) => (host.isInsideRoot(path) ? this.#bufferOf(look(path)) : undefined);
    Object.assign(host, {
      identify: look,
      read: (path) => open(path)?.document.getText() ?? disk.read(path),
      exists: (path) => open(path) !== undefined || disk.exists(path),
    } satisfies Host);
    return session;
  }
}

function isMeantAsOscal(opened: Opened, { path, document, knownFormat }: Buffer): boolean {
  if (opened.status !== 'unreadable') return true;
  const wasOscal = knownFormat !== undefined;
  const { reason, span } = opened.unreadable;
  // A fault past the start is one of syntax: the text has been broken, not replaced by something else.
  if (reason === 'foreign') return wasOscal && span.start > 0;
  // Prose or code may quote OSCAL, so only a file of one of its formats can be a broken document.
  return wasOscal || formatNamed(path) !== undefined || /json|yaml|xml|oscal/i.test(document.languageId);
}
