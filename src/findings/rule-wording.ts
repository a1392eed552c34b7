// NIST's conditions, counts and patterns in an author's words. None of NIST's own messages is in the tables.
import { parseMetapath } from '../metapath/parse.ts';
import { type Expression, literalStrings, subexpressions } from '../metapath/syntax.ts';
import type { CardinalityRule, ExpectRule, Rule } from '../model/rule.ts';
import { listed, quote, withArticle } from '../text/quote.ts';
import type { Node } from '../tree/node.ts';
import type { Explanation } from './pending.ts';
import { subject } from './subject.ts';

/** Keyed by a telling part of the test. The problem completes a sentence about the object. */
const EXPECTATIONS: readonly (readonly [test: RegExp, problem: string, help: string])[] = [
  [
    /part\[@name='statement'\]/,
    'has no statement',
    'add a part named `statement`, or a `status` prop with the value `withdrawn`',
  ],
  [/@depends-on/, 'uses `depends-on`, which is deprecated', 'remove `depends-on`'],
  [
    /\/protocol\)/,
    'lists protocols, but is not a service',
    'move the protocols to a component of type `service`, or declare OSCAL 1.2.0 or later',
  ],
  [/^@uuid$/, 'has no `uuid`', 'add a UUID, so that it can be referred to and followed across revisions'],
  [/^exists\(@start\)$/, 'has no `start`', 'add the first port; for a single port, `start` and `end` are the same'],
  [/^exists\(@end\)$/, 'has no `end`', 'add the last port; for a single port, `start` and `end` are the same'],
  [/@start > @end/, 'starts after it ends', 'make `start` the lower port'],
  [/^title$/, 'has a citation but no title', 'add a `title`'],
  [
    /@media-type/,
    'points inside the document, so it may not have a `media-type`',
    "remove `media-type`, or move it to the resource's `rlink`",
  ],
  [/@name='method'/, 'does not say which method it uses', 'add a `method` prop: `INTERVIEW`, `EXAMINE` or `TEST`'],
  [/@method='merge'/, 'uses the method `merge`, which is deprecated', 'use `use-first` or `keep`'],
];

export function describeExpectation(node: Node, { test }: ExpectRule): Explanation | undefined {
  const [, problem, help = ''] = EXPECTATIONS.find(([pattern]) => pattern.test(test)) ?? [];
  return problem === undefined ? undefined : { message: `${subject(node)} ${problem}`, help };
}

export function expectationHelp({ test }: ExpectRule): string | undefined {
  return EXPECTATIONS.find(([pattern]) => pattern.test(test))?.[2];
}

export function describePattern(node: Node, value: string, regex: string): Explanation {
  const digits = node.name === 'hash' ? /\{(\d+)\}/.exec(regex)?.[1] : undefined;
  if (digits)
    return {
      message: `${value} is not a ${node.flagText('algorithm')} digest`,
      help: `write its ${digits} hexadecimal digits`,
    };
  if (node.name === 'country')
    return {
      message: `${value} is not a two-letter code`,
      help: 'write the ISO 3166-1 code in capitals, such as `US`',
    };
  if (node.name === 'telephone-number')
    return { message: `${value} is not 4 to 15 digits`, help: 'write digits only, with no `+`, spaces or dashes' };
  if (node.name === 'resource-fragment') {
    return {
      message: `${value} is not a URI fragment`,
      help: 'leave out the `#`, and percent-encode spaces and other special characters in capitals',
    };
  }
  return { message: `${value} does not have the required form`, help: `make it match ${quote(regex, 200)}` };
}

export function describeCount(node: Node, { target, min = 0, max }: CardinalityRule, count: number): Explanation {
  const things = describeTargets(target);
  if (count >= min)
    return {
      message: `${subject(node)} has ${count} of ${things}, and may have at most ${max}`,
      help: 'remove or merge the extra ones',
    };
  if (count === 0 && min === 1)
    return {
      message: `${subject(node)} has no ${things}`,
      help: `add ${withArticle(things)}`,
    };
  return {
    message: `${subject(node)} has ${count} of ${things}, and needs at least ${min}`,
    help: `add ${min - count} more`,
  };
}

/** `prop[@name='method']` is "`method` prop". */
export function describeTargets(path: string): string {
  return describeStep(parsed(path));
}

function describeStep(step: Expression): string {
  const alternatives = (each: Expression): Expression[] =>
    each.type === 'union' ? [each.left, each.right].flatMap(alternatives) : [each];
  if (step.type === 'union') return listed([...new Set(alternatives(step).map(describeStep))], 'or');
  if (step.type === 'path' && step.right.type === 'flag')
    return `${describeStep(step.right)} of ${describeStep(step.left)}`;
  if (step.type === 'path' || step.type === 'deep') return describeStep(step.right);
  if (step.type === 'child' || step.type === 'flag') return step.name;
  if (step.type === 'self') return 'the value';
  if (step.type !== 'filter') return 'matching item';
  const values = subexpressions(step.predicate).flatMap(
    (part) => (part.type === 'compare' && part.comparator === '=' && literalStrings(part.right)?.slice(-1)) || [],
  );
  const base = step.base.type === 'self' ? 'one' : describeStep(step.base);
  return [...values.map((value) => quote(value)), base].join(' ');
}

const expressions = new Map<string, Expression>();

function parsed(source: string): Expression {
  const expression = expressions.get(source) ?? parseMetapath(source);
  expressions.set(source, expression);
  return expression;
}

/** The children and flags that a rule reads below `node`: `part`, `@name`. */
export function stepsOf(rule: Rule, node: Node): Set<string> {
  const parts = subexpressions(parsed(rule.kind === 'expect' ? rule.test : rule.target));
  const steps = parts.flatMap((part) =>
    part.type === 'child' ? [part.name] : part.type === 'flag' ? [`@${part.name}`] : [],
  );
  // `//` passes through children that it does not name.
  const passed = parts.some(({ type }) => type === 'deep')
    ? [...node.definition.children.keys()].filter((name) => name !== 'prop' && name !== 'link')
    : [];
  return new Set([...steps, ...passed]);
}
