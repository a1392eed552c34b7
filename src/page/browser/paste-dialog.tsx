import { useState } from 'preact/hooks';
import type { PickedFile } from '../messages.ts';
import { pastedFile } from './transfer.ts';
import { Dialog } from './widgets.tsx';

interface Props {
  readonly onAdd: (files: Promise<readonly PickedFile[]>) => void;
  readonly onClose: () => void;
}

export function PasteDialog({ onAdd, onClose }: Props) {
  const [text, setText] = useState('');
  return (
    <Dialog title="Paste a document" onClose={onClose}>
      <label class="field dialog-body">
        <span>OSCAL in JSON, YAML or XML</span>
        {/* A browser's spelling check may send the text to a service. */}
        <textarea autofocus spellcheck={false} onInput={({ currentTarget }) => setText(currentTarget.value)} />
      </label>
      <form method="dialog" class="dialog-foot" onSubmit={() => onAdd(Promise.resolve([pastedFile(text)]))}>
        <span />
        <button class="primary" disabled={text.trim() === ''}>
          Check it
        </button>
      </form>
    </Dialog>
  );
}
