import { validateCommand } from './commands/validate.ts';
import { COMMANDS } from './registry.ts';

async function main(args: readonly string[]): Promise<number> {
  const [first = '', ...rest] = args;
  if (first === 'help') return main([...rest, '--help']);
  const named = COMMANDS.get(first);
  if (named) return (await named.load()).command.run(rest);
  return validateCommand.run(first === 'validate' ? rest : args);
}

void main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
