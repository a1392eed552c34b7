import { assembleReport, summarize } from '../findings/report.ts';
import { UsageError } from '../node/errors.ts';
import { validateInput } from '../node/session.ts';
import { checkPatch } from '../edit/operations.ts';
import { tryPatch } from '../edit/try-patch.ts';
import { caveats, DISCLAIMER } from '../report/summary.ts';
import { quote, shortened } from '../text/quote.ts';
import { openConfined } from './confine.ts';
import { defineTool } from './tool.ts';

const MAX_LISTED = 50;
const MAX_DIFF = 20_000;

export const checkPatchTool = defineTool<{ readonly path: string; readonly patch: unknown }>(
  {
    name: 'check_patch',
    title: 'Check a patch',
    description:
      'Applies a JSON Patch (RFC 6902) to a copy of one OSCAL file and validates the copy. Says which findings the ' +
      'patch would resolve and introduce, and what content it deletes, with a diff. The file is never changed. ' +
      "Pointers address the document's JSON form in all three formats, as a finding's `location` does.",
    properties: {
      path: { type: 'string', minLength: 1, description: 'One OSCAL file, relative to the root' },
      patch: {
        type: 'array',
        description: 'Such as [{"op": "replace", "path": "/catalog/metadata/version", "value": "1.0"}]',
        items: {
          type: 'object',
          properties: {
            op: { type: 'string', enum: ['add', 'remove', 'replace', 'move', 'copy', 'test'] },
            path: { type: 'string' },
            from: { type: 'string' },
            value: { description: 'Any JSON value' },
          },
          required: ['op', 'path'],
        },
      },
    },
    required: ['path', 'patch'],
  },
  async ({ path, patch }, options) => {
    const session = await openConfined(path, options);
    const [input] = session.inputs;
    if (!input?.isNamed) throw new UsageError(`${quote(path, 200)} must be one file, not a folder or a pattern`);
    const before = validateInput(session, input);
    if (!before.loaded) throw new UsageError(`cannot patch ${quote(path, 200)}: ${before.findings[0]?.message}`);
    const trial = tryPatch(session.validator, before, checkPatch(patch));
    const { resolved, introduced, untouched, deletions, releaseChange } = trial;
    const isCut = Math.max(resolved.length, introduced.length, deletions.length) > MAX_LISTED;
    const copy = assembleReport([trial.after]);
    const notes = [
      'Nothing was written.',
      deletions.length > 0 && 'The patch deletes content. A finding that goes with it is removed, not mended.',
      releaseChange && `OSCAL ${releaseChange.to} judges the copy. What that alone takes away is not resolved.`,
      isCut && `Each list stops at ${MAX_LISTED} entries; the totals count all.`,
      ...caveats(copy),
      DISCLAIMER,
    ];
    return {
      path: before.document.path,
      caveats: [...new Set(notes.filter(Boolean))],
      totals: {
        resolved: resolved.length,
        introduced: introduced.length,
        untouched: untouched.length,
        deletions: deletions.length,
      },
      summary: { before: summarize(before.findings), after: copy.summary },
      resolved: resolved.slice(0, MAX_LISTED),
      introduced: introduced.slice(0, MAX_LISTED),
      deletions: deletions.slice(0, MAX_LISTED),
      ...(releaseChange && { releaseChange }),
      diff: shortened(trial.diff, MAX_DIFF),
    };
  },
);
