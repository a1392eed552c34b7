// Finds the OSCAL documents of the workspace, for the requests that reach beyond the open ones.
import { decode } from '../document/decode.ts';
import { suggestsOscal } from '../document/recognise.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { discover } from '../node/discover.ts';
import { FileHost } from '../node/file-host.ts';
import { identityOf } from './disk.ts';
import { shortPath } from './uris.ts';
import type { Workspace } from './workspace.ts';

export interface SearchResult {
  readonly documents: readonly LoadedDocument[];
  /** The paths of the files that are meant as OSCAL but cannot be read. */
  readonly unreadable: readonly string[];
}

/** A document embedded in a resource has no file to open or edit. */
export function hasFile(document: LoadedDocument): boolean {
  return document.outermost === document;
}

/** The open documents and the workspace's files. Given an id, only those whose text may hold it are parsed. */
export async function searchWorkspace(workspace: Workspace, id?: string): Promise<SearchResult> {
  // The session's host would watch every path that it is asked about.
  const disk = new FileHost();
  disk.project = { contains: (path) => workspace.isInFolders(path) };
  const { inputs } = await discover(workspace.folders.map(shortPath), disk, { staysInProject: true });
  const mayHoldId = textFilter(id);
  const documents: LoadedDocument[] = [];
  const unreadable: string[] = [];

  for (const buffer of workspace.buffers) {
    if (!mayHoldId(buffer.document.getText())) continue;
    const { loaded, isOscal } = workspace.analyse(buffer);
    if (loaded) documents.push(loaded);
    else if (isOscal) unreadable.push(buffer.path);
  }
  const open = new Set(workspace.buffers.map(({ identity }) => identity));
  for (const { path } of inputs) {
    const text = open.has(identityOf(path)) ? undefined : textOf(disk, path);
    if (text === undefined || !mayHoldId(text) || !(text.includes('oscal') || suggestsOscal(text))) continue;
    const opened = workspace.validator.store.open(path);
    if (opened.status === 'loaded') documents.push(opened.document);
    else if (opened.status !== 'unreadable' || opened.unreadable.reason !== 'foreign') unreadable.push(path);
  }
  return { documents, unreadable };
}

/** An id with other characters than these may be written with escapes, so any text may hold it. */
function textFilter(id: string | undefined): (text: string) => boolean {
  if (id === undefined || !/^[\w.-]+$/.test(id)) return () => true;
  const pattern = new RegExp(id.replaceAll('.', '\\.'), 'i');
  return (text) => pattern.test(text);
}

function textOf(disk: FileHost, path: string): string | undefined {
  try {
    const bytes = disk.read(path);
    return bytes && decode(bytes).text;
  } catch {
    // Nothing says that a file which is too large, or forbidden, is OSCAL.
    return undefined;
  }
}
