// The command is built as a few scripts, and a process runs exactly one of them. Each holds everything that its
// commands import, lazily or not, so no module or class can exist twice in a process.

export interface CommandBundle {
  /** Its file is `dist/NAME.cjs`. */
  readonly name: string;
  /** The named commands that it holds besides the bare one, each from `src/cli/commands/NAME.ts`. */
  readonly commands: readonly string[] | 'all';
  /** Whether it holds the `EXTRAS`. */
  readonly hasExtras: boolean;
  /** Command lines that the build runs. The bytecode of whatever they use is saved; the rest is compiled on demand. */
  readonly rehearsals: readonly string[];
}

/** Large modules that are imported lazily, and only when some argument asks for them. */
export const EXTRAS = {
  modules: [/[\\/]constraint-files\.ts$/, /[\\/]html[\\/]/, /[\\/]csv-[a-z]+\.ts$/],
  /** `--constraints`, `--config`, or a format, which an output's extension may name too. */
  argument: /^--con|(?:html?|csv)$/i,
};

const TOOLS = ['rule', 'fix', 'upgrade', 'diff', 'resolve', 'convert', 'coverage', 'init', 'changes'];

/** A command line runs from the first that can run it. The smaller a bundle, the sooner it starts. */
export const COMMAND_BUNDLES: readonly CommandBundle[] = [
  { name: 'command', commands: [], hasExtras: false, rehearsals: ['examples', 'scripts/build/rehearsal'] },
  {
    name: 'tools',
    commands: TOOLS,
    hasExtras: false,
    rehearsals: [
      'fix examples',
      'upgrade examples/profile.json',
      'diff examples/ssp.yaml examples/ssp.yaml',
      'resolve examples/profile.json --to xml',
      'convert examples/catalog.xml --to yaml',
      'coverage examples/ssp.yaml',
      'init ssp --import examples/profile.json --to json',
      'changes examples/catalog.xml examples/profile.json',
    ],
  },
  {
    name: 'extras',
    commands: [...TOOLS, 'query', 'page'],
    hasExtras: true,
    rehearsals: [
      'examples --constraints examples/house-rules.constraints.xml',
      'examples --format html',
      'coverage examples/ssp.yaml --format csv',
      'query //control/@id examples/catalog.xml',
    ],
  },
  // The servers have their own, so that they never load code that can open a socket.
  { name: 'servers', commands: ['lsp', 'mcp'], hasExtras: true, rehearsals: ['examples', 'lsp --help', 'mcp --help'] },
  { name: 'all-commands', commands: 'all', hasExtras: true, rehearsals: ['examples', 'explain --help'] },
];
