// The fixes that may reach other files. They are those of the `fix` command, run on the workspace as it is being edited.
import { LSPErrorCodes, ResponseError, type WorkspaceEdit } from 'vscode-languageserver';
import { causeKeyOf } from '../findings/causes.ts';
import type { Unlabelled } from '../findings/finalize.ts';
import { fixPackage } from '../fixes/fix-package.ts';
import { counted } from '../text/quote.ts';
import { searchWorkspace } from './search.ts';
import type { Workspace } from './workspace.ts';

/** Which findings to mend. It travels to the editor in a code action, and back when that is chosen. */
export interface FixRequest {
  readonly uri: string;
  /** The version of the buffer for which the action was offered. */
  readonly version: number;
  readonly causeKey: string;
  /** The place of one finding in that buffer. Without it, every finding of the cause in the workspace. */
  readonly location?: string;
  /** Whether the finding that the user chose needs an unsafe fix. If it does not, no finding like it gets one. */
  readonly unsafe: boolean;
}

export interface WorkspaceFix {
  readonly edit: WorkspaceEdit;
  readonly count: number;
  /** Says what the fixes left alone, or what the author should check. */
  readonly warning: string | undefined;
}

export async function fixInWorkspace(workspace: Workspace, request: FixRequest, ns?: string): Promise<WorkspaceFix> {
  const { uri, version, causeKey, location, unsafe } = request;
  const buffer = workspace.bufferAt(uri);
  if (buffer?.document.version !== version)
    throw new ResponseError(LSPErrorCodes.ContentModified, 'The document has changed since this fix was offered.');
  const { documents, unreadable } = await searchWorkspace(workspace);
  const paths = new Set([...documents.map(({ path }) => path), ...unreadable]);
  const results = [...paths].filter((path) => workspace.mayEdit(path)).map((path) => workspace.validateAsInput(path));
  const only = (finding: Unlabelled) =>
    (location === undefined || (finding.location === location && finding.path === buffer.path)) &&
    causeKeyOf(finding) === causeKey;
  const { files, applied, dropped } = fixPackage(workspace.validator, results, { ns, unsafe, only });

  const loadedAt = new Map(results.map(({ document, loaded }) => [document.path, loaded]));
  const changes = files.flatMap(({ path, splices }) => {
    const loaded = loadedAt.get(path);
    const view = loaded && workspace.viewOf(loaded);
    return view ? [[view.uri, view.editsOf(splices)] as const] : [];
  });
  const [refused] = dropped;
  const warning = refused
    ? `${counted(dropped.length, 'finding')} could not be mended. In ${refused.path}: ${refused.reason}`
    : applied.find(({ note }) => note !== undefined)?.note;
  return { edit: { changes: Object.fromEntries(changes) }, count: applied.length, warning };
}
