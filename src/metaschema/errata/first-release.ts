import type { Rule } from '../../model/rule.ts';
import { ANY, anyOf, type Erratum, where } from './erratum.ts';

const TARGET_REPAIRS: readonly (readonly [RegExp, string])[] = [
  [/\|\|/, '|'],
  [/^prop\[\(@name/, 'prop[@name'],
  [/'direction'\)\]/, "'direction']"],
  [/\[(starts-with\(@href,'#'\))\]\]/, '$1]'],
  [/^prop\/\[/, 'prop['],
  [/^property\b/, 'prop'],
  [/\/value\(\)$/, '/@value'],
  [/'diagramn'/, "'diagram'"],
  [/^security-sensitivity-level\|.*\|system-information\/(.*)\}$/s, '$1)'],
];

function repairTarget(rule: Rule): Rule | undefined {
  const target = TARGET_REPAIRS.reduce((text, [fault, repair]) => text.replace(fault, repair), rule.target);
  return target === rule.target ? undefined : { ...rule, target };
}

function repairKeys(rule: Rule): Rule | undefined {
  if (!('keys' in rule)) return undefined;
  const isProp = /\bprop\b/.test(rule.target);
  const repairs = new Map([
    ['value()', isProp ? '@value' : '.'],
    ['@party-uuid', 'party-uuid'],
    ['@id', isProp ? '@uuid' : '@id'],
  ]);
  const keys = rule.keys.map((key) => ({ ...key, target: repairs.get(key.target) ?? key.target }));
  return keys.some((key, at) => key.target !== rule.keys[at]?.target) ? { ...rule, keys } : undefined;
}

/** 1.0.0 cannot be run as written. Each rule is mended the way 1.0.1 mended it. */
export const FIRST_RELEASE: readonly Erratum[] = [
  {
    id: 'first-release-typos',
    to: '1.0.0',
    reason: 'Rules call an undefined `value()`, leave brackets unbalanced, or misspell a step, key or value.',
    remedy: 'Each is repaired as in 1.0.1.',
    correct: anyOf(
      repairTarget,
      repairKeys,
      where('allowed-values', ANY, /implementation-point/, ({ values }) => ({
        values: values.map((value) => value.replace('inteneral', 'internal')),
      })),
    ),
  },
  {
    id: 'withdrawn-control-statement',
    to: '1.0.0',
    reason: "Every control needs a statement, even a withdrawn one, so NIST's own SP 800-53 catalog fails.",
    remedy: 'Withdrawn controls are exempt, as from 1.0.1.',
    correct: where('has-cardinality', /^catalog:control$/, /statement/, () => ({
      scope: ".[not(prop[@name='status']/@value=('withdrawn','Withdrawn'))]",
    })),
  },
];
