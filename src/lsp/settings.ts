import { resolve } from 'node:path';
import { problemWithNamespace } from '../fixes/namespaces.ts';
import { UsageError } from '../node/errors.ts';
import type { SessionOptions } from '../node/session.ts';
import { isObject } from '../text/json.ts';
import { quote } from '../text/quote.ts';
import { nearest } from '../text/suggest.ts';
import { shortPath } from './uris.ts';

export interface Settings extends SessionOptions {
  /** The most diagnostics shown for one document. */
  readonly maxDiagnostics?: number;
  /** The namespace that quick fixes give to the author's own prop and part names. */
  readonly ns?: string;
}

/** Lays an editor's `initializationOptions` over the flags. Lists add up, and paths start from `folder`. */
export function mergeSettings(flags: SessionOptions, given: unknown, folder: string): Settings {
  if (!isObject(given)) return flags;
  const wrong = (name: string, wanted: string) => new UsageError(`the setting ${quote(name)} must be ${wanted}`);
  const text = (name: string, value: unknown = given[name]): string | undefined => {
    if (value === undefined || value === null || value === '') return undefined;
    if (typeof value !== 'string') throw wrong(name, 'text');
    return value;
  };
  const path = (name: string, value: unknown = given[name]): string | undefined => {
    const written = text(name, value);
    return written && shortPath(resolve(folder, written));
  };
  const paths = (name: string) => [given[name]].flat().flatMap((each) => path(name, each) ?? []);

  const maxDiagnostics = given.maxDiagnostics ?? undefined;
  if (maxDiagnostics !== undefined && (typeof maxDiagnostics !== 'number' || maxDiagnostics < 1))
    throw wrong('maxDiagnostics', 'a positive number');
  const ns = text('ns');
  const problem = ns === undefined ? undefined : problemWithNamespace(ns);
  if (problem !== undefined) throw new UsageError(`in the setting \`ns\`, ${problem}`);
  const settings = {
    resolve: [...(flags.resolve ?? []), ...paths('resolve')],
    constraints: [...(flags.constraints ?? []), ...paths('constraints')],
    oscalVersion: text('oscalVersion') ?? flags.oscalVersion,
    root: path('root') ?? flags.root,
    config: path('config') ?? flags.config,
    now: text('now') ?? flags.now,
    maxDiagnostics,
    ns,
  };
  // Clients add options of their own, so only what looks like a slip for one of ours is refused.
  for (const name of Object.keys(given)) {
    const meant = Object.hasOwn(settings, name) ? undefined : nearest(name, Object.keys(settings));
    if (meant) throw wrong(name, `spelt ${quote(meant)}`);
  }
  return { ...flags, ...settings };
}
