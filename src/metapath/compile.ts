import { Node } from '../tree/node.ts';
import { ancestors, childrenOf, descendantsOf, flagsOf, inDocumentOrder } from './axes.ts';
import { flagTests, passing } from './flag-tests.ts';
import { functionNamed, lookUp } from './functions.ts';
import { asNode, firstText, isTrue, type Item, type Sequence } from './items.ts';
import { compare, compute, connect } from './operators.ts';
import { parseMetapath } from './parse.ts';
import { type Scope, valueOfVariable, withVariable } from './scope.ts';
import { childNames, isPositional, isSingle, leadsDown } from './shape.ts';
import { type Expression, MetapathError } from './syntax.ts';

export type Evaluate = (focus: Item, scope: Scope) => Sequence;
export type Test = (focus: Item, scope: Scope) => boolean;
/** Evaluates for many foci at once, and gives their results end to end. */
export type Step = (foci: Sequence, scope: Scope) => Sequence;

type Of<Type> = Expression & { readonly type: Type };

/** One rule meets thousands of nodes. Taking them a step at a time keeps the work in a few tight loops. */
export function compileStep(expression: Expression): Step {
  const step = inBulk(expression);
  if (step) return step;
  const evaluate = compile(expression);
  return (foci, scope) =>
    foci.length === 1 ? evaluate(foci[0] as Item, scope) : foci.flatMap((focus) => evaluate(focus, scope));
}

const MANY = 50;
const results = new WeakMap<Sequence, Map<string, Sequence>>();

/** Rules on one definition often start alike. A step that needs no scope is taken once for the same many foci. */
function shared(key: string, step: (foci: Sequence) => Sequence): Step {
  return (foci) => {
    if (foci.length < MANY) return foci.length === 0 ? foci : step(foci);
    const known = results.get(foci) ?? new Map<string, Sequence>();
    const result = known.get(key) ?? step(foci);
    results.set(foci, known.set(key, result));
    return result;
  };
}

function chain(first: Step, second: Step): Step {
  return (foci, scope) => second(first(foci, scope), scope);
}

/** Undefined for an expression that must see each focus on its own. */
function inBulk(expression: Expression): Step | undefined {
  switch (expression.type) {
    case 'self':
      return (foci) => foci;
    case 'child':
      return shared(expression.name, (foci) => childrenOf(foci, expression.name));
    case 'flag':
      return (foci) => flagsOf(foci, expression.name);
    case 'filter':
      return isPositional(expression.predicate)
        ? undefined
        : chain(compileStep(expression.base), compileFilter(expression.predicate));
    case 'path':
      return isSingle(expression.left) || leadsDown(expression.right)
        ? chain(compileStep(expression.left), compileStep(expression.right))
        : undefined;
    case 'deep': {
      const below = isSingle(expression.left) ? compileDescent(expression.right) : undefined;
      return below && chain(compileStep(expression.left), below);
    }
    case 'map':
      return chain(compileStep(expression.left), compileStep(expression.right));
    default:
      return undefined;
  }
}

/** Keeps the items for which a predicate, which must not be positional, is true. */
export function compileFilter(predicate: Expression): Step {
  const tests = flagTests(predicate);
  if (tests) return tests.map((test) => shared(JSON.stringify(test), (items) => passing(items, test))).reduce(chain);
  const test = compileTest(predicate);
  return (items, scope) => items.filter((item) => test(item, scope));
}

/** The step after `//`, where it names elements and so can be looked up rather than searched for. */
function compileDescent(step: Expression): Step | undefined {
  if (step.type === 'filter') {
    const base = isPositional(step.predicate) ? undefined : compileDescent(step.base);
    return base && chain(base, compileFilter(step.predicate));
  }
  const names = childNames(step);
  return names && ((foci) => descendantsOf(foci, names));
}

export function compile(expression: Expression): Evaluate {
  const step = inBulk(expression);
  return step ? (focus, scope) => step([focus], scope) : compileSingly(expression);
}

function compileSingly(expression: Expression): Evaluate {
  switch (expression.type) {
    case 'literal': {
      const items = [expression.value];
      return () => items;
    }
    case 'sequence': {
      const parts = expression.items.map(compile);
      return (focus, scope) => parts.flatMap((part) => part(focus, scope));
    }
    case 'variable':
      return (_, scope) => valueOfVariable(scope, expression.name);
    case 'root':
      return (focus) => [asNode(focus).tree.document];
    case 'parent':
      return (focus) => [asNode(focus).parent].filter((parent) => parent !== undefined);
    case 'ancestor':
      return (focus) => ancestors(asNode(focus), expression.name);
    case 'descendant':
      return (focus) => descendantsOf([focus], [expression.name]);
    case 'path':
    case 'deep':
      return compileUnordered(expression);
    case 'filter':
      return compilePositional(expression);
    case 'call':
      return compileCall(expression);
    case 'lookup': {
      const [base, key] = [compile(expression.base), expression.key && compile(expression.key)];
      return (focus, scope) => lookUp(base(focus, scope), key?.(focus, scope));
    }
    case 'if': {
      const [condition, yes, no] = [compileTest(expression.condition), compile(expression.yes), compile(expression.no)];
      return (focus, scope) => (condition(focus, scope) ? yes : no)(focus, scope);
    }
    case 'some':
    case 'every':
    case 'for':
    case 'let':
      return compileBinding(expression);
    case 'and':
    case 'or': {
      const test = compileTest(expression);
      return (focus, scope) => [test(focus, scope)];
    }
    default: {
      if (!('left' in expression)) throw new MetapathError(`a ${expression.type} step cannot stand here`);
      const [left, right, join] = [compile(expression.left), compile(expression.right), operatorOf(expression)];
      return (focus, scope) => join(left(focus, scope), right(focus, scope));
    }
  }
}

function operatorOf(expression: Expression): (left: Sequence, right: Sequence) => Sequence {
  if (expression.type === 'compare') return (left, right) => compare(expression, left, right);
  if (expression.type === 'arithmetic') return (left, right) => compute(expression.operator, left, right);
  if (expression.type === 'concat') return (left, right) => [firstText(left) + firstText(right)];
  if (expression.type === 'union') return (left, right) => inDocumentOrder(left.concat(right));
  return (left, right) => {
    const others = new Set(right);
    return left.filter((item) => others.has(item) === (expression.type === 'intersect'));
  };
}

/** Compiles an expression for its effective Boolean value. */
function compileTest(expression: Expression): Test {
  if (expression.type === 'and' || expression.type === 'or') {
    return connect(expression.type === 'or', compileTest(expression.left), compileTest(expression.right));
  }
  const tests = flagTests(expression);
  if (tests) return (focus) => tests.every((test) => passing([focus], test).length > 0);
  const evaluate = compile(expression);
  return (focus, scope) => isTrue(evaluate(focus, scope));
}

/** A path that may reach one node by several ways. */
function compileUnordered({ type, left, right }: Of<'path' | 'deep'>): Evaluate {
  const andBelow: Step = (foci) => [...foci, ...descendantsOf(foci, ['*'])];
  const rest = type === 'path' ? compileStep(right) : (compileDescent(right) ?? chain(andBelow, compileStep(right)));
  const step = chain(compileStep(left), rest);
  return (focus, scope) => inDocumentOrder(step([focus], scope));
}

function compilePositional({ base, predicate }: Of<'filter'>): Evaluate {
  const [items, evaluate] = [compile(base), compile(predicate)];
  return (focus, scope) =>
    items(focus, scope).filter((item, index, { length: size }) => {
      const result = evaluate(item, { ...scope, position: index + 1, size });
      return typeof result[0] === 'number' ? result[0] === index + 1 : isTrue(result);
    });
}

function compileBinding({ type, name, source, body }: Of<'some' | 'every' | 'for' | 'let'>): Evaluate {
  const [items, evaluate] = [compile(source), compile(body)];
  return (focus, scope) => {
    const given = (value: Sequence) =>
      evaluate(
        focus,
        withVariable(scope, name, () => value),
      );
    const all = items(focus, scope);
    if (type === 'let') return given(all);
    return type === 'for' ? all.flatMap((item) => given([item])) : [all[type]((item) => isTrue(given([item])))];
  };
}

function compileCall({ name, args }: Of<'call'>): Evaluate {
  if (name === 'recurse-depth') return compileRecursion(args);
  const definition = functionNamed(name);
  if (!definition) throw new MetapathError(`there is no function \`${name}\``);
  if (args.length < definition.min || args.length > definition.max) {
    throw new MetapathError(`\`${name}\` cannot take ${args.length} argument${args.length === 1 ? '' : 's'}`);
  }
  const given = definition.onFocus && args.length < definition.max ? [{ type: 'self' } as const, ...args] : args;
  const evaluators = given.map(compile);
  return (focus, scope) =>
    definition.call(
      evaluators.map((evaluate) => evaluate(focus, scope)),
      focus,
      scope,
    );
}

/** The starting nodes and all that the path reaches from them, again and again, depth first. */
function compileRecursion(args: readonly Expression[]): Evaluate {
  const path = args.at(-1);
  if (args.length > 2 || path?.type !== 'literal')
    throw new MetapathError('`recurse-depth` needs its path as a string');
  const [start, step] = [compile(args.at(-2) ?? { type: 'self' }), compile(parseMetapath(String(path.value)))];
  return (focus, scope) => {
    const reached = new Set<Item>();
    const visit = (item: Item): void => {
      if (reached.has(item) || !(item instanceof Node)) return;
      reached.add(item);
      step(item, scope).forEach(visit);
    };
    start(focus, scope).forEach(visit);
    return [...reached];
  };
}
