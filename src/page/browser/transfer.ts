// The ways in which files reach the page and leave it.
import type { Download, PickedFile } from '../messages.ts';

type DraggedItem = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

const picked = (file: File): PickedFile => ({ path: file.webkitRelativePath || file.name, content: file });

async function filesUnderEntry(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const content = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), content }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[][] = [];
  // A folder is listed a batch at a time, until a batch is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(filesUnderEntry))));
  }
}

async function filesUnderHandle(handle: FileSystemHandle, folder = ''): Promise<PickedFile[]> {
  const path = folder + handle.name;
  if (handle.kind === 'file') return [{ path, content: await (handle as FileSystemFileHandle).getFile() }];
  const found: Promise<PickedFile[]>[] = [];
  for await (const child of (handle as FileSystemDirectoryHandle).values())
    found.push(filesUnderHandle(child, `${path}/`));
  return (await Promise.all(found)).flat();
}

/** Call it during the event: afterwards the browser empties the transfer. */
export async function droppedFiles(transfer: DataTransfer): Promise<PickedFile[]> {
  const found = [...transfer.items].map(async (item: DraggedItem) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return file ? [picked(file)] : [];
    // Chromium cannot list an entry for a page that was opened from disk, and only Chromium has handles.
    const handle = await item.getAsFileSystemHandle?.();
    return handle ? filesUnderHandle(handle) : filesUnderEntry(entry);
  });
  return (await Promise.all(found)).flat();
}

/** Opens the browser's own dialog. It gives undefined if the person cancels. */
export function chooseFiles(what: 'file' | 'files' | 'folder'): Promise<PickedFile[] | undefined> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    hidden: true,
    multiple: what === 'files',
    webkitdirectory: what === 'folder',
  });
  document.body.append(input);
  return new Promise((resolve) => {
    const finish = ({ type }: Event) => {
      resolve(type === 'cancel' ? undefined : [...(input.files ?? [])].map(picked));
      input.remove();
    };
    input.addEventListener('change', finish);
    input.addEventListener('cancel', finish);
    input.click();
  });
}

export function save({ name, content }: Download): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function fileOfText(path: string, text: string): PickedFile {
  return { path, content: new Blob([text]) };
}

/** Pasted text has no name, so it gets one that suits its first character. */
export function pastedFile(text: string): PickedFile {
  const extension = { '<': 'xml', '{': 'json', '[': 'json' }[text.trimStart().charAt(0)] ?? 'yaml';
  return fileOfText(`pasted.${extension}`, text);
}
