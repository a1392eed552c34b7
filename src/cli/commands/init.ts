import { lstatSync } from 'node:fs';
import { dirname, isAbsolute, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hrefOf, skeletonOf, timestampOf } from '../../controls/skeleton/skeleton.ts';
import { formatNamed } from '../../document/format-name.ts';
import { STANDARD_INPUT } from '../../node/discover.ts';
import { UsageError } from '../../node/errors.ts';
import { portablePath } from '../../node/file-host.ts';
import { openSession } from '../../node/session.ts';
import { printable } from '../../text/quote.ts';
import { defineCommand, EXIT } from '../command.ts';
import { readNamed, reportingRefusals } from '../controls.ts';
import { chosenFormat, emit, OUTPUT_FLAGS } from '../document-output.ts';
import { SESSION_FLAGS, sessionOptions } from '../session-flags.ts';
import { printError } from '../terminal.ts';

export const command = defineCommand(
  {
    usage: 'init MODEL',
    about:
      'Starts a valid document, with TODO wherever you have something to say.\n' +
      'MODEL is catalog, profile, mapping, component, ssp, sap, sar or poam, or a root name such as assessment-plan.',
    operands: [1, 1],
    flags: {
      import: { value: 'FILE', help: 'The document to build on, such as the baseline whose controls to answer' },
      to: { ...OUTPUT_FLAGS.to, help: "The format to write (default: by --out's extension, else json)" },
      out: { value: 'FILE', help: 'Write to a new file, not to standard output' },
      'oscal-version': { value: 'X', help: 'The release to write (default: the newest)' },
      uuid: { value: 'UUID', help: "The document's UUID, from which its others are made (default: a random one)" },
      now: { value: 'TIMESTAMP', help: 'Its `last-modified` (default: the current time)' },
      resolve: SESSION_FLAGS.resolve,
      root: SESSION_FLAGS.root,
      config: SESSION_FLAGS.config,
    },
    examples: [
      'init ssp --import moderate-profile.json --out ssp.yaml',
      'init sap --import ssp.yaml --out plan.yaml',
      'init catalog --to xml',
    ],
    more: 'Exit: 0 done; 1 the controls behind --import are not at hand; 2 wrong usage, or --out exists.\n',
  },
  async ([model = ''], flags) => {
    const { out, uuid, 'oscal-version': oscalVersion, now = timestampOf(new Date()) } = flags;
    const format = chosenFormat(flags) ?? 'json';
    if (out !== undefined && exists(out))
      throw new UsageError(`${out} exists already, and init never writes over a file`);
    if ((formatNamed(out ?? '') ?? format) !== format)
      throw new UsageError(`${out} is the wrong name for ${format.toUpperCase()}`);
    if (flags.import === STANDARD_INPUT)
      throw new UsageError('--import needs a file that the new document can refer to');
    // The release is that of the new document. What it imports is read by its own.
    const session = await openSession([], { ...sessionOptions(flags), oscalVersion: undefined }, [flags.import ?? '.']);
    const document = flags.import === undefined ? undefined : readNamed(session, flags.import);
    if (flags.import !== undefined && !document) return EXIT.usage;
    return reportingRefusals(session, () => {
      const base = document && {
        document,
        href: hrefFrom(dirname(out ?? '.'), document.path),
        graph: session.validator.graph,
      };
      emit(skeletonOf(model, { oscalVersion, format, uuid, now, base }), out, session.host);
      if (out !== undefined) printError(`Wrote ${printable(out)}. Replace each TODO in it.\n`);
      return EXIT.done;
    });
  },
);

/** A link that leads nowhere counts. What cannot be looked at is left for the write to explain. */
function exists(path: string): boolean {
  try {
    const stats = lstatSync(path);
    return stats.isFile() || stats.isSymbolicLink() || stats.isDirectory();
  } catch {
    return false;
  }
}

/** Relative, so that the package can move. Windows has no relative path to another drive. */
function hrefFrom(folder: string, path: string): string {
  const route = relative(folder, path);
  return isAbsolute(route) ? pathToFileURL(route).href : hrefOf(portablePath(route));
}
