import { UsageError } from '../../node/errors.ts';
import { openInput, openOneFile, validateInput } from '../../node/session.ts';
import { convertDocument } from '../../document/write.ts';
import { defineCommand, EXIT } from '../command.ts';
import { chosenFormat, emit, OUTPUT_FLAGS, showFindings, showLosses } from '../document-output.ts';
import { SESSION_FLAGS } from '../session-flags.ts';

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
    const opened = openInput(session, session.input);
    if (opened.status !== 'loaded') {
      showFindings(validateInput(session, session.input), () => true);
      return EXIT.usage;
    }
    const converted = convertDocument(opened.document.source, format);
    if ('losses' in converted) return showLosses(converted.losses, format, opened.document);
    emit(converted.text, flags.out, session.host, opened.document.source.model);
    return EXIT.done;
  },
);
