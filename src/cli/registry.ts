import type { Command } from './command.ts';

interface Entry {
  readonly summary: string;
  readonly load: () => Promise<{ readonly command: Command }>;
}

type ModelCommand = 'explain' | 'repair' | 'walkthrough' | 'ask' | 'corpus';

/** The only way from the rest of the product to the code that can call a model. */
const fromAi = (name: ModelCommand) => async () => ({ command: (await import('../ai/cli.ts')).commands[name] });

/** The named commands. Each is loaded only when it is run, so that none slows validation. */
export const COMMANDS: ReadonlyMap<string, Entry> = new Map<string, Entry>([
  ['rule', { summary: 'Describe a finding code or a NIST constraint', load: () => import('./commands/rule.ts') }],
  ['fix', { summary: 'Draft the fixes that have one right answer', load: () => import('./commands/fix.ts') }],
  ['diff', { summary: 'Compare the findings of two versions', load: () => import('./commands/diff.ts') }],
  ['resolve', { summary: 'Resolve a profile to a catalog', load: () => import('./commands/resolve.ts') }],
  ['convert', { summary: 'Convert between JSON, YAML and XML', load: () => import('./commands/convert.ts') }],
  ['lsp', { summary: 'Serve an editor', load: () => import('./commands/lsp.ts') }],
  ['mcp', { summary: 'Serve an assistant', load: () => import('./commands/mcp.ts') }],
  ['completion', { summary: 'Print a shell completion script', load: () => import('./commands/completion.ts') }],
  ['explain', { summary: "Explain findings from NIST's text (calls a model)", load: fromAi('explain') }],
  ['repair', { summary: 'Draft and check a patch (calls a model)', load: fromAi('repair') }],
  ['walkthrough', { summary: 'Narrate a report in fix order (calls a model)', load: fromAi('walkthrough') }],
  ['ask', { summary: "Answer a question from NIST's text (calls a model)", load: fromAi('ask') }],
  ['corpus', { summary: "Fetch or verify NIST's text for those four", load: fromAi('corpus') }],
]);
