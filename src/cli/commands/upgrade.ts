import { TOOL } from '../../findings/report.ts';
import { upgradePackage } from '../../fixes/upgrade/upgrade-package.ts';
import { releaseFor } from '../../model/release.ts';
import { heldRelease } from '../../node/errors.ts';
import { renderJson } from '../../report/json.ts';
import { renderUpgrade, wasLeftBehind } from '../../report/upgrade.ts';
import { defineCommand, EXIT } from '../command.ts';
import { PERMISSION_FLAGS, permissionsOf } from '../mend-permissions.ts';
import { EditRun, WRITE_FLAGS } from '../mend.ts';
import { FORMAT_FLAG, SESSION_FLAGS } from '../session-flags.ts';
import { painter, print } from '../terminal.ts';

export const command = defineCommand(
  {
    usage: 'upgrade PATH…',
    about:
      'Moves documents to a later OSCAL release. It shows a diff, and leaves alone a file that would gain an error.',
    operands: [1, Infinity],
    flags: {
      ...WRITE_FLAGS,
      ...PERMISSION_FLAGS,
      cause: { value: 'C1', help: 'Of the errors that the new release finds, mend only this cause' },
      ...FORMAT_FLAG,
      all: { help: 'Show the whole diff and every file' },
      ...SESSION_FLAGS,
      'oscal-version': { value: 'X', help: 'The release to move to (default: the newest)' },
    },
    examples: [
      'upgrade package/',
      'upgrade package/ --ns https://example.org/ns/oscal --write',
      'upgrade ssp.xml --oscal-version 1.1.3 --out new.xml',
    ],
    more: 'Exit: 0 done; 1 a file was left as it was; 2 wrong usage or an unreadable file.\n',
  },
  async (paths, { 'oscal-version': version, ...flags }) => {
    const target = version === undefined ? releaseFor('catalog', undefined) : heldRelease(version);
    const options = { ...permissionsOf(flags), cause: flags.cause?.toUpperCase() };
    const run = await EditRun.open(paths, flags);
    const hasUnreadable = run.showUnreadable();
    if (!run.results.some(({ loaded }) => loaded)) return EXIT.usage;

    const outcome = upgradePackage(run.session.validator, run.results, target, options);
    const { written, sentence } = run.save(outcome.files);
    const { files, after, ...record } = outcome;
    if (flags.format === 'json') {
      const diff = files.map((file) => file.diff).join('');
      print(renderJson({ reportVersion: 1, tool: TOOL, ...record, written, summary: after.summary, diff }));
    } else print(renderUpgrade(outcome, sentence, { all: flags.all, paint: painter() }));
    return hasUnreadable ? EXIT.usage : outcome.documents.some(wasLeftBehind) ? EXIT.findings : EXIT.done;
  },
);
