import type { ConstraintSet } from '../checks/constraints/constraint-set.ts';
import { ERRATA } from '../metaschema/errata/index.ts';
import { datatypeNamed } from '../model/datatype-names.ts';
import type { Definition } from '../model/definition.ts';
import { type Release, RELEASES } from '../model/release.ts';
import type { Rule } from '../model/rule.ts';
import { listed, printable, quote, quotedList } from '../text/quote.ts';
import { nearest } from '../text/suggest.ts';
import { citeDatatype, modelRuleId, PROSE_RULES } from '../findings/citations.ts';
import { type Code, CODES } from '../findings/codes.ts';
import { describeTargets, knownExpectation } from '../findings/rule-wording.ts';
import { describeDatatype } from '../findings/datatype-advice.ts';

/** What a name in a report stands for. One id may have several, as its rule changed or was declared twice. */
export interface RuleDescription {
  readonly id: string;
  readonly kind: 'code' | 'constraint' | 'model' | 'datatype' | 'rule' | 'erratum';
  readonly summary: string;
  /** Labelled lines, in the order to show them. */
  readonly details: Readonly<Record<string, string>>;
}

/** Empty where the name is unknown. With a `release`, only what holds there. */
export function describeRule(name: string, release?: Release, constraints?: ConstraintSet): RuleDescription[] {
  const own = describeHouseRules(constraints).filter(({ id }) => id === name);
  return [...own, ...describeBuiltIn(name, release)];
}

/** Every rule of a set of constraint files. */
export function describeHouseRules(constraints: ConstraintSet | undefined): RuleDescription[] {
  return (constraints?.rules ?? []).map((declared) => {
    const { rule, element, title, description, test, message, helpUrl, place, contextPaths } = declared;
    const faults = constraints?.findings.filter(({ rules }) => rules.includes(declared.citation)) ?? [];
    const condition = `the test must be ${element.name === 'report' ? 'false' : 'true'} of each target`;
    const requirement = rule.kind === 'expect' ? condition : requirementOf(rule);
    const details = Object.entries({
      name: description && title,
      level: rule.level,
      constraint: element.name,
      context: contextPaths.map((paths) => paths.join(' | ')).join(', then '),
      target: rule.target,
      test: test?.text,
      requires: rule.kind !== 'expect' && (description ?? title) && requirement,
      message: message?.text,
      problem: faults.map((fault) => `${fault.message}; ${fault.help}`).join('; '),
      'declared at': place,
      see: helpUrl,
    }).flatMap(([label, text]) => (text ? [[label, printable(text.replaceAll(/\s+/g, ' '))] as const] : []));
    const summary = printable(description ?? title ?? `A house rule: ${requirement}.`);
    return { id: declared.citation.id, kind: 'constraint', summary, details: Object.fromEntries(details) };
  });
}

function describeBuiltIn(name: string, release: Release | undefined): RuleDescription[] {
  const code = Object.keys(CODES).find((known): known is Code => known === name.toUpperCase());
  if (code)
    return [
      {
        id: code,
        kind: 'code',
        summary: CODES[code].summary,
        details: { why: CODES[code].why, remedy: CODES[code].remedy },
      },
    ];

  const prose = Object.values(PROSE_RULES).find(({ id }) => id === name);
  if (prose) {
    const details = { 'stated by': prose.source === 'nist' ? "NIST's documentation" : 'this tool', see: prose.url };
    return [{ id: name, kind: 'rule', summary: prose.summary, details }];
  }
  const erratum = ERRATA.find(({ id }) => id === name);
  if (erratum) return [{ id: name, kind: 'erratum', summary: erratum.reason, details: { remedy: erratum.remedy } }];

  const datatype = name.startsWith('datatype.') ? datatypeNamed(name.slice('datatype.'.length)) : undefined;
  if (datatype) {
    const [noun, remedy] = describeDatatype(datatype);
    return [
      {
        id: name,
        kind: 'datatype',
        summary: `The value is ${noun}.`,
        details: { remedy, see: citeDatatype(datatype).url },
      },
    ];
  }
  return describeInReleases(name, release ? [release] : RELEASES);
}

export function nearestRuleName(name: string, constraints?: ConstraintSet): string | undefined {
  const ids =
    RELEASES.at(-1)
      ?.definitions()
      .flatMap(({ rules }) => rules.map(({ id }) => id)) ?? [];
  return nearest(name, [...(constraints?.rules.map(({ rule }) => rule.id) ?? []), ...Object.keys(CODES), ...ids]);
}

function describeInReleases(id: string, releases: readonly Release[]): RuleDescription[] {
  const versions = new Map<string, { description: RuleDescription; holds: string[]; url: string }>();
  for (const release of releases) {
    for (const definition of release.definitions()) {
      const found = definition.rules
        .filter((rule) => rule.id === id)
        .map((rule) => describeConstraint(rule, definition));
      for (const description of modelRuleId(definition) === id ? [describeModel(definition)] : found) {
        const key = JSON.stringify(description);
        versions.set(key, {
          description,
          holds: [...new Set(versions.get(key)?.holds).add(release.version)],
          url: release.urlOf(definition),
        });
      }
    }
  }
  return [...versions.values()].reverse().map(({ description, holds, url }) => ({
    ...description,
    details: {
      ...description.details,
      releases: holds.length > 2 ? `${holds[0]} to ${holds.at(-1)}` : holds.join(', '),
      see: url,
    },
  }));
}

function nameOf({ key }: Definition): string {
  return quote(key.slice(key.indexOf(':') + 1).replace('@', ''));
}

function describeModel(definition: Definition): RuleDescription {
  const names = (isRequired: boolean) =>
    definition.members
      .filter(({ min, choice }) => (min > 0 && choice === undefined) === isRequired)
      .map(({ jsonName }) => jsonName);
  const required = [...names(true), ...(definition.valueKey === undefined ? [] : [definition.valueKey])];
  const details = { required: required.join(', ') || 'nothing', optional: names(false).join(', ') || 'nothing' };
  return { id: modelRuleId(definition), kind: 'model', summary: `What ${nameOf(definition)} holds.`, details };
}

function describeConstraint(rule: Rule, owner: Definition): RuleDescription {
  const errata = ERRATA.filter(({ id }) => rule.errata?.includes(id)).map(({ id, reason, remedy }) => [
    `our erratum ${id}`,
    `${reason} ${remedy}`,
  ]);
  const details = {
    level: rule.level,
    constraint: rule.kind,
    target: [rule.scope, rule.target].filter(Boolean).join('/'),
    ...(rule.kind === 'expect' && { test: rule.test }),
    ...(Object.fromEntries(errata) as Record<string, string>),
  };
  return { id: rule.id, kind: 'constraint', summary: `In ${nameOf(owner)}: ${requirementOf(rule)}.`, details };
}

function requirementOf(rule: Rule): string {
  const target = describeTargets(rule.target);
  switch (rule.kind) {
    case 'allowed-values':
      return `${target} ${rule.open ? 'may be anything, and these are predefined:' : 'is in one of the lists that apply, such as'} ${quotedList(rule.values, 'or', Infinity)}`;
    case 'matches':
      return `${target} ${rule.datatype ? `is ${describeDatatype(rule.datatype)[0]}` : `matches ${quote(rule.regex ?? '', 200)}`}`;
    case 'expect':
      return `a condition must hold; if it fails, ${knownExpectation(rule.test)?.[1] ?? 'see the test below'}`;
    case 'has-cardinality':
      return `there must be ${listed(
        [rule.min && `at least ${rule.min}`, rule.max && `at most ${rule.max}`].filter(
          (bound) => typeof bound === 'string',
        ),
        'and',
      )} ${target}`;
    default: {
      const key = listed(
        rule.keys.map((each) => describeTargets(each.target)),
        'and',
      );
      return rule.kind === 'index-has-key'
        ? `${key === target ? key : `${key} of each ${target}`} names an entry of the index ${quote(rule.index ?? '')}`
        : `each ${target} has its own ${key}`;
    }
  }
}
