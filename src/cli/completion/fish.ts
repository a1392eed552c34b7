import type { Grammar, Offer, Syntax } from './grammar.ts';

const COMPLETE = 'complete -c oscal-validate';
const quoted = (text: string) => `'${text.replace(/[\\']/g, '\\$&')}'`;

function offering(offer: Offer): string {
  if (offer === 'files') return '';
  return ` -f -a ${quoted(offer === 'folders' ? '(__fish_complete_directories)' : offer.join(' '))}`;
}

function rules(command: string, { options, operands }: Syntax): string[] {
  const start = `${COMPLETE} -n '__oscal_validate_runs ${command}'`;
  return [
    ...(operands === 'files' ? [] : [start + offering(operands)]),
    ...options.map(
      ({ name, help, offer }) => `${start} -l ${name} -d ${quoted(help)}${offer ? ` -r${offering(offer)}` : ''}`,
    ),
  ];
}

export function fishScript({ bare, commands }: Grammar): string {
  const lines = [
    ...commands.map(
      ({ name, summary }) => `${COMPLETE} -n 'test (count (commandline -opc)) = 1' -a ${name} -d ${quoted(summary)}`,
    ),
    ...rules('validate', bare),
    ...commands.flatMap((command) => rules(command.name, command)),
  ];
  return `function __oscal_validate_runs
    set -l first (commandline -opc)[2]
    contains -- "$first" ${commands.map(({ name }) => name).join(' ')}; or set first validate
    test "$first" = $argv[1]
end
${lines.join('\n')}
`;
}
