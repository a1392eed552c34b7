import { CODES } from '../../findings/codes.ts';
import { describeRule, nearestRuleName, type RuleDescription } from '../../validator/describe-rule.ts';
import { releaseNamed } from '../../model/release.ts';
import { UsageError } from '../../node/errors.ts';
import { renderJson } from '../../report/json.ts';
import { defineCommand, EXIT } from '../command.ts';
import { FORMAT_FLAG } from '../session-flags.ts';
import { print } from '../terminal.ts';

export const command = defineCommand(
  {
    usage: 'rule CODE|ID',
    about: 'Describes a finding code, or a rule that a finding cites. With no argument, lists the codes.',
    operands: [0, 1],
    flags: { ...FORMAT_FLAG, 'oscal-version': { value: 'X', help: 'Only as this release has it' } },
    examples: ['rule CONSTRAINT_NOT_UNIQUE', 'rule oscal-catalog-controls'],
  },
  ([name], flags) => {
    const version = flags['oscal-version'];
    const release = releaseNamed(version);
    if (version !== undefined && !release)
      throw new UsageError(`${version} is not an OSCAL release that this tool holds`);
    const found = (name === undefined ? Object.keys(CODES) : [name]).flatMap((each) => describeRule(each, release));
    if (name !== undefined && found.length === 0) {
      const meant = nearestRuleName(name);
      throw new UsageError(
        `${name} is no finding code or rule; ${meant ? `did you mean ${meant}?` : '`oscal-validate rule` lists the codes'}`,
      );
    }
    if (flags.format === 'json') print(renderJson({ rules: found }));
    else
      print(
        name === undefined
          ? found.map(({ id, summary }) => `${id}\n  ${summary}\n`).join('')
          : found.map(render).join('\n'),
      );
    return EXIT.done;
  },
);

function render({ id, summary, details }: RuleDescription): string {
  return `${id}\n  ${summary}\n${Object.entries(details)
    .map(([label, text]) => `  ${label}: ${text}\n`)
    .join('')}`;
}
