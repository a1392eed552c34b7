import type { ComponentChildren, VNode } from 'preact';
import { FilePath } from '../../report/html/parts.tsx';
import { figure, MODEL_TITLES } from '../../report/html/words.ts';
import { printable } from '../../text/quote.ts';
import type { FileSummary, Role } from '../messages.ts';
import { useSession } from './session.ts';

const FORMATS = ['json', 'yaml', 'xml'] as const;
const ROLE_NAMES: Readonly<Record<Role, string>> = {
  document: 'Validate it',
  import: 'Use it only for imports',
  constraints: 'Apply it as constraints',
};

function FileRow({ file, children }: { readonly file: FileSummary; readonly children: ComponentChildren }) {
  const { path, model, format, size, isMended } = file;
  const facts = [
    model && MODEL_TITLES[model],
    format?.toUpperCase(),
    `${figure(Math.ceil(size / 1000))} kB`,
    isMended && 'mended',
  ];
  return (
    <li>
      <p>
        <FilePath path={printable(path)} />
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </p>
      <div class="buttons" role="group" aria-label={printable(path)}>
        {children}
      </div>
    </li>
  );
}

export function ConvertTab() {
  const { worker, snapshot, download } = useSession();
  return (
    <>
      <h1>Convert</h1>
      <p class="muted">Download a document in another format. One that would lose anything on the way is refused.</p>
      <div class="panel rows file-rows">
        <ul>
          {snapshot.files
            .filter(({ model }) => model)
            .map((file) => (
              <FileRow key={file.path} file={file}>
                {FORMATS.filter((format) => format !== file.format).map((format) => (
                  <button onClick={() => download(worker.call('converted', file.path, format))}>
                    To {format.toUpperCase()}
                  </button>
                ))}
              </FileRow>
            ))}
        </ul>
      </div>
    </>
  );
}

export function FilesTab({ addButtons }: { readonly addButtons: VNode }) {
  const { worker, snapshot, change } = useSession();
  return (
    <>
      <h1>Files</h1>
      <p class="muted">
        Drop more files anywhere on this page: a missing import, a constraint file, or a newer copy of one that is here.
      </p>
      <div class="panel rows file-rows">
        <ul>
          {snapshot.files.map((file) => (
            <FileRow key={file.path} file={file}>
              <select
                aria-label="What it is for"
                value={file.role}
                onChange={({ currentTarget }) => change(worker.call('setRole', file.path, currentTarget.value as Role))}
              >
                {Object.entries(ROLE_NAMES).map(([role, name]) => (
                  <option value={role}>{name}</option>
                ))}
              </select>
              <button onClick={() => change(worker.call('remove', file.path))}>Remove</button>
            </FileRow>
          ))}
        </ul>
      </div>
      <div class="buttons">{addButtons}</div>
    </>
  );
}
