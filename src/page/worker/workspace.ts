import { counted, quote, quotedList } from '../../text/quote.ts';
import type { PickedFile, Progress, Role, Snapshot } from '../messages.ts';
import { check, type Checked, documentAt, loadedOrThrow } from './check.ts';
import {
  assignRoles,
  type FileSet,
  type HeldFile,
  mayBeOscal,
  NO_FILES,
  unusedPath,
  withFiles,
  withoutFile,
  withVersions,
} from './file-set.ts';
import { snapshotOf } from './snapshot.tsx';
import { unpack } from './unpack.ts';

const NAMES_SHOWN = 3;
const PATH_LENGTH = 200;
const names = (files: readonly HeldFile[]) =>
  quotedList(
    files.map(({ path }) => path),
    'and',
    NAMES_SHOWN,
    PATH_LENGTH,
  );

/** The person's files and their findings. A change that throws leaves both as they were. */
export class Workspace {
  readonly #onProgress: (progress: Progress) => void;
  readonly #earlierSets: FileSet[] = [];
  #checked: Checked | undefined;

  constructor(onProgress: (progress: Progress) => void) {
    this.#onProgress = onProgress;
  }

  get checked(): Checked {
    return (this.#checked ??= check(NO_FILES, this.#onProgress));
  }

  add(picked: readonly PickedFile[]): Snapshot {
    const { set, report } = this.checked;
    const files = assignRoles(unpack(picked), set, report);
    const checked = check(withFiles(set, files), this.#onProgress);
    const skipped = new Set(checked.report.skippedFiles);
    const isUsable = ({ path, role }: HeldFile) =>
      role === 'import' ? checked.validator.store.open(path).status === 'loaded' : !skipped.has(path);
    const usable = files.filter((file) => mayBeOscal(file) && isUsable(file));
    if (usable.length === 0) refuse(checked, files);
    const added = usable.filter(({ path }) => !set.files.has(path));
    const told = (some: readonly HeldFile[], sentence: (names: string) => string) =>
      some.length > 0 ? [sentence(names(some))] : [];
    return this.#keep(checked, [
      ...told(
        usable.filter(({ path }) => set.files.has(path)),
        (list) => `Replaced ${list}.`,
      ),
      ...told(
        added.filter(({ role }) => role === 'import'),
        (list) => `Added ${list} to supply imports. The Files tab can change that.`,
      ),
      ...told(
        added.filter(({ role }) => role === 'constraints'),
        (list) => `Added the constraints in ${list}.`,
      ),
      ...told(
        added.filter(({ role }) => role === 'document' && set.files.size > 0),
        (list) => `Added ${list}.`,
      ),
      ...told(
        files.filter((file) => file.isLoose && !isUsable(file)),
        (list) => `Skipped what is not OSCAL: ${list}.`,
      ),
    ]);
  }

  /** Takes a file for one import, whatever its name. */
  supply(href: string, picked: readonly PickedFile[]): Snapshot {
    const { set } = this.checked;
    const [file, ...others] = unpack(picked);
    if (!file || others.length > 0) return this.add(picked);
    const path = unusedPath(set.files, file.path);
    const supplied = withFiles(set, [{ ...file, path, role: 'import' }]);
    const checked = check({ ...supplied, choices: { ...set.choices, [href]: path } }, this.#onProgress);
    documentAt(checked, path);
    return this.#keep(checked, [`Added ${quote(file.path)} for the import ${quote(href)}.`]);
  }

  addVersion(picked: readonly PickedFile[]): Snapshot {
    const { set, validator } = this.checked;
    const versions = unpack(picked).map(({ path, content }) => {
      loadedOrThrow(validator.store.parse(content.read(), path), path);
      return { path, content, origin: 'chosen to compare' } as const;
    });
    return this.#keep({ ...this.checked, set: withVersions(set, versions) }, []);
  }

  confirm(path: string): Snapshot {
    return this.#alter(path, { isConfirmed: true }, `Imports of that name now mean ${quote(path)}.`);
  }

  setRole(path: string, role: Role): Snapshot {
    return this.#alter(path, { role }, `Changed what ${quote(path)} is for.`);
  }

  remove(path: string): Snapshot {
    return this.change(withoutFile(this.checked.set, path), `Removed ${quote(path)} from this page.`);
  }

  change(set: FileSet, notice: string): Snapshot {
    return this.#keep(check(set, this.#onProgress), [notice]);
  }

  undo(): Snapshot {
    this.#checked = check(this.#earlierSets.pop() ?? NO_FILES, this.#onProgress);
    return snapshotOf(this.#checked, ['The last change was undone.'], this.#earlierSets.length > 0);
  }

  #alter(path: string, changes: Partial<HeldFile>, notice: string): Snapshot {
    const { set } = this.checked;
    const file = set.files.get(path);
    return this.change(file ? withFiles(set, [{ ...file, ...changes }]) : set, notice);
  }

  #keep(checked: Checked, notices: readonly string[]): Snapshot {
    if (this.checked.set.files.size > 0) this.#earlierSets.push(this.checked.set);
    this.#checked = checked;
    this.#onProgress({ doing: 'Writing the report' });
    return snapshotOf(checked, notices, this.#earlierSets.length > 0);
  }
}

function refuse(checked: Checked, files: readonly HeldFile[]): never {
  const [only] = files;
  if (only && files.length === 1 && mayBeOscal(only)) documentAt(checked, only.path);
  const found =
    files.length === 0
      ? 'There is no file in what you added.'
      : `No OSCAL was found in the ${counted(files.length, 'file')} that you added.`;
  throw new Error(`${found} This page reads OSCAL in JSON, YAML and XML.`);
}
