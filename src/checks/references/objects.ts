// The references that NIST defines only in prose, other than those to controls.
import { percentDecoded } from '../../imports/paths.ts';
import { OSCAL_NAMESPACE } from '../../model/definition.ts';
import type { ModelName } from '../../model/release.ts';
import { quote } from '../../text/quote.ts';
import type { Node } from '../../tree/node.ts';
import { cite } from '../citations.ts';
import { type Inspection, Mark } from '../inspection.ts';
import { declared } from './declarations.ts';
import { type Kind, KINDS } from './kinds.ts';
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

const CONTROL_RELATIONS = new Set(['related', 'required', 'incorporated-into', 'moved-to']);
const INSERT = /\{\{\s{0,20}insert:\s{0,20}([\w.-]{1,100}),\s{0,20}([^\s{}]{1,300})\s{0,20}\}\}/g;

function demandOf(kind: Kind, strength: Strength): Demand {
  return strength === 'stated'
    ? { kind, severity: 'ERROR', rule: cite('reference') }
    : { kind, severity: 'WARNING', rule: cite('inferredReference') };
}

export function checkObjectReferences(inspection: Inspection, resolver: Resolver): void {
  const { tree, document } = inspection;
  const { model } = document.source;
  for (const rule of RULES) {
    const isFlag = rule.value.startsWith('@');
    const name = rule.value.slice(isFlag ? 1 : 0);
    const strength = typeof rule.strength === 'string' ? rule.strength : rule.strength(model);
    const demands = new Map<Kind, Demand>();
    for (const owner of tree.objectsWith(name, isFlag)) {
      const kind = typeof rule.kind === 'function' ? rule.kind(owner) : rule.kind;
      const node =
        kind && (rule.on ?? owner.name) === owner.name ? (isFlag ? owner.flag(name) : owner.child(name)) : undefined;
      if (!kind || typeof node?.value !== 'string' || node.marks & Mark.covered) continue;
      if (!demands.has(kind)) demands.set(kind, demandOf(kind, strength));
      const target = resolver.resolve(node, node.value, demands.get(kind) as Demand);
      if (target && kind === KINDS.response) checkSameRisk(inspection, node, target);
    }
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
    message: `${quote(reference.text ?? '')} is a response to another risk`,
    help: "use the UUID of one of this risk's responses",
    rules: [cite('inferredReference')],
    related: [{ pointer: response.pointerTo('uuid'), message: 'the response that it names' }],
  });
}

function checkFragments({ tree }: Inspection, resolver: Resolver): void {
  const anything: Demand = { kind: KINDS.anything, severity: 'ERROR', rule: cite('fragment') };
  // Baselines drop controls and keep the links to them, which NIST's later releases only warn of.
  const control: Demand = { ...anything, severity: 'WARNING' };
  for (const holder of ['link', 'relevant-evidence']) {
    for (const link of tree.objectsByName.get(holder) ?? []) {
      const href = link.flagText('href');
      const node = href?.startsWith('#') && href.length > 1 ? link.flag('href') : undefined;
      if (!href || !node || node.marks & Mark.covered) continue;
      const isBetweenControls =
        CONTROL_RELATIONS.has(link.flagText('rel') ?? '') && link.closest('control') !== undefined;
      resolver.resolve(node, percentDecoded(href.slice(1)), isBetweenControls ? control : anything);
    }
  }
}

function checkInserts({ tree }: Inspection, resolver: Resolver): void {
  const [param, anything] = [demandOf(KINDS.param, 'inferred'), demandOf(KINDS.anything, 'inferred')];
  for (const { owner, key, index, text } of tree.templates) {
    for (const [, type, id = ''] of text.matchAll(INSERT)) {
      if (type === 'param' && declared(tree, 'param').has(id)) continue;
      resolver.resolve(owner.pointerTo(key, index), id, type === 'param' ? param : anything);
    }
  }
}

function checkInheritedComponents({ tree }: Inspection, resolver: Resolver): void {
  const demand = demandOf(KINDS['inherited-component'], 'stated');
  for (const prop of (tree.objectsByName.get('component') ?? []).flatMap((each) => each.children('prop'))) {
    const isInherited = prop.flagText('name') === 'inherited-uuid' && prop.flagText('ns') === OSCAL_NAMESPACE;
    const value = isInherited ? prop.flag('value') : undefined;
    if (value?.text !== undefined) resolver.resolve(value, value.text, demand);
  }
}
