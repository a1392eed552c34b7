import type { Grammar, Offer, Syntax } from './grammar.ts';

const assignment = (offer: Offer) => (typeof offer === 'string' ? `kind=${offer}` : `words='${offer.join(' ')}'`);

function branch(pattern: string, { options, operands }: Syntax): string {
  const values = options.flatMap(({ name, offer }) => (offer ? `        --${name}) ${assignment(offer)} ;;\n` : []));
  return `    ${pattern})
      options='${options.map(({ name }) => `--${name}`).join(' ')}'
      case $previous in
${values.join('')}        *) ${assignment(operands)} ;;
      esac ;;
`;
}

export function bashScript({ bare, commands }: Grammar): string {
  return `_oscal_validate() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD - 1]} options='' words='' kind='' word
  # Bash splits --format=json at the equals sign.
  if [[ $current == = ]]; then current=''
  elif [[ $previous == = ]]; then previous=\${COMP_WORDS[COMP_CWORD - 2]}
  fi
  local command=\${COMP_WORDS[1]}
  ((COMP_CWORD > 1)) || command=''
  case $command in
${commands.map((command) => branch(command.name, command)).join('')}${branch('*', bare)}  esac
  if [[ $current == -* ]]; then words=$options kind=''
  elif ((COMP_CWORD == 1)); then words='${commands.map(({ name }) => name).join(' ')}'
  fi
  COMPREPLY=()
  for word in $words; do
    if [[ $word == "$current"* ]]; then COMPREPLY+=("$word"); fi
  done
  if [[ -n $kind ]]; then
    compopt -o filenames 2>/dev/null
    local action=file
    [[ $kind == files ]] || action=directory
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -A "$action" -- "\${2-$current}")
  fi
}
complete -F _oscal_validate oscal-validate
`;
}
