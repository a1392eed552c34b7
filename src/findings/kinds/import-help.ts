// How to supply an import that is missing, and how to confirm one that was guessed.
import { fileName, pathOfHref, workspacePath } from '../../imports/paths.ts';
import { DEFAULT_FETCH_FOLDER } from '../../imports/urls.ts';
import { quote } from '../../text/quote.ts';

export interface Whereabouts {
  readonly href: string;
  /** The document under test. */
  readonly document: string;
  /** The web address that the import gives, if any. */
  readonly url?: string;
  /** Where the file was looked for, if the import gives a path. */
  readonly path?: string;
  /** The href names a resource that has no `rlink`. */
  readonly lacksLink?: boolean;
}

const PATH_LENGTH = 200;
/** Help that is to be copied is never cut, short of a length that no server takes. */
export const WHOLE = 8000;

export const quotePath = (path: string): string => quote(path, PATH_LENGTH);

/** A path as one argument that a shell leaves alone. */
export function asArgument(path: string): string {
  const operand = path.startsWith('-') ? `./${path}` : path;
  return /^[\w./:@+,=-]+$/.test(operand) ? operand : `'${operand.replaceAll("'", String.raw`'\''`)}'`;
}

export function howToSupply({ href, document, url, path, lacksLink }: Whereabouts, noun: string): string {
  const name = fileName(pathOfHref(href));
  const supply = name ? `pass a file named ${quotePath(name)} (in any format) with --resolve` : undefined;
  const inWorkspace = workspacePath(href);
  if (url !== undefined) return supply ? `${howToFetch(document, url)}; or ${supply}` : howToFetch(document, url);
  if (!supply) return `point ${lacksLink ? 'an `rlink` of that resource' : 'the href'} at the ${noun}'s file`;
  if (inWorkspace !== undefined)
    return `put it at ${quotePath(inWorkspace)} from the top of the trestle workspace, or ${supply}`;
  return path === undefined ? `get a copy, and ${supply}` : `put it at ${quotePath(path)}, or ${supply}`;
}

function howToFetch(document: string, url: string): string {
  const { protocol, host } = new URL(url);
  const operand = document === '<stdin>' ? '-' : asArgument(document);
  const command = `oscal-validate fetch ${operand} --into ${DEFAULT_FETCH_FOLDER}`;
  const insecure = protocol === 'http:' ? ` (which takes plain http only with --allow-host ${quote(host)})` : '';
  return `run ${quote(command, WHOLE)} to download ${quote(url, WHOLE)}${insecure}, then add --resolve ${DEFAULT_FETCH_FOLDER}`;
}
