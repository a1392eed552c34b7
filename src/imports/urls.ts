import { workspacePath } from './paths.ts';

export const DEFAULT_FETCH_FOLDER = 'oscal-imports';

/** A downloaded document, as a lock file records it. */
export interface LockedCopy {
  readonly path: string;
  /** Where it came from after redirects, which is what its relative hrefs start from. */
  readonly baseUrl: string;
  /** Whether the file is there and has the recorded hash. */
  isIntact(): boolean;
}

/** The web address that an href spells, in the one form by which lock files know it. Undefined for any other href. */
export function webAddress(href: string, base?: string): string | undefined {
  const url = URL.canParse(href, base) ? new URL(href, base) : undefined;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') return undefined;
  url.hash = '';
  return url.href;
}

/** What an href means in a document that was downloaded from `baseUrl`. */
export function hrefFrom(baseUrl: string, href: string): string {
  const inWorkspace = workspacePath(href);
  // Trestle keeps each document two folders below the top of its workspace.
  return webAddress(inWorkspace === undefined ? href : `../../${inWorkspace}`, baseUrl) ?? href;
}
