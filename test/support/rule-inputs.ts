// Generates, for any constraint in the tables, a small document that breaks it.
import { parseMetapath } from '../../src/metapath/parse.ts';
import { literalStrings } from '../../src/metapath/syntax.ts';

let serial = 0;
const SAMPLES = {
  uuid: () => `00000000-0000-4000-8000-${String(++serial).padStart(12, '0')}`,
  token: () => `t${++serial}`,
  uri: () => `https://example.org/${++serial}`,
  'uri-reference': () => `https://example.org/${++serial}`,
  'date-time-with-timezone': () => '2026-03-01T09:30:00Z',
  date: () => '2026-03-01',
  'email-address': () => 'a@example.org',
  base64: () => 'AAAA',
};

function sample(member) {
  const list = member.definition.rules.find((rule) => rule.kind === 'allowed-values' && !rule.open);
  if (list) return list.values[0];
  return { number: 1, boolean: true }[member.jsonType] ?? SAMPLES[member.datatype]?.() ?? `text${++serial}`;
}

/** Adds a member, with all that it requires, and returns a cursor on it. */
function add(parent, member) {
  const { definition, jsonName } = member;
  for (const rival of parent.member.definition.members) {
    if (rival !== member && member.choice !== undefined && rival.choice === member.choice)
      delete parent.object[rival.jsonName];
  }
  if (!member.repeats && member.isObject && parent.object[jsonName])
    return { member, parent, object: parent.object[jsonName] };
  const value = member.isObject ? {} : sample(member);
  const [holder, key] = member.repeats
    ? [(parent.object[jsonName] ??= []), parent.object[jsonName].length]
    : [parent.object, jsonName];
  holder[key] = value;
  if (!member.isObject) return { member, parent, holder, key };
  const cursor = { member, parent, object: value, holder: value, key: definition.valueKey };
  if (definition.valueKey) value[definition.valueKey] = sample(member);
  for (const inner of definition.members) if (inner.min > 0) add(cursor, inner);
  return cursor;
}

/** The shortest chain of members from a definition to a member that passes the test. */
function route(definition, isGoal) {
  const queue = [[definition, []]];
  const seen = new Set([definition]);
  for (const [from, steps] of queue) {
    for (const member of from.members) {
      if (isGoal(member)) return [...steps, member];
      if (!seen.has(member.definition)) queue.push([member.definition, [...steps, member]]);
      seen.add(member.definition);
    }
  }
  return undefined;
}

const ASSESSMENT = /assessment|milestones/;

class Unreachable extends Error {}
const need = (found) => {
  if (!found) throw new Unreachable();
  return found;
};
const set = (cursor, value) => void (cursor.holder[cursor.key] = value);

/** Makes something that a path selects. */
function reach(cursor, step) {
  const { flags, children } = cursor.member.definition;
  switch (step.type) {
    case 'self':
    case 'root':
      return cursor;
    case 'parent':
      return cursor.parent;
    case 'child':
      return add(cursor, need(children.get(step.name)));
    case 'flag': {
      const member = need(flags.get(step.name));
      return step.name in cursor.object
        ? { member, parent: cursor, holder: cursor.object, key: step.name }
        : add(cursor, member);
    }
    case 'union':
      return reach(cursor, step.left);
    case 'path':
      return reach(reach(cursor, step.left), step.right);
    case 'deep': {
      const from = reach(cursor, step.left);
      let named = step.right;
      while (named.type !== 'child') named = named.base ?? named.left;
      const steps = need(route(from.member.definition, ({ name }) => name === named.name));
      return reach(steps.slice(0, -1).reduce(add, from), step.right);
    }
    case 'filter': {
      const found = reach(cursor, step.base);
      satisfy(found, step.predicate);
      return found;
    }
    default:
      throw new Error(`cannot generate a ${step.type}`);
  }
}

function satisfy(cursor, test) {
  if (test.type === 'and') return [test.left, test.right].forEach((side) => satisfy(cursor, side));
  if (test.type === 'or') return satisfy(cursor, test.left);
  if (test.type === 'compare' && test.comparator === '>')
    return [test.left, test.right].forEach((side, at) => set(reach(cursor, side), 9 - at));
  if (test.type === 'compare') return set(reach(cursor, test.left), literalStrings(test.right)[0]);
  if (test.type !== 'call') return void reach(cursor, test);
  if (test.name === 'exists') return void reach(cursor, test.args[0]);
  if (test.name === 'starts-with') return set(reach(cursor, test.args[0]), `#${SAMPLES.uuid()}`);
  if (test.name !== 'has-oscal-namespace') return undefined;
  const holder = test.args.length === 2 ? reach(cursor, test.args[0]) : cursor;
  return set(reach(holder, { type: 'flag', name: 'ns' }), literalStrings(test.args.at(-1))[0]);
}

const BREAK = {
  'allowed-values': (target) => {
    const cursor = target();
    set(cursor, cursor.member.datatype === 'uri' ? 'urn:unlisted' : 'unlisted');
  },
  matches: (target) => {
    const cursor = target();
    const isFragment = String(cursor.holder[cursor.key]).startsWith('#');
    set(cursor, `${isFragment ? '#' : ''}not^it`);
  },
  expect: (target, { test }) => {
    const [cursor, condition] = [target(), parseMetapath(test)];
    if (condition.name === 'not') satisfy(cursor, condition.args[0]);
  },
  'has-cardinality': (target, { min = 0, max = 0 }) => {
    for (let count = 0; min === 0 && count <= max; count++) target();
  },
  'index-has-key': (target, { keys: [key] }) => {
    set(reach(target(), parseMetapath(key.target)), `${key.pattern ? '#' : ''}${SAMPLES.uuid().replace('0', 'a')}`);
  },
  index: (target, { keys }) => {
    const [first, second] = [target(), target()].map((cursor) =>
      keys.map((key) => reach(cursor, parseMetapath(key.target))),
    );
    second.forEach((cursor, at) => set(cursor, first[at].holder[first[at].key]));
  },
};

/** Undefined where no document can reach the rule's definition, or its target. */
export function inputBreaking(rule, definition, release) {
  try {
    const top = { member: { definition: release.document }, object: {} };
    // In an assessment, a missing import would excuse a dangling reference, so other models come first.
    const roots = release.document.members.toSorted(
      (a, b) => Number(ASSESSMENT.test(a.name)) - Number(ASSESSMENT.test(b.name)),
    );
    const routes = roots.map((root) => route({ members: [root] }, (member) => member.definition === definition));
    let cursor = need(routes.find(Boolean)).reduce(add, top);
    Object.values(top.object)[0].metadata['oscal-version'] = release.version;
    if (rule.scope) cursor = reach(cursor, parseMetapath(rule.scope));
    (BREAK[rule.kind] ?? BREAK.index)(() => reach(cursor, parseMetapath(rule.target)), rule);
    return top.object;
  } catch (error) {
    if (error instanceof Unreachable) return undefined;
    throw error;
  }
}
