// The command is built as a few scripts, and a process runs exactly one of them. Each holds everything that its
// commands import, lazily or not, so no module or class can exist twice in a process.

export interface CommandBundle {
  /** Its file is `dist/NAME.cjs`. */
  readonly name: string;
  /** The named commands that it holds besides the bare one, each from `src/cli/commands/NAME.ts`. */
  readonly commands: readonly string[] | 'all';
  /** Command lines that the build runs. The bytecode of whatever they use is saved; the rest is compiled on demand. */
  readonly rehearsals: readonly string[];
}

/** A command runs from the first that holds it. The smaller a bundle, the sooner it starts. */
export const COMMAND_BUNDLES: readonly CommandBundle[] = [
  { name: 'command', commands: [], rehearsals: ['examples'] },
  {
    name: 'tools',
    commands: ['rule', 'fix', 'upgrade', 'diff', 'resolve', 'convert', 'coverage', 'init', 'changes', 'query'],
    rehearsals: [
      'fix examples/ssp.yaml',
      'upgrade examples/profile.json',
      'diff examples/ssp.yaml examples/ssp.yaml',
      'resolve examples/profile.json --to xml',
      'convert examples/catalog.xml --to yaml',
      'coverage examples/ssp.yaml',
      'coverage examples/ssp.yaml --format csv',
      'init ssp --import examples/profile.json --to json',
      'changes examples/catalog.xml examples/profile.json',
      'query //control/@id examples/catalog.xml',
    ],
  },
  // The servers have their own, so that they never load code that can open a socket.
  { name: 'servers', commands: ['lsp', 'mcp'], rehearsals: ['examples', 'lsp --help', 'mcp --help'] },
  { name: 'all-commands', commands: 'all', rehearsals: ['examples', 'explain --help'] },
];
