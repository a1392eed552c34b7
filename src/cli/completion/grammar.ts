import { CODES } from '../../findings/codes.ts';
import { MODEL_NAMES, RELEASES } from '../../model/release.ts';
import type { CommandSpec, Flag } from '../command.ts';

/** What a shell may offer in one place. */
export type Offer = 'files' | 'folders' | readonly string[];

interface Option {
  readonly name: string;
  readonly help: string;
  /** Absent for a switch. */
  readonly offer?: Offer;
}

export interface Syntax {
  readonly options: readonly Option[];
  readonly operands: Offer;
}

export interface Grammar {
  readonly bare: Syntax;
  readonly commands: readonly (Syntax & { readonly name: string; readonly summary: string })[];
}

/** Goes by what the help calls the value. */
function offerFor(placeholder: string): Offer {
  if (/\bCODE\b/.test(placeholder)) return Object.keys(CODES);
  if (placeholder.endsWith(' MODEL')) return MODEL_NAMES;
  if (/\bDIR\b/.test(placeholder)) return 'folders';
  if (/\b(?:FILE|PATH|PROFILE|BEFORE|OLD)\b/.test(placeholder)) return 'files';
  return /[a-z]+(?:\|[a-z]+)+/.exec(placeholder)?.[0].split('|') ?? [];
}

function optionOf(name: string, { help, value, choices }: Flag): Option {
  if (name === 'oscal-version') return { name, help, offer: RELEASES.map(({ version }) => version) };
  return { name, help, offer: choices ?? (value === undefined ? undefined : offerFor(value)) };
}

export function syntaxOf({ usage, flags }: CommandSpec): Syntax {
  const options = Object.entries({ ...flags, help: { help: 'Show the help' } }).map((entry) => optionOf(...entry));
  return { options, operands: offerFor(usage) };
}
