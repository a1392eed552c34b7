import type { Command } from './command.ts';

interface Entry {
  readonly summary: string;
  readonly load: () => Promise<{ readonly command: Command }>;
}

type ModelCommand = 'explain' | 'repair' | 'walkthrough' | 'ask' | 'corpus';

/** The only way from the rest of the product to the code that can call a model. */
const fromAi = (name: ModelCommand) => async () => ({ command: (await import('./model/commands.ts')).commands[name] });

/** The named commands. Each is loaded only when it is run, so that none slows validation. */
export const COMMANDS: ReadonlyMap<string, Entry> = new Map<string, Entry>([
  ['rule', { summary: 'Describe a finding code or a NIST constraint', load: () => import('./commands/rule.ts') }],
  ['fix', { summary: 'Draft the fixes that have one right answer', load: () => import('./commands/fix.ts') }],
  ['diff', { summary: 'Compare the findings of two versions', load: () => import('./commands/diff.ts') }],
  ['resolve', { summary: 'Resolve a profile to a catalog', load: () => import('./commands/resolve.ts') }],
  ['convert', { summary: 'Convert between JSON, YAML and XML', load: () => import('./commands/convert.ts') }],
  ['upgrade', { summary: 'Move documents to a later OSCAL release', load: () => import('./commands/upgrade.ts') }],
  [
    'coverage',
    { summary: 'Show what of its baseline a document has answered', load: () => import('./commands/coverage.ts') },
  ],
  ['init', { summary: 'Start a valid document', load: () => import('./commands/init.ts') }],
  [
    'changes',
    { summary: 'Show what changed in the content of two versions', load: () => import('./commands/changes.ts') },
  ],
  ['query', { summary: 'Try a Metapath expression on documents', load: () => import('./commands/query.ts') }],
  ['fetch', { summary: 'Download the imports that are cited by URL', load: () => import('./commands/fetch.ts') }],
  ['page', { summary: 'Write the page that validates in a browser', load: () => import('./commands/page.ts') }],
  ['lsp', { summary: 'Serve an editor', load: () => import('./commands/lsp.ts') }],
  ['mcp', { summary: 'Serve an assistant', load: () => import('./commands/mcp.ts') }],
  ['completion', { summary: 'Print a shell completion script', load: () => import('./commands/completion.ts') }],
  ['explain', { summary: "Explain findings from NIST's text (calls a model)", load: fromAi('explain') }],
  ['repair', { summary: 'Draft and check a patch (calls a model)', load: fromAi('repair') }],
  ['walkthrough', { summary: 'Narrate a report in fix order (calls a model)', load: fromAi('walkthrough') }],
  ['ask', { summary: "Answer a question from NIST's text (calls a model)", load: fromAi('ask') }],
  ['corpus', { summary: "Fetch or verify NIST's text for those four", load: fromAi('corpus') }],
]);
