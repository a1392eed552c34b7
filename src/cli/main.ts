import { validateCommand } from './commands/validate.ts';
import { COMMANDS } from './registry.ts';
import { isTerminal } from './terminal.ts';

/** Runs a command line, and gives its exit code. */
export async function main(args: readonly string[]): Promise<number> {
  const [first = '', ...rest] = args;
  if (first === 'help') return main([...rest, '--help']);
  const named = COMMANDS.get(first);
  if (named) return (await named.load()).command.run(rest);
  return validateCommand.run(first === 'validate' ? rest : args);
}

/** Runs a command line as this process. */
export function start(args: readonly string[]): void {
  void main(args).then((code) => {
    process.exitCode = code;
    // Once the output is written, V8's compiler threads and heap are not worth waiting for.
    if (!isTerminal(1) && !isTerminal(2) && !COMMANDS.has(args[0] ?? '')) process.exit();
  });
}
