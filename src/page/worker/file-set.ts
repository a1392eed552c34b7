// The files that the page holds. A set never changes, so a step that fails or is undone just keeps the one before.
import { decode } from '../../document/decode.ts';
import { formatNamed, withoutExtension } from '../../document/format-name.ts';
import { readDocument } from '../../document/read.ts';
import type { ImportReport, Report } from '../../findings/finding.ts';
import { fileName, pathOfHref } from '../../imports/paths.ts';
import type { Role } from '../messages.ts';
import type { Content, UnpackedFile } from './unpack.ts';

export interface HeldFile extends UnpackedFile {
  readonly role: Role;
  /** The person has said that it is the file that imports of its name mean. */
  readonly isConfirmed?: boolean;
  readonly isMended?: boolean;
}

/** A version of a document that is kept only to be compared. */
export interface OtherVersion {
  readonly path: string;
  readonly origin: 'before it was replaced' | 'before the fixes' | 'chosen to compare';
  readonly content: Content;
}

export interface FileSet {
  readonly files: ReadonlyMap<string, HeldFile>;
  /** The file that the person chose for an import, by the import's href. */
  readonly choices: Readonly<Record<string, string>>;
  readonly otherVersions: readonly OtherVersion[];
}

export const NO_FILES: FileSet = { files: new Map(), choices: {}, otherVersions: [] };

const CONSTRAINT_ROOT = /(?:^\s*"?|[<{]\s*"?|<\w+:)metaschema-(?:meta-)?constraints["\s>:]/im;
const START_OF_FILE = 8192;

/** As for the command, a file in a folder is a candidate only by its extension. */
export function mayBeOscal({ path, isLoose }: UnpackedFile): boolean {
  return isLoose || formatNamed(path) !== undefined;
}

/** Adds files, or replaces those of the same path. A replaced document is kept as another version. */
export function withFiles(set: FileSet, files: readonly HeldFile[]): FileSet {
  const replaced = files.flatMap(({ path, content, isMended }): OtherVersion[] => {
    const old = set.files.get(path);
    if (!old || old.content === content || (old.isMended && isMended) || !mayBeOscal(old)) return [];
    return [{ path, content: old.content, origin: isMended ? 'before the fixes' : 'before it was replaced' }];
  });
  const added = files.map((file) => [file.path, file] as const);
  return withVersions({ ...set, files: new Map([...set.files, ...added]) }, replaced);
}

export function withVersions(set: FileSet, versions: readonly OtherVersion[]): FileSet {
  const byKey = new Map([...set.otherVersions, ...versions].map((version) => [nameOfVersion(version), version]));
  return { ...set, otherVersions: [...byKey.values()] };
}

export function nameOfVersion({ path, origin }: OtherVersion): string {
  return `${path} (${origin})`;
}

export function withoutFile(set: FileSet, path: string): FileSet {
  const choices = Object.entries(set.choices).filter(([, chosen]) => chosen !== path);
  return {
    ...set,
    files: new Map([...set.files].filter(([each]) => each !== path)),
    choices: Object.fromEntries(choices),
  };
}

/** A path that none of the files has, for a file that must not replace its namesake. */
export function unusedPath(files: FileSet['files'], path: string): string {
  let unused = path;
  for (let copy = 2; files.has(unused); copy++) unused = `copy ${copy}/${path}`;
  return unused;
}

function isConstraintFile({ path, isLoose, content }: UnpackedFile): boolean {
  const namesRoot = isLoose && CONSTRAINT_ROOT.test(decode(content.read().subarray(0, START_OF_FILE)).text);
  return namesRoot && 'unreadable' in readDocument(content.read(), { name: path });
}

const stemOf = (path: string) => withoutExtension(fileName(path));

function stemsAwaited(imports: readonly ImportReport[]): string[] {
  return imports.flatMap((each) =>
    ['missing', 'guessed', 'ambiguous'].includes(each.status)
      ? stemOf(pathOfHref(each.href))
      : stemsAwaited(each.imports),
  );
}

/** A single file comes without its folder, so it is taken for a newer copy of the only file that has its name. */
function pathInSet({ path, isLoose }: UnpackedFile, set: FileSet): string {
  if (!isLoose || set.files.has(path)) return path;
  const [only, other] = [...set.files.keys()].filter((held) => fileName(held) === path);
  return only !== undefined && other === undefined ? only : path;
}

/**
 * Decides what dropped files are for. A drop that holds a file which the `report` is waiting for supplies imports, all
 * of it, since that file may import the others. A newer copy keeps the role of the file that it replaces.
 */
export function assignRoles(dropped: readonly UnpackedFile[], set: FileSet, report: Report): HeldFile[] {
  const awaited = new Set(report.documents.flatMap(({ imports }) => stemsAwaited(imports)));
  const suppliesImports = dropped.some(
    (file) => !set.files.has(file.path) && mayBeOscal(file) && awaited.has(stemOf(file.path)),
  );
  const assigned = new Map<string, HeldFile>();
  for (const file of dropped) {
    const path = unusedPath(assigned, suppliesImports ? file.path : pathInSet(file, set));
    const replaced = set.files.get(path);
    const role = replaced?.role ?? (isConstraintFile(file) ? 'constraints' : suppliesImports ? 'import' : 'document');
    assigned.set(path, { ...replaced, ...file, path, role, isMended: false });
  }
  return [...assigned.values()];
}
