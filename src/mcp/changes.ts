import { changesBetween } from '../controls/changes/changes.ts';
import { UsageError } from '../node/errors.ts';
import { counted } from '../text/quote.ts';
import { readConfined } from './confine.ts';
import { defineTool } from './tool.ts';

const PAGE_SIZE = 50;

interface Arguments {
  readonly old: string;
  readonly new: string;
  readonly impact?: string;
  readonly control?: string;
  readonly page?: number;
}

export const changesTool = defineTool<Arguments>(
  {
    name: 'changes',
    title: 'Compare two versions',
    description:
      'Says what changed in the content of two OSCAL files, whatever their format or order: catalogs and profiles by ' +
      'control, plans and component definitions by response, others by object. Every page has the whole of `controls`, ' +
      `and up to ${PAGE_SIZE} each of \`details\` and \`impact\`. Ask for \`nextPage\` until it is null.`,
    properties: {
      old: { type: 'string', minLength: 1, description: 'The earlier file, relative to the root' },
      new: { type: 'string', minLength: 1, description: 'The later file' },
      impact: {
        type: 'string',
        minLength: 1,
        description: 'A document that builds on the old controls: lists what in it needs another look',
      },
      control: { type: 'string', minLength: 1, description: 'Only the changes to the control with this id' },
      page: { type: 'integer', minimum: 1, default: 1 },
    },
    required: ['old', 'new'],
  },
  async ({ old, new: current, impact: dependent, control, page = 1 }, options) => {
    const { document: before, graph } = await readConfined(old, options);
    const { document: after } = await readConfined(current, options);
    const affected = dependent === undefined ? undefined : (await readConfined(dependent, options)).document;
    const { details, impact, ...summary } = changesBetween(before, after, graph, { impact: affected, control });
    const pages = Math.max(1, Math.ceil(Math.max(details.length, impact?.length ?? 0) / PAGE_SIZE));
    if (page > pages) throw new UsageError(`there is no page ${page}: the changes fill ${counted(pages, 'page')}`);
    const onPage = <Item>(items: readonly Item[]) => items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
    return {
      ...summary,
      page,
      pages,
      nextPage: page < pages ? page + 1 : null,
      totalDetails: details.length,
      // An assistant reads `before` and `after` as well as it would the marked words.
      details: onPage(details).map((change) => ({ ...change, words: undefined })),
      ...(impact && { totalImpact: impact.length, impact: onPage(impact) }),
    };
  },
);
