import { resolveValidated } from '../../library/resolve.ts';
import { UsageError } from '../../node/errors.ts';
import { portablePath } from '../../node/file-host.ts';
import { openOneFile, protectImports, validateInput } from '../../node/session.ts';
import { counted, withArticle } from '../../text/quote.ts';
import { defineCommand, EXIT } from '../command.ts';
import { chosenFormat, emit, OUTPUT_FLAGS, printFindings, showLosses } from '../document-output.ts';
import { SESSION_FLAGS, sessionOptions } from '../session-flags.ts';
import { printError } from '../terminal.ts';
import { tuneForSize } from '../tuning.ts';

export const command = defineCommand(
  {
    usage: 'resolve PROFILE',
    about: "Resolves a profile to a catalog, as NIST's specification says. The same inputs give the same bytes.",
    operands: [1, 1],
    flags: { ...OUTPUT_FLAGS, ...SESSION_FLAGS },
    examples: ['resolve profile.json --out baseline.json', 'resolve profile.xml --resolve catalogs/ --to yaml'],
    more: 'Exit: 0 resolved; 1 the profile could not be carried out in full; 2 wrong usage or an unreadable file.\n',
  },
  async ([path = ''], flags) => {
    const session = await openOneFile(path, sessionOptions(flags));
    session.host.beforeRead = tuneForSize;
    const result = validateInput(session, session.input);
    const { loaded } = result;
    if (loaded && loaded.source.model !== 'profile')
      throw new UsageError(`${path} is ${withArticle(loaded.source.model)}, not a profile`);

    const resolved = resolveValidated(session.validator, result, {
      to: chosenFormat(flags),
      out: savedAs(flags.out),
      workingFolder: portablePath(process.cwd()),
      now: flags.now,
    });
    const { findings, documents } = resolved.report;
    const relevant = findings.filter(({ code, severity }) => severity !== 'INFO' && code !== 'REFERENCE_UNVERIFIABLE');
    printFindings(relevant, documents);
    if (!loaded) return EXIT.usage;
    if (resolved.status === 'lossy') return showLosses(resolved.losses, resolved.format);
    if (!('text' in resolved)) return fail('the profile cannot be resolved until that is mended');

    protectImports(session, loaded);
    emit(resolved.text, flags.out, session.host, 'catalog');
    if (resolved.catalogErrors > 0) {
      const errors = counted(resolved.catalogErrors, 'error');
      printError(`oscal-validate: the catalog has ${errors}, from its sources or the profile's changes: validate it\n`);
    }
    if (resolved.status === 'resolved') return EXIT.done;
    return fail('the catalog was written, but the profile could not be carried out in full');
  },
);

/** A device such as /dev/stdout is in no folder that links could start from. */
function savedAs(out: string | undefined): string | undefined {
  return out === undefined || /^\/dev\/(?!shm\/)/.test(out) ? undefined : portablePath(out);
}

function fail(reason: string): number {
  printError(`oscal-validate: ${reason}\n`);
  return EXIT.findings;
}
