import { bundle as catalog } from '../../../examples/catalog.xml?bundled';
import { bundle as profile } from '../../../examples/profile.json?bundled';
import { bundle as plan } from '../../../examples/ssp.yaml?bundled';
import type { PickedFile } from '../messages.ts';
import { chooseFiles, fileOfText } from './transfer.ts';

const EXAMPLE = [
  fileOfText('example/catalog.xml', catalog.text),
  fileOfText('example/profile.json', profile.text),
  fileOfText('example/ssp.yaml', plan.text),
];

interface Props {
  readonly onAdd: (files: Promise<readonly PickedFile[] | undefined>) => void;
  readonly onPaste: () => void;
}

export function AddButtons({ onAdd, onPaste }: Props) {
  return (
    <>
      <button class="primary" onClick={() => onAdd(chooseFiles('files'))}>
        Choose files
      </button>
      <button onClick={() => onAdd(chooseFiles('folder'))}>Choose a folder</button>
      <button onClick={onPaste}>Paste text</button>
    </>
  );
}

export function Welcome(props: Props) {
  return (
    <div class="welcome">
      <h1>Check your OSCAL before you hand it over</h1>
      <p class="lead muted">Your files stay on this computer. This page checks them itself, and works offline.</p>
      <div class="drop-zone">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M14 2.5H7a2 2 0 0 0-2 2v15a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-12l-5-5v5h5M9 14.5l2.2 2.2 4-4.4" />
        </svg>
        <p>
          <b>Drop files, a folder or a zip here</b>
          <br />
          <span class="muted">Any OSCAL model, in JSON, YAML or XML</span>
        </p>
        <div class="buttons">
          <AddButtons {...props} />
        </div>
        <button class="quiet" onClick={() => props.onAdd(Promise.resolve(EXAMPLE))}>
          Try the example
        </button>
      </div>
      <ul class="features">
        <li>
          <b>Find what is wrong</b> NIST's rules and every reference between your documents, grouped by cause.
        </li>
        <li>
          <b>Mend it</b> Review each fix as a diff, then download the mended files. Your originals are never touched.
        </li>
        <li>
          <b>Read and compare</b> See each control beside its response, what is unanswered, and what changed.
        </li>
      </ul>
    </div>
  );
}
