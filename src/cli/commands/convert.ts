import { existsSync } from 'node:fs';
import { convertOpened } from '../../library/convert.ts';
import { UsageError } from '../../node/errors.ts';
import { nameOf, openInput, openOneFile, protectImports } from '../../node/session.ts';
import { defineCommand, EXIT } from '../command.ts';
import { chosenFormat, emit, OUTPUT_FLAGS, printFindings, showLosses } from '../document-output.ts';
import { SESSION_FLAGS } from '../session-flags.ts';
import { tuneForSize } from '../tuning.ts';

export const command = defineCommand(
  {
    usage: 'convert FILE',
    about: 'Converts a document between JSON, YAML and XML. It refuses one that it cannot carry over whole.',
    operands: [1, 1],
    flags: { ...OUTPUT_FLAGS, 'oscal-version': SESSION_FLAGS['oscal-version'] },
    examples: ['convert catalog.xml --to yaml', 'convert ssp.json --out ssp.xml'],
  },
  async ([path = ''], flags) => {
    const format = chosenFormat(flags);
    if (!format) throw new UsageError('say which format to write: --to json, yaml or xml');
    const session = await openOneFile(path, { oscalVersion: flags['oscal-version'] });
    session.host.beforeRead = tuneForSize;
    const opened = openInput(session, session.input);
    const converted = convertOpened(session.validator, nameOf(session.input), opened, format);
    if ('losses' in converted) return showLosses(converted.losses, format, nameOf(session.input));
    if ('findings' in converted) printFindings(converted.findings);
    if ('findings' in converted || opened.status !== 'loaded') return EXIT.usage;
    if (flags.out !== undefined && existsSync(flags.out)) protectImports(session, opened.document);
    emit(converted.text, flags.out, session.host, opened.document.source.model);
    return EXIT.done;
  },
);
