import { decode, type Decoded } from '../document/decode.ts';
import { readDecoded } from '../document/read.ts';
import type { SourceDocument, Unreadable } from '../document/source-document.ts';
import { messageOf } from '../text/error-message.ts';
import type { Resolution } from '../profile/resolution.ts';
import { resolveProfile } from '../profile/resolve.ts';
import { isObject, type JsonObject } from '../text/json.ts';
import { buildTree } from '../tree/build-tree.ts';
import type { Tree } from '../tree/node.ts';
import type { Host } from './host.ts';

interface Origin {
  readonly host?: Host;
  /** The document whose back matter embeds this one. */
  readonly container?: LoadedDocument;
}

/** A document that was read, and where from. */
export class LoadedDocument {
  readonly path: string;
  /** The same for every path to the file. */
  readonly identity: string;
  readonly source: SourceDocument;
  readonly #origin: Origin;
  #tree: Tree | undefined;
  #resolved: { readonly catalogs: readonly JsonObject[]; readonly resolution: Resolution } | undefined;

  constructor(path: string, identity: string, source: SourceDocument, origin: Origin = {}) {
    this.path = path;
    this.identity = identity;
    this.source = source;
    this.#origin = origin;
  }

  get tree(): Tree {
    return (this.#tree ??= buildTree(this.source.value, this.source.model, this.source.release));
  }

  /** This document or, if it is embedded in another, the one that has a file. */
  get outermost(): LoadedDocument {
    return this.#origin.container?.outermost ?? this;
  }

  /** A received document can import any path, so no report quotes a file that is not the user's own. */
  get isOutsideProject(): boolean {
    return this.#origin.host?.isOutsideProject?.(this.outermost.path) ?? false;
  }

  /** Resolves a profile. The last result is kept, so that an editor resolves again only when a catalog changes. */
  resolvedAgainst(catalogs: readonly JsonObject[]): Resolution {
    if (!this.#resolved?.catalogs.every((catalog, at) => catalog === catalogs[at])) {
      const profile = this.tree.root?.value;
      this.#resolved = { catalogs, resolution: resolveProfile(isObject(profile) ? profile : {}, catalogs) };
    }
    return this.#resolved.resolution;
  }
}

export type Opened =
  | { readonly status: 'loaded'; readonly document: LoadedDocument }
  | { readonly status: 'unreadable'; readonly unreadable: Unreadable; readonly isOutsideProject?: boolean }
  | { readonly status: 'refused'; readonly reason: string }
  | { readonly status: 'absent' };

/** Reads each file once. An editor keeps one store for as long as it runs, and calls `forget` when a file changes. */
export class DocumentStore {
  readonly #host: Host | undefined;
  readonly #oscalVersion: string | undefined;
  #opened = new Map<string, Opened>();
  /** What stands in for some files, by identity. */
  #replaced = new Map<string, Opened>();

  constructor(host: Host | undefined, oscalVersion: string | undefined) {
    this.#host = host;
    this.#oscalVersion = oscalVersion;
  }

  identify(path: string): string {
    return this.#host?.identify?.(path) ?? path;
  }

  /** `read` stands in for the host, for an input that the host would refuse as an import. */
  open(path: string, read = () => this.#host?.read(path)): Opened {
    const identity = this.identify(path);
    const known = this.#replaced.get(identity) ?? this.#opened.get(identity);
    if (known) {
      // A map keeps its keys in the order in which they were set, which is thus the order of use.
      if (!this.#replaced.has(identity) && this.#opened.delete(identity)) this.#opened.set(identity, known);
      return known;
    }
    let decoded;
    try {
      decoded = decodeResultOf(read);
    } catch (error) {
      return { status: 'refused', reason: messageOf(error) };
    }
    if (decoded === undefined) return { status: 'absent' };
    const opened = this.#load(decoded, path, identity);
    this.#opened.set(identity, opened);
    return opened;
  }

  /** A store that has these documents in place of their files, and shares all else with this one. */
  withDocuments(documents: ReadonlyMap<string, LoadedDocument>): DocumentStore {
    const store = new DocumentStore(this.#host, this.#oscalVersion);
    store.#opened = this.#opened;
    store.#replaced = new Map(this.#replaced);
    for (const [path, document] of documents) store.#replaced.set(this.identify(path), { status: 'loaded', document });
    return store;
  }

  /** Reads content that is not in a file, or not yet, without keeping it. */
  parse(content: string | Uint8Array, path: string, identity = this.identify(path)): Opened {
    return this.#load(decode(content), path, identity);
  }

  /** Reads a document that another holds in the back-matter resource with this UUID. */
  parseEmbedded(content: Uint8Array, container: LoadedDocument, uuid: string): Opened {
    const [path, identity] = [`${container.path}#${uuid}`, `${container.identity}#${uuid}`];
    return this.#load(decode(content), path, identity, container);
  }

  #load(decoded: Decoded, path: string, identity: string, container?: LoadedDocument): Opened {
    const result = readDecoded(decoded, { name: path, oscalVersion: this.#oscalVersion });
    if ('unreadable' in result) {
      const isOutsideProject = container?.isOutsideProject ?? this.#host?.isOutsideProject?.(path);
      return { status: 'unreadable', unreadable: result.unreadable, isOutsideProject };
    }
    return {
      status: 'loaded',
      document: new LoadedDocument(path, identity, result.document, { host: this.#host, container }),
    };
  }

  /** Undefined where the host will not say. */
  exists(path: string): boolean | undefined {
    try {
      return this.#host && (this.#host.exists?.(path) ?? this.#host.read(path) !== undefined);
    } catch {
      return undefined;
    }
  }

  /** The files to forget so that no more than `limit` characters of text are kept. */
  leastRecentlyUsed(limit: number): string[] {
    const unneeded: string[] = [];
    let kept = 0;
    for (const [identity, opened] of [...this.#opened].reverse()) {
      kept += opened.status === 'loaded' ? opened.document.source.text.length : 0;
      if (kept > limit) unneeded.push(identity);
    }
    return unneeded;
  }

  forget(path: string): void {
    this.#opened.delete(this.identify(path));
  }
}

/** A function of its own, so that nothing refers to the bytes once it returns. */
function decodeResultOf(read: () => string | Uint8Array | undefined): Decoded | undefined {
  const content = read();
  return content === undefined ? undefined : decode(content);
}
