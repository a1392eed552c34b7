import { BASIC_COMPILER } from '../../metapath/compile.ts';
import type { Definition, Member } from '../../model/definition.ts';
import type { Release } from '../../model/release.ts';
import type { Rule } from '../../model/rule.ts';
import { citeConstraint } from '../../findings/citations.ts';
import { after, compileRule } from './compile-rule.ts';
import type { RuleUse, RunRule } from './outcomes.ts';

/** One of NIST's rules, ready to run on an object. It is compiled when an object first gives it something to look at. */
export class PlannedRule {
  readonly use: RuleUse;
  readonly phase: Phase;
  /** A member that must be written for the rule to find anything. */
  readonly needs: Member | undefined;
  readonly #leaf: Member | undefined;
  #run: RunRule | undefined;

  constructor(rule: Rule, owner: Definition, leaf: Member | undefined, release: Release) {
    this.use = { rule, citation: citeConstraint(rule, leaf?.definition ?? owner, release) };
    this.#leaf = leaf;
    this.phase = phaseOf(this.use);
    const first = leaf ?? forbiddenFlag(rule, owner) ?? firstStep(rule, owner);
    this.needs = first?.defaultValue === undefined ? first : undefined;
  }

  get run(): RunRule {
    const leaf = this.#leaf;
    if (!leaf) return (this.#run ??= compileRule(this.use, BASIC_COMPILER));
    return (this.#run ??= after(
      BASIC_COMPILER.step({ type: leaf.kind === 'flag' ? 'flag' : 'child', name: leaf.name }),
      compileRule(this.use, BASIC_COMPILER),
    ));
  }
}

/** Indexes are built first, for the lookups. Open lists fail nothing, and matter only where a closed list has failed. */
export type Phase = 'indexes' | 'checks' | 'open-lists';

export function phaseOf({ rule }: RuleUse): Phase {
  return rule.kind === 'index' ? 'indexes' : rule.kind === 'allowed-values' && rule.open ? 'open-lists' : 'checks';
}

const plans = new Map<Definition, readonly PlannedRule[]>();

/** The rules of a definition, with those of its flags and plain fields, which have no node until a rule asks. */
export function planFor(definition: Definition, release: Release): readonly PlannedRule[] {
  let plan = plans.get(definition);
  if (!plan) {
    const leaves = definition.members.filter((member) => !member.isObject);
    plan = [
      ...definition.rules.map((rule) => new PlannedRule(rule, definition, undefined, release)),
      ...leaves.flatMap((leaf) =>
        leaf.definition.rules.map((rule) => new PlannedRule(rule, definition, leaf, release)),
      ),
    ];
    plans.set(definition, plan);
  }
  return plan;
}

/** Read off the text of a path that has no alternatives, so that most rules are never even parsed. */
function firstStep({ kind, scope, target }: Rule, owner: Definition): Member | undefined {
  if (kind === 'has-cardinality' || scope !== undefined || target.includes('|')) return undefined;
  const [, at, name = ''] = /^(@?)([a-z][\w-]*)(?:[[/]|$)/.exec(target) ?? [];
  return (at ? owner.flags : owner.children).get(name);
}

/** A rule that only forbids a flag of its own objects holds wherever none of them has it. */
function forbiddenFlag(rule: Rule, owner: Definition): Member | undefined {
  if (rule.kind !== 'expect' || rule.scope !== undefined || !/^\.(?:\[[^\]]*\])?$/.test(rule.target)) return undefined;
  return owner.flags.get(/^not\(exists\(@([\w-]+)\)\)$/.exec(rule.test)?.[1] ?? '');
}
