import { existsSync } from 'node:fs';
import { formatNamed } from '../document/format-name.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { type Import, wantedHref } from '../imports/import-graph.ts';
import { pathOfHref } from '../imports/paths.ts';
import { webAddress } from '../imports/urls.ts';
import { UsageError } from '../node/errors.ts';
import { kindOf } from '../node/project.ts';
import { nameOf, openInput, openSession, type Session, type SessionOptions } from '../node/session.ts';
import type { FetchedFile, FetchReport } from '../report/fetch.ts';
import { compareText } from '../text/quote.ts';
import { reasonToSkip, unreadableFinding } from '../validator/unreadable.ts';
import { CopiesFolder, lockFileIn } from './copies-folder.ts';
import { CopyFetcher } from './copy-fetcher.ts';
import { Downloader, type DownloaderOptions } from './downloader.ts';

export interface FetchOptions extends DownloaderOptions, Pick<SessionOptions, 'resolve' | 'config'> {
  readonly into: string;
  /** Downloads again what is already locked, and takes what has changed. */
  readonly update?: boolean;
  readonly onStart?: (url: string) => void;
}

const AT_ONCE = 4;

/** Downloads every import that the documents at `paths` cite by URL, then whatever those import, and so on. */
export async function fetchImports(paths: readonly string[], options: FetchOptions): Promise<FetchReport> {
  const { into, config, resolve = [] } = options;
  if (into === '' || kindOf(into) === 'file')
    throw new UsageError(`--into needs a folder, and ${into || '""'} is none`);
  const lockFile = lockFileIn(into);
  const session = await openSession(paths, {
    config,
    resolve: existsSync(lockFile) ? [lockFile, ...resolve] : resolve,
  });
  const { inputs, unreadable } = readInputs(session);
  const folder = new CopiesFolder(into, session.host);
  const downloader = new Downloader(options);
  const fetcher = new CopyFetcher(session, folder, downloader, options);
  try {
    const failures = await fetchChains(session, inputs, fetcher);
    const imports = importsUnder(inputs, session);
    const files = [...fetcher.outcomes].flatMap(([url, file]) =>
      file.outcome !== 'failed' || failures.has(url) ? file : [],
    );
    const notByUrl = imports.filter((each) => each.found.status !== 'loaded' && urlsOf(each).length === 0);
    return {
      folder: folder.path,
      files: [...files, ...alreadyThere(imports, folder, fetcher.outcomes)].sort((a, b) => compareText(a.url, b.url)),
      notByUrl: notByUrl.map((each) => ({ path: each.from.path, href: wantedHref(each) })),
      unreadable,
    };
  } finally {
    await downloader.close();
  }
}

function readInputs(session: Session): Pick<FetchReport, 'unreadable'> & { inputs: LoadedDocument[] } {
  const inputs: LoadedDocument[] = [];
  const unreadable: { path: string; problem: string }[] = [];
  for (const input of session.inputs) {
    const opened = openInput(session, input);
    const path = nameOf(input);
    if (opened.status === 'loaded') inputs.push(opened.document);
    else if (input.isNamed || reasonToSkip(opened) === undefined)
      unreadable.push({ path, problem: unreadableFinding(path, opened).message });
  }
  if (inputs.length + unreadable.length === 0)
    throw new UsageError('nothing to fetch for: no OSCAL document was found');
  return { inputs, unreadable };
}

/** Each round fetches what the graph lacks, which shows the next level. Gives the URLs of imports that stay unmet. */
async function fetchChains(session: Session, inputs: readonly LoadedDocument[], fetcher: CopyFetcher) {
  const failures = new Set<string>();
  const handled = new Set<string>();
  const isLacking = (url: string) => !session.lockedCopies.get(url)?.isIntact();
  for (;;) {
    const unmet = importsUnder(inputs, session).filter(({ found }) => found.status !== 'loaded');
    // By what is lacking, so that the other links get their turn if the first gave a document of the wrong model.
    const lacking = unmet.map((each) => urlsOf(each).filter(isLacking));
    const links = new Map(lacking.map((urls) => [urls.join(' '), urls]));
    const waiting = [...links].filter(([key]) => !handled.has(key)).map(([, urls]) => urls);
    if (waiting.length === 0) return failures;
    for (const key of links.keys()) handled.add(key);
    const queue = waiting.values();
    const work = async (): Promise<void> => {
      for (const urls of queue) for (const url of await fetcher.fetchOneOf(urls)) failures.add(url);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    session.validator.refresh([]);
  }
}

function importsUnder(inputs: readonly LoadedDocument[], { validator: { graph } }: Session): Import[] {
  const documents = new Set(inputs.flatMap((input) => [input, ...graph.importedBy(input)]));
  return [...documents].flatMap((document) => graph.importsOf(document));
}

/** JSON comes first, as it is the quickest to read, and what may be a PDF or a page comes last. */
function urlsOf({ links }: Import): string[] {
  const rank = (url: string) => ['json', 'yaml', 'xml', undefined].indexOf(formatNamed(pathOfHref(url)));
  return links.flatMap((link) => webAddress(link) ?? []).sort((a, b) => rank(a) - rank(b));
}

function alreadyThere(imports: readonly Import[], folder: CopiesFolder, tried: ReadonlyMap<string, FetchedFile>) {
  const urls = new Set(imports.flatMap(urlsOf).filter((url) => !tried.has(url)));
  return [...urls].flatMap((url): FetchedFile[] => {
    const entry = folder.entries.get(url);
    return entry ? [{ outcome: 'locked', ...entry }] : [];
  });
}
