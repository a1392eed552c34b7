import { CODES } from '../../findings/codes.ts';
import { releaseNamed } from '../../model/release.ts';
import { UsageError } from '../../node/errors.ts';
import { openSession } from '../../node/session.ts';
import { renderJson } from '../../report/json.ts';
import {
  describeHouseRules,
  describeRule,
  nearestRuleName,
  type RuleDescription,
} from '../../validator/describe-rule.ts';
import { defineCommand, EXIT } from '../command.ts';
import { FORMAT_FLAG, SESSION_FLAGS, sessionOptions } from '../session-flags.ts';
import { print } from '../terminal.ts';

export const command = defineCommand(
  {
    usage: 'rule CODE|ID',
    about:
      'Describes a finding code, or a rule that a finding cites.\nWith no argument, lists the codes or, given constraint files, their rules.',
    operands: [0, 1],
    flags: {
      ...FORMAT_FLAG,
      'oscal-version': { value: 'X', help: 'Only as this release has it' },
      constraints: { ...SESSION_FLAGS.constraints, help: 'A constraint file whose rules to describe too' },
      config: SESSION_FLAGS.config,
    },
    examples: [
      'rule CONSTRAINT_NOT_UNIQUE',
      'rule oscal-catalog-controls',
      'rule component-has-role --constraints rules.xml',
    ],
  },
  async ([name], flags) => {
    const { constraints } = (await openSession([], sessionOptions(flags))).validator;
    const release = releaseNamed(flags['oscal-version']);
    const listing = () =>
      constraints ? describeHouseRules(constraints) : Object.keys(CODES).flatMap((code) => describeRule(code));
    const rules = name === undefined ? listing() : describeRule(name, release, constraints);
    if (name !== undefined && rules.length === 0) {
      const meant = nearestRuleName(name, constraints);
      const advice = constraints
        ? 'leave it out to list the rules of those files'
        : '`oscal-validate rule` lists the codes, and a house rule needs its --constraints FILE';
      throw new UsageError(`${name} is no finding code or rule; ${meant ? `did you mean ${meant}?` : advice}`);
    }
    if (flags.format === 'json') print(renderJson({ rules }));
    else print(name === undefined ? rules.map(renderBriefly).join('') : rules.map(render).join('\n'));
    return EXIT.done;
  },
);

function renderBriefly({ id, summary, details: { problem } }: RuleDescription): string {
  return render({ id, summary, details: problem ? { problem } : {} });
}

function render({ id, summary, details }: Omit<RuleDescription, 'kind'>): string {
  const lines = [summary, ...Object.entries(details).map(([label, text]) => `${label}: ${text}`)];
  return `${id}\n${lines.map((line) => `  ${line}\n`).join('')}`;
}
