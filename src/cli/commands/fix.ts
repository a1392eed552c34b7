import { assembleReport, isFatal, TOOL } from '../../findings/report.ts';
import { writeOutput } from '../../node/output.ts';
import { openOneFile, validateInput } from '../../node/session.ts';
import { encodeLike } from '../../edit/encode.ts';
import { applyFixes, patchOf } from '../../fixes/apply-fixes.ts';
import { renderJson } from '../../report/json.ts';
import { renderFixes } from '../../report/patch-fixes.ts';
import { trialRecord } from '../../report/patch.ts';
import { defineCommand, EXIT } from '../command.ts';
import { assertNamedAlike, showFindings } from '../document-output.ts';
import { FORMAT_FLAG, SESSION_FLAGS, sessionOptions } from '../session-flags.ts';
import { painter, print } from '../terminal.ts';

export const command = defineCommand(
  {
    usage: 'fix FILE',
    about: 'Mends the findings that have one right answer in a copy, and validates it. FILE is never written.',
    operands: [1, 1],
    flags: {
      out: { value: 'FILE', help: "Write the copy, in the source's format and with its comments" },
      ...FORMAT_FLAG,
      all: { help: 'Show the whole diff and every finding' },
      ...SESSION_FLAGS,
    },
    examples: ['fix ssp.yaml', 'fix ssp.yaml --out fixed.yaml', 'fix catalog.xml --format json'],
    more: 'Exit: 0 done, though findings may be left; 1 a fix was not clean, and was left out; 2 wrong usage or an unreadable file.\n',
  },
  async ([path = ''], flags) => {
    const { out } = flags;
    const session = await openOneFile(path, sessionOptions(flags));
    let original: Uint8Array = new Uint8Array();
    const source = validateInput(session, session.input, (bytes) => (original = bytes));
    showFindings(source, isFatal);
    if (!source.loaded) return EXIT.usage;
    const { format } = source.loaded.source;
    assertNamedAlike(out, path, format);

    const outcome = applyFixes(session.validator, source);
    const { applied, dropped, trial } = outcome;
    if (out !== undefined) writeOutput(out, encodeLike(original, trial.text), session.host);
    const { silenced } = assembleReport([source]);
    if (flags.format === 'json') {
      const head = { reportVersion: 1, tool: TOOL, document: source.document, out, silenced };
      print(renderJson({ ...head, patch: patchOf(applied), applied, dropped, ...trialRecord(trial) }));
    } else print(renderFixes(outcome, out, silenced, { all: flags.all, paint: painter() }));
    return dropped.length + trial.introduced.length > 0 ? EXIT.findings : EXIT.done;
  },
);
