import { assembleReport, isFatal, TOOL } from '../../findings/report.ts';
import type { DocumentResult } from '../../findings/document-result.ts';
import { STANDARD_INPUT } from '../../node/discover.ts';
import { UsageError } from '../../node/errors.ts';
import { openOneFile, type SessionOptions, validateInput } from '../../node/session.ts';
import { entriesOf, keptEntries } from '../../findings/known.ts';
import { renderJson } from '../../report/json.ts';
import { type Comparison, renderComparison } from '../../report/patch-comparison.ts';
import { defineCommand, EXIT } from '../command.ts';
import { showFindings } from '../document-output.ts';
import { FORMAT_FLAG, SESSION_FLAGS, sessionOptions } from '../session-flags.ts';
import { painter, print } from '../terminal.ts';
import { tuneForSize } from '../tuning.ts';

export const command = defineCommand(
  {
    usage: 'diff BEFORE AFTER',
    about: 'Says which findings a new version of a document adds, removes and keeps. The formats may differ.',
    operands: [2, 2],
    flags: {
      'fail-on-new': { help: 'Exit 1 if any finding was added' },
      ...FORMAT_FLAG,
      all: { help: 'Show every finding, the kept ones too' },
      ...SESSION_FLAGS,
    },
    examples: ['diff old/ssp.json ssp.json --fail-on-new', 'diff catalog.xml catalog.yaml --format json'],
  },
  async ([beforePath = '', afterPath = ''], flags) => {
    if (beforePath === STANDARD_INPUT && afterPath === STANDARD_INPUT) {
      throw new UsageError('only one of the two can come from standard input');
    }
    const { result: before } = await validateAlone(beforePath, sessionOptions(flags));
    const { result: after, settings } = await validateAlone(afterPath, sessionOptions(flags));
    for (const result of [before, after]) showFindings(result, isFatal);
    if (!before.loaded || !after.loaded) return EXIT.usage;
    const comparison = { ...compare(before, after), settings };
    if (flags.format === 'json') print(renderJson({ reportVersion: 1, tool: TOOL, ...comparison }));
    else print(renderComparison(comparison, { all: flags.all, paint: painter() }));
    return flags['fail-on-new'] && comparison.added.length > 0 ? EXIT.findings : EXIT.done;
  },
);

/** In a session of its own, so that neither version is offered to the other as an import. */
async function validateAlone(path: string, options: SessionOptions) {
  const session = await openOneFile(path, options);
  session.host.beforeRead = tuneForSize;
  return { result: validateInput(session, session.input), settings: session.validator.settings };
}

function compare(before: DocumentResult, after: DocumentResult): Omit<Comparison, 'settings'> {
  // Releases give the same rule different ids.
  const isSameRelease = before.document.judgedBy === after.document.judgedBy;
  const entries = (result: DocumentResult) =>
    entriesOf(result).map((entry) => (isSameRelease ? entry : { ...entry, rules: [] }));
  const [earlier, later] = [entries(before), entries(after)];
  const kept = keptEntries(earlier, later);
  const select = (result: DocumentResult, own: typeof earlier, isKept: boolean) =>
    assembleReport([result]).findings.filter((_, at) => own[at] && kept.has(own[at]) === isKept);
  const lists = {
    added: select(after, later, false),
    removed: select(before, earlier, false),
    kept: select(after, later, true),
  };
  return {
    before: before.document,
    after: after.document,
    ...lists,
    summary: { added: lists.added.length, removed: lists.removed.length, kept: lists.kept.length },
    ...(after.suppressed && { silenced: { configuration: after.suppressed } }),
  };
}
