import { UsageError } from '../../node/errors.ts';
import { listed } from '../../text/quote.ts';
import { defineCommand, EXIT } from '../command.ts';
import { bashScript } from '../completion/bash.ts';
import { fishScript } from '../completion/fish.ts';
import { syntaxOf } from '../completion/grammar.ts';
import { zshScript } from '../completion/zsh.ts';
import { COMMANDS } from '../registry.ts';
import { print } from '../terminal.ts';
import { validateCommand } from './validate.ts';

const SCRIPTS = new Map([
  ['bash', bashScript],
  ['zsh', zshScript],
  ['fish', fishScript],
]);

export const command = defineCommand(
  {
    usage: 'completion bash|zsh|fish',
    about: 'Prints a script that completes commands, options and their values in a shell.',
    operands: [1, 1],
    flags: {},
    examples: [
      'completion bash > ~/.local/share/bash-completion/completions/oscal-validate',
      'completion zsh > "${fpath[1]}/_oscal-validate"',
      'completion fish > ~/.config/fish/completions/oscal-validate.fish',
    ],
  },
  async ([shell = '']) => {
    const script = SCRIPTS.get(shell);
    if (!script) throw new UsageError(`the shell must be ${listed([...SCRIPTS.keys()], 'or')}`);
    const commands = await Promise.all(
      [...COMMANDS].map(async ([name, { summary, load }]) => ({
        name,
        summary,
        ...syntaxOf((await load()).command.spec),
      })),
    );
    print(script({ bare: syntaxOf(validateCommand.spec), commands }));
    return EXIT.done;
  },
);
