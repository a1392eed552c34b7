import { CODES } from '../findings/codes.ts';
import { describeRule, nearestRuleName } from '../validator/describe-rule.ts';
import { releaseNamed } from '../model/release.ts';
import { UsageError } from '../node/errors.ts';
import { openSession } from '../node/session.ts';
import { quote } from '../text/quote.ts';
import { defineTool } from './tool.ts';

export const ruleTool = defineTool<{ readonly id?: string }>(
  {
    name: 'rule',
    title: 'Describe a rule',
    description: 'Describes a finding code, or a rule that a finding cites. With no `id`, describes every code.',
    properties: {
      id: {
        type: 'string',
        description: "A finding's `code`, such as CONSTRAINT_NOT_UNIQUE, or an id from its `rules`",
      },
    },
    required: [],
  },
  async ({ id }, options) => {
    if (id === undefined) return { rules: Object.keys(CODES).flatMap((code) => describeRule(code)) };
    const { constraints } = (await openSession([], options)).validator;
    const rules = describeRule(id, releaseNamed(options.oscalVersion), constraints);
    if (rules.length > 0) return { rules };
    const meant = nearestRuleName(id, constraints);
    const advice = meant ? `did you mean ${quote(meant)}?` : 'leave `id` out to list the codes';
    throw new UsageError(`${quote(id)} is no finding code or rule; ${advice}`);
  },
);
