// Finds the rules that can never apply as written. Such a rule is reported and not run: it would pass everything, or
// fail everything, for a reason that has nothing to do with the document.
import type { Unlabelled } from '../../../findings/finalize.ts';
import { explainInapplicable, type InapplicableData } from '../../../findings/kinds/unevaluated.ts';
import { positionOf } from '../../../findings/locate.ts';
import { StepRecord, type UnmatchedStep } from '../../../metapath/full/model-check/step-check.ts';
import { type Expression, freeVariables, operandsOf } from '../../../metapath/syntax.ts';
import type { Written } from '../../../metaschema/constraint-file/contents.ts';
import { RELEASES } from '../../../model/release.ts';
import type { Rule } from '../../../model/rule.ts';
import { Lines } from '../../../text/lines.ts';
import { nearest } from '../../../text/suggest.ts';
import { indexOf } from '../outcomes.ts';
import { checkSteps } from './check-steps.ts';
import type { GatheredFile } from './gather.ts';
import { messageSources, type ParsedContext, type ParsedRule, type Source, withInner } from './parse.ts';

type Facts = Omit<InapplicableData, 'kind' | 'rules' | 'effect'>;

interface Fault {
  readonly file: GatheredFile;
  readonly offset: number;
  readonly facts: Facts;
  readonly effect: InapplicableData['effect'];
  readonly rules: readonly ParsedRule[];
}

export function findInapplicable(contexts: readonly ParsedContext[]): { findings: Unlabelled[]; withheld: Set<Rule> } {
  const all = withInner(contexts);
  const record = new StepRecord();
  const ownFaults = () => all.flatMap((context) => faultsOf(context, all, record));
  checkSteps(contexts, record, () => ownFaults().length > 0);
  const rules = all.flatMap((context) => context.rules);
  const faults = [...ownFaults(), ...unknownIndexes(all)].map((fault) =>
    fault.effect === 'not-run' ? { ...fault, rules: withLookups(fault.rules, rules) } : fault,
  );
  const withheld = faults.filter(({ effect }) => effect === 'not-run').flatMap((fault) => fault.rules);
  return { findings: faults.map(findingOf), withheld: new Set(withheld.map(({ external }) => external.rule)) };
}

function faultsOf(context: ParsedContext, all: readonly ParsedContext[], record: StepRecord): Fault[] {
  const { file, foreign, paths, variables } = context;
  const below = withInner([context]).flatMap(({ rules }) => rules);
  if (foreign) {
    const { name, expected } = foreign;
    const facts = { what: 'module', name: name.text, meant: nearest(name.text, expected), offered: expected } as const;
    return [{ file, offset: name.offset, facts, effect: 'not-run', rules: below }];
  }
  const hasSoundPath = paths.some(({ expression }) => record.suspectsIn(expression).length === 0);
  const inSource = (source: Source, role: Role, rules: () => readonly ParsedRule[]): Fault[] =>
    record.unmatchedIn(source.expression).flatMap((unmatched) => {
      const around = record.ancestorsOf(unmatched.step, source.expression);
      const effect = effectOf(
        unmatched,
        role,
        around,
        hasAlternative(around, record) || (role === 'context' && hasSoundPath),
      );
      const { written: name, from, isDeep, meant, offered } = unmatched;
      const holder = around.at(-1);
      const isCompared = (holder?.type === 'compare' && holder.right === unmatched.step) || undefined;
      const facts = { what: 'step', name, from, isDeep, isCompared, meant, offered: offered.slice(0, 40) } as const;
      return effect ? [{ file, offset: offsetOfStep(source, unmatched), facts, effect, rules: rules() }] : [];
    });
  return [
    ...paths.flatMap((path) => inSource(path, 'context', () => below)),
    ...variables.flatMap(({ name, source }) => inSource(source, 'value', () => readersOf(name, context, all))),
    ...context.rules.flatMap((rule) => [
      ...inSource(
        rule.target,
        ['has-cardinality', 'index'].includes(rule.external.rule.kind) ? 'value' : 'target',
        () => [rule],
      ),
      ...rule.conditions.flatMap((source) => inSource(source, 'value', () => [rule])),
      ...messageSources(rule).flatMap((source) => inSource(source, 'message', () => [rule])),
    ]),
  ];
}

/** A context or target only selects what to check. A value decides the outcome. */
type Role = 'context' | 'target' | 'value' | 'message';

const NARROWING = ['path', 'deep', 'filter', 'union', 'sequence', 'or', 'and', 'compare'];

/**
 * Undefined where nothing is amiss. Authors write one path for several models, or `else //catalog` for "nothing", so a
 * real name that has a working alternative is no fault unless something else was plainly meant.
 */
function effectOf(
  unmatched: UnmatchedStep,
  role: Role,
  around: readonly Expression[],
  isAlternative: boolean,
): Fault['effect'] | undefined {
  if (isAlternative && unmatched.isOscalName && unmatched.meant === undefined) return undefined;
  if (role === 'message') return 'message';
  const onlySelectsLess = role !== 'value' && around.every(({ type }) => NARROWING.includes(type));
  return isAlternative && onlySelectsLess ? 'partly-run' : 'not-run';
}

/** Whether one of the expressions around a step offers a choice, another side of which is sound. */
function hasAlternative(around: readonly Expression[], record: StepRecord): boolean {
  const isSound = (expression: Expression) => record.suspectsIn(expression).length === 0;
  return around.some((expression) => {
    if (expression.type === 'if') return isSound(expression.condition) && [expression.yes, expression.no].some(isSound);
    return ['union', 'sequence', 'or'].includes(expression.type) && operandsOf(expression).some(isSound);
  });
}

/** The rules that read a variable, directly or through others. A context that binds the name itself reads its own. */
function readersOf(name: string, binder: ParsedContext, all: readonly ParsedContext[]): ParsedRule[] {
  const binds = (context: ParsedContext) => context.variables.some((variable) => variable.name === name);
  const hidden = new Set(withInner(all.filter((context) => binds(context) && !withInner([context]).includes(binder))));
  const visible = all.filter((context) => !hidden.has(context));
  const names = new Set([name]);
  const reads = ({ expression }: Source) => freeVariables(expression).some((each) => names.has(each));
  // A set's loop also visits what is added during it.
  names.forEach(() => {
    for (const variable of visible.flatMap(({ variables }) => variables))
      if (reads(variable.source)) names.add(variable.name);
  });
  return visible.flatMap(({ rules }) => rules.filter(({ target, conditions }) => [target, ...conditions].some(reads)));
}

const indexesOf = (rules: readonly Rule[]) =>
  rules.flatMap((rule) => (rule.kind === 'index' ? (rule.index ?? []) : []));

/** Every lookup in an index that is never built would fail. */
function unknownIndexes(all: readonly ParsedContext[]): Fault[] {
  const own = indexesOf(all.flatMap(({ rules }) => rules.map(({ external }) => external.rule)));
  const nists = (release: (typeof RELEASES)[number]) => indexesOf(release.definitions().flatMap(({ rules }) => rules));
  return all.flatMap(({ file, rules }) =>
    rules.flatMap((rule): Fault[] => {
      const { element } = rule.external;
      const name = indexOf(rule.external.rule);
      if (name === undefined || own.includes(name) || RELEASES.findLast((release) => nists(release).includes(name)))
        return [];
      const offered = [...new Set([...own, ...RELEASES.slice(-1).flatMap(nists)])];
      const facts = { what: 'index', name, meant: nearest(name, offered), offered } as const;
      return [
        { file, offset: element.valueOffsets.get('name') ?? element.offset, facts, effect: 'not-run', rules: [rule] },
      ];
    }),
  );
}

/** The rules, and those that look keys up in an index that one of them builds. */
function withLookups(rules: readonly ParsedRule[], all: readonly ParsedRule[]): ParsedRule[] {
  const lost = indexesOf(rules.map(({ external }) => external.rule));
  const lookups = all.filter(
    ({ external: { rule } }) => rule.kind === 'index-has-key' && lost.includes(rule.index ?? ''),
  );
  return [...new Set([...rules, ...lookups])];
}

/** Escapes make the file's text differ from the expression, so the name is found by counting its occurrences. */
function offsetOfStep({ text, offset, file }: Written & Pick<Source, 'file'>, { step }: UnmatchedStep): number {
  const startsOf = (within: string) =>
    Array.from(within.matchAll(/[\p{L}_][\p{L}\d_.-]*/gu)).flatMap(({ 0: word, index }) =>
      word === step.name ? index : [],
    );
  const occurrence = Math.max(
    startsOf(text).findIndex((start) => start === step.offset),
    0,
  );
  // No escape is more than ten times as long as its character.
  return offset + (startsOf(file.text.slice(offset, offset + 10 * text.length + 100))[occurrence] ?? 0);
}

function findingOf({ file: { path, text }, offset, facts, effect, rules }: Fault): Unlabelled {
  const citations = rules.map(({ citation }) => citation);
  const data: InapplicableData = { kind: 'inapplicable', ...facts, effect, rules: citations.map(({ id }) => id) };
  const bareName = facts.what === 'step' ? facts.name.replace(/^@|.*::/, '') : facts.name;
  const span = { start: offset, end: offset + bareName.length };
  return {
    code: 'CONSTRAINT_NOT_EVALUATED',
    severity: effect === 'message' || rules.length === 0 ? 'INFO' : 'UNVERIFIABLE',
    ...positionOf(path, '', text, new Lines(text), span),
    ...explainInapplicable(data),
    rules: citations,
    related: [],
    data,
  };
}
