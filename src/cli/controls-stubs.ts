// `coverage --add-missing` and `--remove-stale`.
import { ControlReader } from '../controls/control-text.ts';
import { TOOL } from '../findings/report.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import type { ImportGraph } from '../imports/import-graph.ts';
import { addStubs, removeStaleStubs } from '../library/coverage-stubs.ts';
import { UsageError } from '../node/errors.ts';
import { renderJson } from '../report/json.ts';
import { renderDiff } from '../report/patch.ts';
import { counted } from '../text/quote.ts';
import { EXIT, type Values } from './command.ts';
import { reportingRefusals, type ResultFormat, resultFormat } from './controls.ts';
import { EditRun, type WRITE_FLAGS } from './mend.ts';
import type { SESSION_FLAGS } from './session-flags.ts';
import { painter, print } from './terminal.ts';

type Flags = Values<typeof WRITE_FLAGS & typeof SESSION_FLAGS> & {
  readonly control?: string;
  readonly format?: ResultFormat;
  readonly all?: boolean;
  readonly 'add-missing'?: boolean;
  readonly 'remove-stale'?: boolean;
};

export async function editStubs(path: string, flags: Flags): Promise<number> {
  const { format = 'text', control, all, out, 'remove-stale': removes } = flags;
  const option = removes ? '--remove-stale' : '--add-missing';
  if (removes && (flags['add-missing'] || control !== undefined))
    throw new UsageError('--remove-stale does not go with --add-missing or --control');
  if (format !== 'text' && format !== 'json') throw new UsageError(`${option} gives text or json, not ${format}`);
  if (['csv', 'html'].includes(resultFormat({ out })))
    throw new UsageError(`with ${option}, --out is a copy of the document, so ${out} is the wrong name`);
  const run = await EditRun.open([path], flags);
  if (!run.session.inputs[0]?.isNamed) throw new UsageError(`${path} must be one file, not a folder or a pattern`);
  const document = run.results[0]?.loaded;
  if (run.showUnreadable() || !document) return EXIT.usage;
  const { graph } = run.session.validator;
  return reportingRefusals(run.session, () => {
    const { file, summary, ...ids } = removes ? removing(document, graph) : adding(document, graph, control);
    const { written, sentence } = run.save([file]);
    if (format === 'json')
      print(renderJson({ reportVersion: 1, tool: TOOL, path: file.path, ...ids, written, diff: file.diff }));
    else {
      const diff = written.length > 0 && !all ? '' : renderDiff(file.diff, { all, paint: painter() });
      print(`${[diff, summary, sentence].filter(Boolean).join('\n')}\n`);
    }
    return EXIT.done;
  });
}

function adding(document: LoadedDocument, graph: ImportGraph, control: string | undefined) {
  const only = control === undefined ? undefined : new ControlReader(document, graph).require(control)[0]?.id;
  const { file, added, extended } = addStubs(document, graph, only);
  const summary =
    added.length + extended.length === 0
      ? 'Every control, statement and parameter has an entry already.'
      : `Stubs for ${counted(added.length, 'control')}, and for statements or parameters of ${extended.length} more. A stub is no answer.`;
  return { file, summary, added, extended };
}

function removing(document: LoadedDocument, graph: ImportGraph) {
  const { file, removed } = removeStaleStubs(document, graph);
  const summary = `Found ${counted(removed.length, 'untouched stub')} for what the baseline does not have.`;
  return { file, summary, removed };
}
