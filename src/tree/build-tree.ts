import { MAX_FINDINGS } from '../document/limits.ts';
import { datatypeTests, type TextTest } from '../model/datatypes.ts';
import { type DatatypeName, jsonTypeOf, type JsonType } from '../model/datatype-names.ts';
import type { Definition, Member } from '../model/definition.ts';
import type { ModelName, Release } from '../model/release.ts';
import { listIn } from '../text/collections.ts';
import { isObject, type JsonObject, type JsonValue } from '../text/json.ts';
import { Node, type StructureFault, Tree } from './node.ts';

/** What one JSON property must hold, prepared once. `member` is absent for the value of a field with flags. */
interface Slot {
  readonly member: Member | undefined;
  readonly repeats: boolean;
  readonly isObject: boolean;
  /** 1 if it is required outright, so that counting tells whether any is missing. */
  readonly required: number;
  readonly bit: number;
  readonly datatype: DatatypeName;
  readonly jsonType: JsonType;
  readonly isValid: TextTest;
  readonly isMarkup: boolean;
  /** One string, of which nothing need be noted if it is valid. Most properties are. */
  readonly isPlainText: boolean;
  layout: Layout | undefined;
  /** Names, classes and namespaces come in runs, which need testing once. */
  lastValid: string | undefined;
}

interface Layout {
  readonly slots: ReadonlyMap<string, Slot>;
  readonly requiredCount: number;
  readonly choices: readonly Choice[];
}

/** Members of which only one may be given. */
interface Choice {
  readonly options: readonly Member[];
  readonly bits: number;
  readonly isRequired: boolean;
}

/** Well past the limit on findings, at which the document is refused. Keeping more would only exhaust memory. */
const MOST_FAULTS = 3 * MAX_FINDINGS;

const layouts = new Map<Definition, Layout>();

function layoutOf(user: Member, release: Release): Layout {
  const { definition } = user;
  const known = layouts.get(definition);
  if (known) return known;
  const slotFor = (member: Member | undefined, datatype: DatatypeName): Slot => ({
    member,
    repeats: member?.repeats ?? false,
    isObject: member?.isObject ?? false,
    required: !member || (member.min > 0 && member.choice === undefined) ? 1 : 0,
    bit: member?.bit ?? 0,
    datatype,
    jsonType: jsonTypeOf(datatype),
    isValid: datatypeTests(release)[datatype],
    isMarkup: datatype.startsWith('markup'),
    isPlainText:
      !member?.repeats &&
      !member?.isObject &&
      member?.jsonName !== 'uuid' &&
      jsonTypeOf(datatype) === 'string' &&
      !datatype.startsWith('markup'),
    layout: undefined,
    lastValid: undefined,
  });
  const slots = new Map(definition.members.map((member) => [member.jsonName, slotFor(member, member.datatype)]));
  if (definition.valueKey !== undefined) slots.set(definition.valueKey, slotFor(undefined, user.datatype));
  const alternatives = new Map<number, Member[]>();
  for (const member of definition.members)
    if (member.choice !== undefined) listIn(alternatives, member.choice).push(member);
  const choices = [...alternatives.values()].map((options) => ({
    options,
    bits: options.reduce((bits, { bit }) => bits | bit, 0),
    isRequired: options.every(({ min }) => min > 0),
  }));
  const layout = { slots, choices, requiredCount: [...slots.values()].filter((slot) => slot.required).length };
  layouts.set(definition, layout);
  return layout;
}

/** Walks a document once against its release's tables, keeping whatever is sound and noting whatever is not. */
export function buildTree(value: JsonObject, model: ModelName, release: Release): Tree {
  const tree = new Tree(value, model, release);
  const { document } = tree;
  const member = release.root(model);
  for (const key of Object.keys(value)) {
    if (key === model && member) visitGroup(document, member, layoutOf(member, release), value[key] ?? null);
    else if (key !== '$schema') noteFault(tree, { kind: 'undeclared', owner: document, key, index: -1 });
  }
  document.written = member?.bit ?? 0;
  document.end = tree.objects.length;
  return tree;
}

function visitObject(node: Node, layout: Layout): void {
  const object = node.value as JsonObject;
  const { tree } = node;
  const { slots, choices } = layout;
  let required = 0;
  let written = 0;
  for (const key in object) {
    const value = object[key] as JsonValue;
    const slot = slots.get(key);
    if (slot === undefined) {
      noteFault(tree, { kind: 'undeclared', owner: node, key, index: -1 });
      continue;
    }
    required += slot.required;
    written |= slot.bit;
    if (value === slot.lastValid) continue;
    if (slot.isPlainText && typeof value === 'string' && slot.isValid(value)) slot.lastValid = value;
    else visitProperty(node, slot, key, value);
  }
  node.written = written;
  if (required !== layout.requiredCount) noteMissing(node, layout);
  for (let at = 0; at < choices.length; at++) checkChoice(node, choices[at] as Choice);
  node.end = tree.objects.length;
}

function visitProperty(owner: Node, slot: Slot, key: string, value: JsonValue): void {
  const { member } = slot;
  if (slot.repeats && member) checkArray(owner, member, value);
  if (slot.isObject && member) {
    visitGroup(owner, member, (slot.layout ??= layoutOf(member, owner.tree.release)), value);
  } else if (slot.repeats && Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) checkScalar(owner, slot, key, index, value[index] ?? null);
  } else if (!slot.repeats || typeof value === slot.jsonType) {
    checkScalar(owner, slot, key, -1, value);
  }
}

function visitGroup(owner: Node, member: Member, layout: Layout, group: JsonValue): void {
  const { tree } = owner;
  const { objects } = tree;
  const instances = tree.instancesOf(member);
  const { nodes } = instances;
  const isArray = member.repeats && Array.isArray(group);
  const count = isArray ? group.length : 1;
  for (let position = 0; position < count; position++) {
    const value = isArray ? (group[position] ?? null) : group;
    const index = isArray ? position : -1;
    if (isObject(value)) {
      const node = new Node(tree, owner, member, value, index, objects.length);
      objects.push(node);
      nodes.push(node);
      visitObject(node, layout);
      instances.written |= node.written;
    } else if (isArray || !member.repeats) {
      noteFault(tree, { kind: 'type', owner, key: member.jsonName, index, expected: 'object', value });
    }
  }
}

function noteFault({ faults }: Tree, fault: StructureFault): void {
  if (faults.length < MOST_FAULTS) faults.push(fault);
}

function checkArray(owner: Node, member: Member, value: JsonValue): void {
  const key = member.jsonName;
  if (Array.isArray(value)) {
    if (value.length > 0 && value.length >= member.min) return;
    noteFault(owner.tree, { kind: 'too-short', owner, key, index: -1, member });
  } else if (!member.loneInJson || !isObject(value)) {
    noteFault(owner.tree, { kind: 'type', owner, key, index: -1, expected: 'array', value });
  }
}

function checkScalar(owner: Node, slot: Slot, key: string, index: number, value: JsonValue): void {
  const { tree } = owner;
  if (typeof value === 'string' && slot.jsonType === 'string') {
    if (!slot.isValid(value))
      noteFault(tree, { kind: 'datatype', owner, key, index, datatype: slot.datatype, text: value });
    if (key === 'uuid') tree.uuidOwners.push(owner);
    else if (slot.isMarkup && value.includes('{{')) tree.templates.push({ owner, key, index, text: value });
  } else if (typeof value !== slot.jsonType) {
    noteFault(tree, { kind: 'type', owner, key, index, expected: slot.jsonType, value });
  } else if (typeof value === 'number') {
    const text = Number.isInteger(value) ? BigInt(value).toString() : String(value);
    const isValid = slot.datatype === 'decimal' ? Number.isFinite(value) : slot.isValid(text);
    if (!isValid) noteFault(tree, { kind: 'datatype', owner, key, index, datatype: slot.datatype, text });
  }
}

function noteMissing(owner: Node, { slots }: Layout): void {
  for (const [key, slot] of slots) {
    if (slot.required && !Object.hasOwn(owner.value as JsonObject, key)) {
      noteFault(owner.tree, { kind: 'missing', owner, key, index: -1 });
    }
  }
}

function checkChoice(owner: Node, { options, bits, isRequired }: Choice): void {
  const written = owner.written & bits;
  if (written === 0 && isRequired) noteFault(owner.tree, { kind: 'no-option', owner, key: '', index: -1, options });
  const isAtMostOne = (written & (written - 1)) === 0;
  if (!isAtMostOne) noteRivals(owner, options);
}

function noteRivals(owner: Node, options: readonly Member[]): void {
  const object = owner.value as JsonObject;
  // An empty value is already a fault of its own, and is no rival.
  const isEmpty = (value: JsonValue | undefined) => value === null || (Array.isArray(value) && value.length === 0);
  const [first, ...rivals] = Object.keys(object).flatMap((key) =>
    options.filter(({ jsonName }) => jsonName === key && !isEmpty(object[key])),
  );
  if (!first) return;
  for (const { jsonName } of rivals) {
    noteFault(owner.tree, { kind: 'second-option', owner, key: jsonName, index: -1, first });
  }
}
