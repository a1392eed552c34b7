import { posix } from 'node:path';
import { hrefOf, skeletonOf, timestampOf } from '../controls/skeleton/skeleton.ts';
import { formatNamed } from '../document/format-name.ts';
import { UsageError } from '../node/errors.ts';
import { portablePath } from '../node/file-host.ts';
import { readConfined } from './confine.ts';
import { defineTool } from './tool.ts';

/** A longer text would crowd an assistant's context, and copying it out risks slips. */
const MAX_LENGTH = 60_000;

interface Arguments {
  readonly model: string;
  readonly path: string;
  readonly import?: string;
  readonly oscalVersion?: string;
}

export const initTool = defineTool<Arguments>(
  {
    name: 'init',
    title: 'Start a document',
    description:
      'Gives the text of a new, valid OSCAL document with TODO wherever its author has something to say, and fresh ' +
      'UUIDs. Nothing is written. With `import`, it has a stub for each control of that baseline.',
    properties: {
      model: {
        type: 'string',
        description: 'catalog, profile, mapping, component, ssp, sap, sar or poam, or a root name',
      },
      path: {
        type: 'string',
        minLength: 1,
        description: 'Where it will be saved, relative to the root. The extension gives the format',
      },
      import: { type: 'string', minLength: 1, description: 'The file to build on, relative to the root' },
      oscalVersion: { type: 'string', description: 'The release to write. By default, the newest' },
    },
    required: ['model', 'path'],
  },
  async ({ model, path, import: imported, oscalVersion }, options) => {
    const format = formatNamed(path);
    if (!format) throw new UsageError('`path` must end in .json, .yaml or .xml');
    const read = imported === undefined ? undefined : await readConfined(imported, options);
    const base = read && {
      ...read,
      href: hrefOf(posix.relative(posix.dirname(portablePath(path)), read.document.path)),
    };
    const now = options.now ?? timestampOf(new Date());
    const text = skeletonOf(model, { format, now, base, oscalVersion: oscalVersion ?? options.oscalVersion });
    if (text.length > MAX_LENGTH)
      throw new UsageError(
        `the document has ${text.length} characters, too many to pass on; run \`oscal-validate init MODEL --import FILE --out FILE\``,
      );
    return { path, format, text, caveats: ['Nothing was written.', 'Only the author can replace a TODO with a fact.'] };
  },
);
