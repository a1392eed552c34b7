// The command reads whatever its user names. An assistant's paths are not the user's, so each is held to the root.
import { readdirSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { formatNamed } from '../document/format-name.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import type { ImportGraph } from '../imports/import-graph.ts';
import { STANDARD_INPUT } from '../node/discover.ts';
import { causeOf, UsageError } from '../node/errors.ts';
import { FileHost, portablePath } from '../node/file-host.ts';
import { matchingFiles } from '../node/glob.ts';
import { openInput, openSession, type Session, type SessionOptions, validateInput } from '../node/session.ts';
import { quote } from '../text/quote.ts';

/** Reads everything afresh, so that no answer is stale. The root is the working directory. */
export async function openConfined(path: string, options: SessionOptions): Promise<Session> {
  const refuse = (reason: string) => new UsageError(`cannot read ${quote(path, 200)}: ${reason}`);
  if (path === STANDARD_INPUT) throw refuse('standard input carries the protocol, so give the path of a file');
  const host = new FileHost(options.root);
  if (!isReachable(host, resolve(path))) throw refuse('it is outside the root');
  const route = portablePath(relative('.', path)) || '.';
  const stats = statOf(route, refuse);

  if (!stats) {
    if (!/[*?[{]/.test(path)) throw refuse('there is no such file or folder');
    const matches = matchesInside(host, route);
    if (matches.length === 0) throw refuse('the pattern matches no file inside the root');
    const documents = matches.filter(formatNamed);
    const session = await openSession(documents, options);
    const inputs = session.inputs.map((input) => ({ ...input, isNamed: false }));
    return { ...session, inputs, skippedFiles: matches.filter((match) => !formatNamed(match)) };
  }
  if (!stats.isFile() && !stats.isDirectory()) throw refuse('it is not a regular file');
  const session = await openSession([route === STANDARD_INPUT ? `./${route}` : route], options);
  // Notes or code that quote OSCAL would pass for a broken document, whose lines a finding shows.
  const isUnfit = session.inputs.some(
    (input) => stats.isFile() && !formatNamed(route) && openInput(session, input).status !== 'loaded',
  );
  if (isUnfit) throw refuse('it is not an OSCAL document');
  return session;
}

/** One document, read but not validated, with the graph through which to follow its imports. */
export async function readConfined(
  path: string,
  options: SessionOptions,
): Promise<{ document: LoadedDocument; graph: ImportGraph }> {
  const session = await openConfined(path, options);
  const [input] = session.inputs;
  if (!input?.isNamed) throw new UsageError(`${quote(path, 200)} must be one file, not a folder or a pattern`);
  const opened = openInput(session, input);
  if (opened.status === 'loaded') return { document: opened.document, graph: session.validator.graph };
  throw new UsageError(`cannot read ${quote(path, 200)}: ${validateInput(session, input).findings[0]?.message}`);
}

/** Every folder on the way counts, so that no answer tells what exists behind a link that leaves the root. */
function isReachable(host: FileHost, path: string): boolean {
  let step = path;
  for (; host.isInsideRoot(step); step = dirname(step)) {
    if (host.identify(step) === host.identify('.')) return true;
  }
  return false;
}

function statOf(path: string, refuse: (reason: string) => Error) {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw refuse(causeOf(error));
  }
}

/** Lists no folder outside the root, whether `..`, braces or a link lead there. */
function matchesInside(host: FileHost, pattern: string): string[] {
  const list = (folder: string) =>
    isReachable(host, resolve(folder)) ? readdirSync(folder, { withFileTypes: true }) : [];
  return matchingFiles(pattern, list as unknown as typeof readdirSync).filter((match) => host.isInsideRoot(match));
}
