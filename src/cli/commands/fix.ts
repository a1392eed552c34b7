import { TOOL } from '../../findings/report.ts';
import { type FixOutcome, fixPackage } from '../../fixes/fix-package.ts';
import { UsageError } from '../../node/errors.ts';
import { renderJson } from '../../report/json.ts';
import { renderFixes } from '../../report/fixes.ts';
import { printable } from '../../text/quote.ts';
import { defineCommand, EXIT } from '../command.ts';
import { EditRun, WRITE_FLAGS } from '../mend.ts';
import { PERMISSION_FLAGS, permissionsOf } from '../mend-permissions.ts';
import { FORMAT_FLAG, SESSION_FLAGS } from '../session-flags.ts';
import { painter, print } from '../terminal.ts';

export const command = defineCommand(
  {
    usage: 'fix PATH…',
    about:
      'Mends files and folders, keeping their layout and comments. It shows a diff, and writes only when asked to.',
    operands: [1, Infinity],
    flags: {
      ...WRITE_FLAGS,
      ...PERMISSION_FLAGS,
      cause: { value: 'C1', help: 'Mend only this cause, as a report on the same paths numbers it' },
      ...FORMAT_FLAG,
      all: { help: 'Show the whole diff and every finding' },
      ...SESSION_FLAGS,
    },
    examples: [
      'fix ssp.yaml',
      'fix package/ --ns https://example.org/ns/oscal --write',
      'fix package/ --unsafe --out fixed/',
      'fix package/ --cause C2 --unsafe --write',
    ],
    more: 'Exit: 0 done, though findings may be left; 1 a fix would do harm, and was left out; 2 wrong usage or an unreadable file.\n',
  },
  async (paths, flags) => {
    const permissions = permissionsOf(flags);
    const run = await EditRun.open(paths, flags);
    const hasUnreadable = run.showUnreadable();
    if (!run.results.some(({ loaded }) => loaded)) return EXIT.usage;
    const cause = flags.cause?.toUpperCase();
    if (cause !== undefined) assertIsCause(cause, run);

    const outcome = fixPackage(run.session.validator, run.results, { ...permissions, cause });
    const { written, sentence } = run.save(outcome.files);
    if (flags.format === 'json') print(renderJson(recordOf(outcome, flags.out, written)));
    else print(renderFixes(outcome, { ...permissions, cause }, sentence, { all: flags.all, paint: painter() }));
    return hasUnreadable ? EXIT.usage : outcome.dropped.length > 0 ? EXIT.findings : EXIT.done;
  },
);

function assertIsCause(id: string, { session, results }: EditRun): void {
  const { causes } = session.validator.report(results);
  if (causes.some((cause) => cause.id === id)) return;
  const known =
    causes.length > 1 ? `the causes C1 to C${causes.length}` : causes.length > 0 ? 'only C1' : 'no findings';
  throw new UsageError(`there is no cause ${printable(id)}: these files have ${known}`);
}

function recordOf(outcome: FixOutcome, out: string | undefined, written: readonly string[]) {
  const { files, applied, dropped, resolved, untouched, uncovered, before, after } = outcome;
  const [document, ...others] = before.documents;
  return {
    reportVersion: 1,
    tool: TOOL,
    ...(others.length === 0 && { document, patch: files[0]?.patch ?? [] }),
    documents: before.documents,
    out,
    written,
    silenced: before.silenced,
    files: files.map(({ path, patch }) => ({ path, patch })),
    applied,
    dropped,
    resolved,
    untouched,
    uncovered,
    // A fix that would do either is dropped.
    introduced: [],
    deletions: [],
    summary: { before: before.summary, after: after.summary },
    causes: after.causes,
    diff: files.map(({ diff }) => diff).join(''),
  };
}
