// NIST's conditions and paths in an author's words. None of NIST's own messages is in the tables.
import { parseMetapath } from '../metapath/parse.ts';
import { type Expression, literalStrings, subexpressions } from '../metapath/syntax.ts';
import { listed, quote } from '../text/quote.ts';

/** Keyed by a telling part of the test. The problem completes a sentence about the object. */
const EXPECTATIONS: readonly (readonly [test: RegExp, problem: string, help: string])[] = [
  [
    /part\[@name='statement'\]/,
    'has no statement',
    'add a part named `statement`; or, only if the control is withdrawn, a `status` prop with the value `withdrawn`',
  ],
  [
    /@depends-on/,
    'uses `depends-on`, which is deprecated',
    'replace it with a link to that parameter, with the rel `depends-on`',
  ],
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

export function knownExpectationIndex(test = ''): number | undefined {
  const index = EXPECTATIONS.findIndex(([pattern]) => pattern.test(test));
  return index < 0 ? undefined : index;
}

/** What one of NIST's conditions means when it fails, and what to do. */
export function knownExpectation(test: string | undefined): readonly [problem: string, help: string] | undefined {
  const known = EXPECTATIONS[knownExpectationIndex(test) ?? -1];
  return known && [known[1], known[2]];
}

/** `prop[@name='method']` is "`method` prop". */
export function describeTargets(path: string): string {
  return describeStep(parsedRulePath(path));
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

export function parsedRulePath(source: string): Expression {
  const expression = expressions.get(source) ?? parseMetapath(source);
  expressions.set(source, expression);
  return expression;
}
