import { useLayoutEffect, useState } from 'preact/hooks';
import type { PickedFile } from '../messages.ts';
import { droppedFiles, pastedFile } from './transfer.ts';

/** Takes what is dropped or pasted anywhere on the page. Gives whether files are being dragged over it. */
export function useDrops(onFiles: (files: Promise<readonly PickedFile[]>) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const holdsFiles = (transfer: DataTransfer | null): transfer is DataTransfer =>
      transfer?.types.includes('Files') ?? false;

    function draggedOver(event: DragEvent): void {
      if (!holdsFiles(event.dataTransfer)) return;
      event.preventDefault();
      setDragging(true);
    }
    function dropped(event: DragEvent): void {
      setDragging(false);
      if (!holdsFiles(event.dataTransfer)) return;
      event.preventDefault();
      onFiles(droppedFiles(event.dataTransfer));
    }
    function pasted({ target, clipboardData }: ClipboardEvent): void {
      if (target instanceof Element && target.closest('input, textarea, dialog')) return;
      const text = clipboardData?.getData('text/plain');
      if (holdsFiles(clipboardData)) onFiles(droppedFiles(clipboardData));
      else if (text) onFiles(Promise.resolve([pastedFile(text)]));
    }
    addEventListener('dragover', draggedOver, options);
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? setDragging(false), options);
    addEventListener('drop', dropped, options);
    addEventListener('paste', pasted, options);
    return () => listening.abort();
  }, []);
  return isDragging;
}
