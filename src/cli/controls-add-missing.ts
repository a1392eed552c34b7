// `coverage --add-missing`.
import { ControlReader } from '../controls/control-text.ts';
import { TOOL } from '../findings/report.ts';
import { addStubs } from '../library/coverage-stubs.ts';
import { UsageError } from '../node/errors.ts';
import { renderJson } from '../report/json.ts';
import { renderDiff } from '../report/patch.ts';
import { counted } from '../text/quote.ts';
import { EXIT, type Values } from './command.ts';
import { reportingRefusals, type ResultFormat } from './controls.ts';
import { EditRun, type WRITE_FLAGS } from './mend.ts';
import type { SESSION_FLAGS } from './session-flags.ts';
import { painter, print } from './terminal.ts';

type Flags = Values<typeof WRITE_FLAGS & typeof SESSION_FLAGS> & {
  readonly control?: string;
  readonly format?: ResultFormat;
  readonly all?: boolean;
};

export async function addMissing(path: string, flags: Flags): Promise<number> {
  const { format = 'text', control, all } = flags;
  if (format !== 'text' && format !== 'json') throw new UsageError(`--add-missing gives text or json, not ${format}`);
  const run = await EditRun.open([path], flags);
  if (!run.session.inputs[0]?.isNamed) throw new UsageError(`${path} must be one file, not a folder or a pattern`);
  const document = run.results[0]?.loaded;
  if (run.showUnreadable() || !document) return EXIT.usage;
  const { graph } = run.session.validator;
  return reportingRefusals(run.session, () => {
    const only = control === undefined ? undefined : new ControlReader(document, graph).require(control)[0]?.id;
    const { file, added, extended } = addStubs(document, graph, only);
    const { written, sentence } = run.save([file]);
    const summary =
      added.length + extended.length === 0
        ? 'Every control, statement and parameter has an entry already.'
        : `Stubs for ${counted(added.length, 'control')}, and for statements or parameters of ${extended.length} more. A stub is no answer.`;
    if (format === 'json')
      print(renderJson({ reportVersion: 1, tool: TOOL, path: file.path, added, extended, written, diff: file.diff }));
    else {
      const diff = written.length > 0 && !all ? '' : renderDiff(file.diff, { all, paint: painter() });
      print(`${[diff, summary, sentence].filter(Boolean).join('\n')}\n`);
    }
    return EXIT.done;
  });
}
