// The references that NIST defines only in prose, other than those to controls.
import { percentDecoded } from '../../imports/paths.ts';
import { OSCAL_NAMESPACE } from '../../model/definition.ts';
import { insertsIn } from '../../model/inserts.ts';
import type { ModelName } from '../../model/release.ts';
import type { JsonObject } from '../../text/json.ts';
import type { Node } from '../../tree/node.ts';
import { cite } from '../../findings/citations.ts';
import type { Inspection } from '../inspection.ts';
import { Mark } from '../marks.ts';
import { type Kind, KINDS } from '../../symbols/kinds.ts';
import type { Demand, Resolver } from './resolver.ts';

/** `stated` by NIST, or `inferred` by us, which only warns. */
type Strength = 'stated' | 'inferred';

interface ReferenceRule {
  /** A flag, `@name`, or a field, wherever the model has it. */
  readonly value: string;
  readonly kind: Kind | ((owner: Node) => Kind | undefined);
  readonly strength: Strength | ((model: ModelName) => Strength);
  /** Only on objects of this name. */
  readonly on?: string;
}

const byType = (kinds: Readonly<Record<string, Kind>>) => {
  const known = new Map(Object.entries(kinds));
  return (owner: Node) => known.get(owner.flagText('type') ?? '');
};
// A POA&M may cite the plan and results that it came from, though it cannot import them.
const outsidePoam = (model: ModelName): Strength => (model === 'plan-of-action-and-milestones' ? 'inferred' : 'stated');
const { component, location, party, resource, user } = KINDS;

const RULES: readonly ReferenceRule[] = [
  { value: '@role-id', kind: KINDS.role, strength: 'inferred' },
  { value: '@party-uuid', kind: party, strength: 'inferred' },
  { value: 'party-uuid', on: 'leveraged-authorization', kind: party, strength: 'inferred' },
  {
    value: '@component-uuid',
    kind: component,
    strength: (model) => (model === 'system-security-plan' ? 'stated' : 'inferred'),
  },
  {
    value: '@subject-uuid',
    kind: byType({ component, 'inventory-item': KINDS['inventory-item'], location, party, user, resource }),
    strength: 'stated',
  },
  {
    value: '@actor-uuid',
    kind: byType({ tool: component, 'assessment-platform': KINDS['assessment-platform'], party }),
    strength: outsidePoam,
  },
  { value: '@observation-uuid', kind: KINDS.observation, strength: outsidePoam },
  { value: '@risk-uuid', kind: KINDS.risk, strength: outsidePoam },
  { value: '@finding-uuid', kind: KINDS.finding, strength: outsidePoam },
  { value: '@response-uuid', kind: KINDS.response, strength: 'stated' },
  { value: '@task-uuid', kind: KINDS.task, strength: outsidePoam },
  { value: '@activity-uuid', kind: KINDS.activity, strength: outsidePoam },
  // No model has a place to declare a placeholder, so any object must do.
  { value: '@subject-placeholder-uuid', kind: KINDS.anything, strength: 'inferred' },
  { value: 'implementation-statement-uuid', kind: KINDS.implementation, strength: 'stated' },
  { value: '@implementation-uuid', kind: KINDS.implementation, strength: 'inferred' },
  { value: '@provided-uuid', on: 'inherited', kind: KINDS.provided, strength: 'stated' },
  { value: '@responsibility-uuid', kind: KINDS.responsibility, strength: 'stated' },
];

const CONTROL_RELATIONS = new Set<unknown>(['related', 'required', 'incorporated-into', 'moved-to']);

function demandOf(kind: Kind, strength: Strength): Demand {
  return strength === 'stated'
    ? { kind, severity: 'ERROR', rule: cite('reference') }
    : { kind, severity: 'WARNING', rule: cite('inferredReference') };
}

export function checkObjectReferences(inspection: Inspection, resolver: Resolver): void {
  const { tree, document, marks } = inspection;
  const { model } = document.source;
  for (const rule of RULES) {
    const isFlag = rule.value.startsWith('@');
    const name = rule.value.slice(isFlag ? 1 : 0);
    const strength = typeof rule.strength === 'string' ? rule.strength : rule.strength(model);
    const demands = new Map<Kind, Demand>();
    tree.objectsWith(name, isFlag).forEach((owner) => {
      const id = (owner.value as JsonObject)[name];
      if (typeof id !== 'string' || (rule.on ?? owner.name) !== owner.name) return;
      const kind = typeof rule.kind === 'function' ? rule.kind(owner) : rule.kind;
      const isCovered = isFlag
        ? marks.has(owner, Mark.covered, name)
        : marks.has(owner.child(name) ?? owner, Mark.covered);
      if (!kind || isCovered) return;
      if (!demands.has(kind)) demands.set(kind, demandOf(kind, strength));
      const target = resolver.resolve(id, demands.get(kind) as Demand, () => owner.pointerTo(name));
      if (target && kind === KINDS.response) checkSameRisk(inspection, owner.flag(name) ?? owner, target);
    });
  }
  checkFragments(inspection, resolver);
  checkInserts(inspection, resolver);
  if (model === 'system-security-plan') checkInheritedComponents(inspection, resolver);
}

function checkSameRisk(inspection: Inspection, reference: Node, response: Node): void {
  const risk = reference.closest('risk');
  if (risk?.flagText('uuid') === response.parent?.flagText('uuid')) return;
  inspection.report({
    code: 'REFERENCE_UNRESOLVED',
    severity: 'WARNING',
    isAboutValue: true,
    pointer: reference.pointer,
    data: { kind: 'response-to-other-risk', id: reference.text ?? '' },
    rules: [cite('inferredReference')],
    related: [{ pointer: response.pointerTo('uuid'), message: 'the response that it names' }],
  });
}

function checkFragments({ tree, marks }: Inspection, resolver: Resolver): void {
  const anything: Demand = { kind: KINDS.anything, severity: 'ERROR', rule: cite('fragment') };
  // Baselines drop controls and keep the links to them, which NIST's later releases only warn of.
  const control: Demand = { ...anything, severity: 'WARNING' };
  for (const holder of ['link', 'relevant-evidence']) {
    tree.objectsByName.get(holder)?.forEach((link) => {
      const { href, rel } = link.value as JsonObject;
      if (typeof href !== 'string' || href[0] !== '#' || href.length === 1 || marks.has(link, Mark.covered, 'href'))
        return;
      const isBetweenControls = CONTROL_RELATIONS.has(rel) && link.closest('control') !== undefined;
      resolver.resolve(percentDecoded(href.slice(1)), isBetweenControls ? control : anything, () =>
        link.pointerTo('href'),
      );
    });
  }
}

function checkInserts({ tree }: Inspection, resolver: Resolver): void {
  const param = { ...demandOf(KINDS.param, 'inferred'), isInProse: true };
  const anything = { ...param, kind: KINDS.anything };
  tree.templates.forEach(({ owner, key, index, text }) => {
    for (const { type, id } of insertsIn(text)) {
      resolver.resolve(id, type === 'param' ? param : anything, () => owner.pointerTo(key, index));
    }
  });
}

function checkInheritedComponents({ tree }: Inspection, resolver: Resolver): void {
  const demand = demandOf(KINDS['inherited-component'], 'stated');
  for (const prop of (tree.objectsByName.get('component') ?? []).flatMap((each) => each.children('prop'))) {
    const isInherited = prop.flagText('name') === 'inherited-uuid' && prop.flagText('ns') === OSCAL_NAMESPACE;
    const value = isInherited ? prop.flag('value') : undefined;
    if (value?.text !== undefined) resolver.resolve(value.text, demand, () => value.pointer);
  }
}
