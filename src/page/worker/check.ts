// Validates a set of files as the command validates a folder.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { DocumentResult } from '../../findings/document-result.ts';
import type { Report } from '../../findings/finding.ts';
import { withFingerprints } from '../../findings/known.ts';
import type { LoadedDocument, Opened } from '../../imports/document-store.ts';
import type { Host } from '../../imports/host.ts';
import { fileName } from '../../imports/paths.ts';
import { validatorFor } from '../../library/options.ts';
import { compareText, quote } from '../../text/quote.ts';
import { notCheckedResult, reasonToSkip } from '../../validator/unreadable.ts';
import type { Validator } from '../../validator/validator.ts';
import type { Progress, Role } from '../messages.ts';
import { type FileSet, mayBeOscal } from './file-set.ts';
import { assertWithinLimit } from './unpack.ts';

export interface Checked {
  readonly set: FileSet;
  readonly validator: Validator;
  readonly results: readonly DocumentResult[];
  readonly report: Report;
}

/** The command's fingerprints, so that a link to a finding works in a report from either. */
const digestOf = (text: string) => bytesToHex(sha256(text)).slice(0, 32);

function validatorOver({ files, choices }: FileSet): Validator {
  const held = [...files.values()].sort((a, b) => compareText(a.path, b.path));
  const inRole = (role: Role) => held.filter((file) => file.role === role && mayBeOscal(file));
  const host: Host = { read: (path) => files.get(path)?.content.read(), exists: (path) => files.has(path) };
  return validatorFor({
    host,
    inputs: inRole('document').map(({ path }) => path),
    resolve: [...inRole('import'), ...inRole('document').filter((file) => file.isConfirmed)].map(({ path }) => path),
    givenFolders: [...new Set(held.flatMap(({ path }) => /^[^/]+(?=\/)/.exec(path) ?? []))],
    mappings: choices,
    constraints: inRole('constraints').map(({ path, content }) => ({ path, text: content.read() })),
  });
}

/** Undefined for a file that is not OSCAL. */
function resultFor(validator: Validator, path: string): DocumentResult | undefined {
  const opened = validator.store.open(path);
  const reason = reasonToSkip(opened);
  if (reason === undefined) return validator.validate(path, () => opened);
  return reason === 'not-oscal' ? undefined : notCheckedResult(path, reason);
}

export function check(set: FileSet, onProgress: (progress: Progress) => void): Checked {
  const files = [...set.files.values()].sort((a, b) => compareText(a.path, b.path));
  const size = files.filter(mayBeOscal).reduce((sum, { content }) => sum + content.size, 0);
  for (const { path, content } of files.filter(mayBeOscal)) assertWithinLimit(quote(path), content.size);
  assertWithinLimit('What you added', size);
  const validator = validatorOver(set);
  const inputs = files.filter(({ role }) => role === 'document');
  const results: DocumentResult[] = [];
  const skippedFiles: string[] = [];
  for (const [done, file] of inputs.entries()) {
    onProgress({ doing: `Checking ${fileName(file.path)}`, done, total: inputs.length });
    const result = mayBeOscal(file) && resultFor(validator, file.path);
    if (result) results.push(withFingerprints(result, digestOf));
    else skippedFiles.push(file.path);
  }
  const skipped = skippedFiles.length > 0 && { skipped: skippedFiles.length, skippedFiles };
  return { set, validator, results, report: { ...validator.report(results), ...skipped } };
}

/** Throws, with the reason, for a file that is not a readable OSCAL document. */
export function documentAt({ validator }: Checked, path: string): LoadedDocument {
  return loadedOrThrow(validator.store.open(path), path);
}

export function loadedOrThrow(opened: Opened, path: string): LoadedDocument {
  if (opened.status === 'loaded') return opened.document;
  if (opened.status !== 'unreadable')
    throw new Error(opened.status === 'refused' ? opened.reason : `There is no ${quote(path)}.`);
  const { reason, message } = opened.unreadable;
  throw new Error(
    reason === 'foreign'
      ? `${quote(path)} is not an OSCAL document. This page reads JSON, YAML or XML whose root is an OSCAL model, such as \`catalog\` or \`system-security-plan\`.`
      : `${quote(path)} cannot be read: ${message}.`,
  );
}
