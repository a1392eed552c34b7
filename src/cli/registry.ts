import { columns, type Command } from './command.ts';

interface Entry {
  readonly summary: string;
  readonly load: () => Promise<{ readonly command: Command }>;
}

type ModelCommand = 'explain' | 'repair' | 'walkthrough' | 'ask' | 'corpus';

/** The only way from the rest of the product to the code that can call a model. */
const fromAi = (name: ModelCommand) => async () => ({ command: (await import('./model/commands.ts')).commands[name] });
const entry = (summary: string, load: Entry['load']): Entry => ({ summary, load });

/** The named commands, by the job that they serve. Each is loaded only when it is run, so that none slows validation. */
const JOBS: Readonly<Record<string, Readonly<Record<string, Entry>>>> = {
  Check: {
    fetch: entry('Download the imports that are cited by URL', () => import('./commands/fetch.ts')),
    diff: entry('Compare the findings of two versions', () => import('./commands/diff.ts')),
    rule: entry('Describe a finding code or a rule', () => import('./commands/rule.ts')),
    page: entry('Write a page that validates in a browser', () => import('./commands/page.ts')),
  },
  Mend: {
    fix: entry('Mend files and folders', () => import('./commands/fix.ts')),
    upgrade: entry('Move documents to a later OSCAL release', () => import('./commands/upgrade.ts')),
    init: entry('Start a valid document', () => import('./commands/init.ts')),
  },
  Understand: {
    coverage: entry('Show what of its baseline a document has answered', () => import('./commands/coverage.ts')),
    changes: entry('Show what changed in the content of two versions', () => import('./commands/changes.ts')),
    query: entry('Try a Metapath expression on documents', () => import('./commands/query.ts')),
  },
  Convert: {
    convert: entry('Convert between JSON, YAML and XML', () => import('./commands/convert.ts')),
    resolve: entry('Resolve a profile to a catalog', () => import('./commands/resolve.ts')),
  },
  Integrate: {
    lsp: entry('Serve an editor', () => import('./commands/lsp.ts')),
    mcp: entry('Serve an assistant', () => import('./commands/mcp.ts')),
    completion: entry('Print a shell completion script', () => import('./commands/completion.ts')),
  },
  'Ask a model (opt-in)': {
    explain: entry("Explain findings from NIST's text", fromAi('explain')),
    repair: entry('Draft and check a patch', fromAi('repair')),
    walkthrough: entry('Narrate a report, cause by cause', fromAi('walkthrough')),
    ask: entry("Answer a question from NIST's text", fromAi('ask')),
    corpus: entry("Fetch or verify NIST's text for those four", fromAi('corpus')),
  },
};

export const COMMANDS: ReadonlyMap<string, Entry> = new Map(Object.values(JOBS).flatMap(Object.entries<Entry>));

/** The list of commands in the help. */
export function describeCommands(): string {
  const width = Math.max(...[...COMMANDS.keys()].map(({ length }) => length));
  const rows = (commands: Readonly<Record<string, Entry>>) =>
    columns(Object.entries(commands).map(([name, { summary }]) => [name.padEnd(width), summary]));
  return Object.entries(JOBS)
    .map(([job, commands]) => `${job}:\n${rows(commands)}`)
    .join('');
}
