// The references that NIST defines only in its text, other than those to controls.
import { OSCAL_NAMESPACE } from '../model/definition.ts';
import { insertsIn } from '../model/inserts.ts';
import type { JsonObject } from '../text/json.ts';
import type { Node, Tree } from '../tree/node.ts';
import { type Kind, KINDS } from './kinds.ts';
import { Reference, type ReferenceSort, textsOf } from './reference.ts';

type Basis = 'stated' | 'inferred';

/** Asked of the flag or field `key` of `owner`. */
export type ValueTest = (owner: Node, key: string) => boolean;

interface NamedValue {
  /** A flag, `@name`, or a field, wherever the model has it. */
  readonly value: string;
  readonly kind: Kind | ((owner: Node) => Kind | undefined);
  readonly basis: Basis | ((model: string | undefined) => Basis);
  /** Only on objects of this name. */
  readonly on?: string;
}

const byType = (kinds: Readonly<Record<string, Kind>>) => {
  const known = new Map(Object.entries(kinds));
  return (owner: Node) => known.get(owner.flagText('type') ?? '');
};
// A POA&M may cite the plan and results that it came from, though it cannot import them.
const outsidePoam = (model: string | undefined): Basis =>
  model === 'plan-of-action-and-milestones' ? 'inferred' : 'stated';
const { component, location, party, resource, user } = KINDS;
const SUBJECT_TYPES = { component, 'inventory-item': KINDS['inventory-item'], location, party, user, resource };
const ACTOR_TYPES = { tool: component, 'assessment-platform': KINDS['assessment-platform'], party };

/** For the references that have a `type` beside them to say what they name, the values that it may have. */
export const TYPES_BESIDE: ReadonlyMap<string, readonly string[]> = new Map([
  ['subject-uuid', Object.keys(SUBJECT_TYPES)],
  ['actor-uuid', Object.keys(ACTOR_TYPES)],
]);

const NAMED_VALUES: readonly NamedValue[] = [
  { value: '@role-id', kind: KINDS.role, basis: 'inferred' },
  { value: '@party-uuid', kind: party, basis: 'inferred' },
  { value: 'party-uuid', on: 'leveraged-authorization', kind: party, basis: 'inferred' },
  {
    value: '@component-uuid',
    kind: component,
    basis: (model) => (model === 'system-security-plan' ? 'stated' : 'inferred'),
  },
  {
    value: '@subject-uuid',
    kind: byType(SUBJECT_TYPES),
    basis: 'stated',
  },
  {
    value: '@actor-uuid',
    kind: byType(ACTOR_TYPES),
    basis: outsidePoam,
  },
  { value: '@observation-uuid', kind: KINDS.observation, basis: outsidePoam },
  { value: '@risk-uuid', kind: KINDS.risk, basis: outsidePoam },
  { value: '@finding-uuid', kind: KINDS.finding, basis: outsidePoam },
  { value: '@response-uuid', kind: KINDS.response, basis: 'stated' },
  { value: '@task-uuid', kind: KINDS.task, basis: outsidePoam },
  { value: '@activity-uuid', kind: KINDS.activity, basis: outsidePoam },
  // No model has a place to declare a placeholder, so any object must do.
  { value: '@subject-placeholder-uuid', kind: KINDS.anything, basis: 'inferred' },
  { value: 'implementation-statement-uuid', kind: KINDS.implementation, basis: 'stated' },
  { value: '@implementation-uuid', kind: KINDS.implementation, basis: 'inferred' },
  { value: '@provided-uuid', on: 'inherited', kind: KINDS.provided, basis: 'stated' },
  { value: '@responsibility-uuid', kind: KINDS.responsibility, basis: 'stated' },
];

const LINK: ReferenceSort = { kind: KINDS.anything, form: 'fragment', basis: 'stated' };
const PARAM_INSERT: ReferenceSort = { kind: KINDS.param, form: 'insert', basis: 'inferred' };
const OTHER_INSERT: ReferenceSort = { ...PARAM_INSERT, kind: KINDS.anything };
const INHERITED: ReferenceSort = { kind: KINDS['inherited-component'], form: 'value', basis: 'stated' };

/** An index constraint looks some of these up too, and then says more exactly what they must name. */
export function objectReferences(tree: Tree, isLeftOut: ValueTest = () => false): Reference[] {
  const references: Reference[] = [];
  for (const named of NAMED_VALUES) addNamedValues(tree, named, isLeftOut, references);
  addLinks(tree, isLeftOut, references);
  addInserts(tree, references);
  if (tree.root?.name === 'system-security-plan') addInheritedComponents(tree, references);
  return references;
}

function addNamedValues(tree: Tree, named: NamedValue, isLeftOut: ValueTest, to: Reference[]): void {
  const isFlag = named.value.startsWith('@');
  const key = named.value.slice(isFlag ? 1 : 0);
  const basis = typeof named.basis === 'string' ? named.basis : named.basis(tree.root?.name);
  tree.objectsWith(key, isFlag).forEach((owner) => {
    const text = (owner.value as JsonObject)[key];
    if (typeof text !== 'string' || (named.on ?? owner.name) !== owner.name || isLeftOut(owner, key)) return;
    const kind = typeof named.kind === 'function' ? named.kind(owner) : named.kind;
    if (kind) to.push(new Reference({ kind, form: 'value', basis }, { owner, key, index: -1, text }));
  });
}

function addLinks(tree: Tree, isLeftOut: ValueTest, to: Reference[]): void {
  for (const holder of ['link', 'relevant-evidence']) {
    tree.objectsByName.get(holder)?.forEach((owner) => {
      const { href: text } = owner.value as JsonObject;
      if (typeof text === 'string' && text[0] === '#' && !isLeftOut(owner, 'href'))
        to.push(new Reference(LINK, { owner, key: 'href', index: -1, text }, 1));
    });
  }
}

function addInserts(tree: Tree, to: Reference[]): void {
  tree.templates.forEach((template) => {
    insertsIn(template.text).forEach(({ type, id, idStart }) => {
      to.push(new Reference(type === 'param' ? PARAM_INSERT : OTHER_INSERT, template, idStart, idStart + id.length));
    });
  });
}

function addInheritedComponents(tree: Tree, to: Reference[]): void {
  for (const prop of (tree.objectsByName.get('component') ?? []).flatMap((each) => each.children('prop'))) {
    if (prop.flagText('name') !== 'inherited-uuid' || prop.flagText('ns') !== OSCAL_NAMESPACE) continue;
    for (const value of textsOf(prop, 'value')) to.push(new Reference(INHERITED, value));
  }
}
