import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { COMMANDS } from '../../src/cli/registry.ts';
import { folderWith, run } from '../support/command.ts';
import { describeWithProgram } from './support.ts';

// zsh completes only in its line editor, so it is driven through a pseudo-terminal that prints each match.
const ZSH = String.raw`
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'autoload -U compinit; compinit -u -D; . ./.script; compadd() { local -a found; if [[ -n ${'$'}{(M)@:#-[ODA]} ]]; then builtin compadd "$@"; else builtin compadd -O found "$@"; print -l -- "" MATCH=$^found; builtin compadd "$@"; fi }; finish() { print FIN""ISHED; }; comppostfuncs=(finish)'
zpty -w -n shell "$LINE"$'\t'
zpty -r shell output '*FINISHED*'
zpty -d shell
print -r -- $output | tr -d '\r' | sed -n 's/^MATCH=//p'`;

const DRIVERS = {
  bash: `. ./.script; read -ra COMP_WORDS <<<"\${LINE/=/ = }"; [[ $LINE != *' ' ]] || COMP_WORDS+=('')
    COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _oscal_validate; printf '%s\\n' "\${COMPREPLY[@]}"`,
  zsh: ZSH,
  fish: String.raw`source .script; complete -C "$LINE" | string replace -r '\t.*' '' | string replace -r '^--format=' ''`,
};

for (const [shell, driver] of Object.entries(DRIVERS)) {
  describeWithProgram(shell, `completion in ${shell}`, () => {
    let script;
    function offered(line) {
      script ??= run(['completion', shell]).stdout;
      const cwd = folderWith({ '.script': script, 'my ssp.json': '', 'my-folder/a.json': '' });
      const env = { PATH: process.env.PATH, HOME: folderWith(), TERM: 'dumb', LINE: `oscal-validate ${line}` };
      const { stdout, stderr } = spawnSync(shell, ['-c', driver], { cwd, env, encoding: 'utf8', timeout: 30_000 });
      expect(stderr).toBe('');
      return [...new Set(stdout.split('\n').map((word) => word.replace(/\\|\/$/g, '')))].filter(Boolean).sort();
    }

    it('offers every command', () => {
      expect(offered('')).toEqual(expect.arrayContaining([...COMMANDS.keys()]));
    });

    it.each([
      ['--fail', ['--fail-on', '--fail-on-stale']],
      ['a.json --format ', ['csv', 'github', 'html', 'json', 'sarif', 'text']],
      ['--format=sar', ['sarif']],
      ['convert a.json --to ', ['json', 'xml', 'yaml']],
      ['convert --fail', []],
      ['rule IMPORT_CIRC', ['IMPORT_CIRCULAR']],
      ['completion ', ['bash', 'fish', 'zsh']],
      ['my', ['my ssp.json', 'my-folder']],
      ['convert my', ['my ssp.json', 'my-folder']],
      ['--resolve my', ['my ssp.json', 'my-folder']],
      ['changes my', ['my ssp.json', 'my-folder']],
      ['init cat', ['catalog']],
      ['--root my', ['my-folder']],
    ])('completes %j', (line, expected) => {
      expect(offered(line)).toEqual(expected);
    });
  });
}

it('names the shells that it knows', () => {
  expect(run(['completion', 'csh'])).toMatchObject({ status: 2, stderr: expect.stringContaining('bash, zsh or fish') });
});
