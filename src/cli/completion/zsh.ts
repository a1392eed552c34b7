import type { Grammar, Offer, Syntax } from './grammar.ts';

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

function action(offer: Offer): string {
  if (typeof offer === 'string') return offer === 'files' ? '_files' : '_files -/';
  return offer.length > 0 ? `(${offer.join(' ')})` : ' ';
}

function argumentsCall({ options, operands }: Syntax): string {
  const specs = options.map(({ name, help, offer }) => {
    const description = `[${help.replace(/[\\[\]:]/g, '\\$&')}]`;
    return offer ? `*--${name}=${description}:${name}:${action(offer)}` : `--${name}${description}`;
  });
  return ['_arguments -S', ...[...specs, `*:argument:${action(operands)}`].map(quoted)].join(' \\\n        ');
}

/** Works both when sourced and as a file named `_oscal-validate` on `$fpath`. */
export function zshScript({ bare, commands }: Grammar): string {
  const branches = commands.map(
    (command) => `    ${command.name})\n      shift words; (( CURRENT-- ))\n      ${argumentsCall(command)} ;;\n`,
  );
  return `#compdef oscal-validate
_oscal-validate() {
  local command=$words[2]
  if (( CURRENT == 2 )); then
    local -a names=(${commands.map(({ name, summary }) => `\n      ${quoted(`${name}:${summary}`)}`).join('')}
    )
    command=''
    [[ $PREFIX == -* ]] || _describe command names
  fi
  case $command in
${branches.join('')}    *)
      ${argumentsCall(bare)} ;;
  esac
}
if [[ $funcstack[1] == _oscal-validate ]]; then _oscal-validate "$@"; else compdef _oscal-validate oscal-validate; fi
`;
}
