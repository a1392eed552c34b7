import { changesBetween } from '../../controls/changes/changes.ts';
import type { Changes } from '../../controls/changes/result.ts';
import { TOOL } from '../../findings/report.ts';
import { STANDARD_INPUT } from '../../node/discover.ts';
import { UsageError } from '../../node/errors.ts';
import { openSession } from '../../node/session.ts';
import { renderChanges } from '../../report/changes.ts';
import { renderJson } from '../../report/json.ts';
import { PLAIN } from '../../report/style.ts';
import type { TextOptions } from '../../report/text.ts';
import { defineCommand, EXIT } from '../command.ts';
import {
  emitResult,
  readNamed,
  reportingRefusals,
  RESULT_FORMAT_FLAG,
  type ResultFormat,
  resultFormat,
} from '../controls.ts';
import { SESSION_FLAGS, sessionOptions } from '../session-flags.ts';
import { painter } from '../terminal.ts';

export const command = defineCommand(
  {
    usage: 'changes OLD NEW',
    about:
      'Shows what changed in the content of a document, whatever the format, order or layout.\n' +
      'Catalogs and profiles are compared by control, plans and component definitions by response.',
    operands: [2, 2],
    flags: {
      impact: { value: 'FILE', help: 'Also list what needs another look in this document, which builds on OLD' },
      'fail-on-change': { help: 'Exit 1 if the content differs' },
      control: { value: 'ID', help: 'Show only the changes to one control' },
      ...RESULT_FORMAT_FLAG,
      out: { value: 'FILE', help: 'Write the report to a file' },
      all: { help: 'Show every change, in full' },
      ...SESSION_FLAGS,
    },
    examples: [
      'changes old/ssp.json ssp.yaml',
      'changes rev4-moderate.json rev5-moderate.json --impact ssp.json',
      'changes old/catalog.xml catalog.json --out changes.csv',
    ],
    more: 'Exit: 0 done; 1 a profile cannot be resolved, or --fail-on-change met a change; 2 wrong usage or an unreadable file.\n',
  },
  async (operands, flags) => {
    const paths = flags.impact === undefined ? operands : [...operands, flags.impact];
    if (paths.filter((path) => path === STANDARD_INPUT).length > 1)
      throw new UsageError('only one document can come from standard input');
    // None is an input of the session, so that neither version is offered to the other as an import.
    const session = await openSession([], sessionOptions(flags), paths);
    const documents = paths.map((path) => readNamed(session, path));
    const [before, after, impact] = documents;
    if (!before || !after || documents.includes(undefined)) return EXIT.usage;
    const format = resultFormat(flags);
    return reportingRefusals(session, async () => {
      const { control, out } = flags;
      const changes = changesBetween(before, after, session.validator.graph, {
        impact,
        control,
        withPlaces: format !== 'text',
      });
      const look = { all: flags.all ?? control !== undefined, paint: out === undefined ? painter() : PLAIN };
      emitResult(await render(changes, format, look), format, out, session);
      return flags['fail-on-change'] && changes.hasChanges ? EXIT.findings : EXIT.done;
    });
  },
);

async function render(changes: Changes, format: ResultFormat, look: TextOptions): Promise<string> {
  switch (format) {
    case 'text':
      return renderChanges(changes, look);
    case 'json':
      return renderJson({ reportVersion: 1, tool: TOOL, ...changes });
    case 'csv':
      return (await import('../../report/csv-controls.ts')).renderChangesCsv(changes);
    case 'html':
      return (await import('../../report/html/changes-file.tsx')).renderChangesHtml(changes);
  }
}
