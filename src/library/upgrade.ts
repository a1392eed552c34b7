import type { Cause, Finding, Report } from '../findings/finding.ts';
import { type UpgradedDocument, upgradePackage } from '../fixes/upgrade/upgrade-package.ts';
import { releaseFor, releaseNamed } from '../model/release.ts';
import { openInMemory } from './documents-in-memory.ts';
import type { DocumentInMemory, EditedDocument, FixOptions } from './fix.ts';

export type { UpgradedDocument };

export interface UpgradeResult {
  /** What became of each document. */
  readonly documents: readonly UpgradedDocument[];
  /** The documents that changed. */
  readonly files: readonly EditedDocument[];
  /** The errors that kept a document from moving, and their causes. */
  readonly needs: readonly Finding[];
  readonly causes: readonly Cause[];
  /** On all the documents, as they are afterwards. */
  readonly report: Report;
}

/** Moves documents to `options.oscalVersion`, by default the newest release. Throws a RangeError for a wrong option. */
export function upgrade(
  documents: readonly DocumentInMemory[],
  { oscalVersion, ...options }: FixOptions = {},
): UpgradeResult {
  const target = oscalVersion === undefined ? releaseFor('catalog', undefined) : releaseNamed(oscalVersion);
  if (!target) throw new RangeError(`${oscalVersion} is not an OSCAL release that this tool holds`);
  const { validator, results, asGiven } = openInMemory(documents, options);
  const { files, after, to: _, ...outcome } = upgradePackage(validator, results, target, options);
  return { ...outcome, files: files.map(asGiven), report: after };
}
