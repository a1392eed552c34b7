import { Node } from '../tree/node.ts';
import { allChildren, allFlags, ancestors, descendants, inDocumentOrder } from './axes.ts';
import { functionNamed, lookUp } from './functions.ts';
import { asNode, firstText, isTrue, type Item, type Sequence } from './items.ts';
import { compare, compute, connect } from './operators.ts';
import { parseMetapath } from './parse.ts';
import { type Scope, valueOfVariable, withVariable } from './scope.ts';
import { childNames, flagShortcut, isPositional, isSingle, leadsDown } from './shape.ts';
import { type Expression, MetapathError } from './syntax.ts';

export type Evaluate = (focus: Item, scope: Scope) => Sequence;
export type Test = (focus: Item, scope: Scope) => boolean;
/** Takes items one at a time, so that a path's steps need no arrays between them. */
export type Sink<Out> = (item: Item, scope: Scope, out: Out) => void;

type Of<Type> = Expression & { readonly type: Type };

const collect: Sink<Item[]> = (item, _, out) => void out.push(item);

/** Compiles an expression into a function that passes each item of its result to `next`. */
export function compileInto<Out>(expression: Expression, next: Sink<Out>): Sink<Out> {
  const streamed = stream(expression, next);
  if (streamed) return streamed;
  const evaluate = compile(expression);
  return (focus, scope, out) => {
    for (const item of evaluate(focus, scope)) next(item, scope, out);
  };
}

/** Undefined for an expression whose result must be gathered before it is passed on. */
function stream<Out>(expression: Expression, next: Sink<Out>): Sink<Out> | undefined {
  switch (expression.type) {
    case 'self':
      return next;
    case 'child': {
      const { name } = expression;
      if (name === '*') return undefined;
      return (focus, scope, out) => {
        for (let child = asNode(focus).child(name); child; child = child.nextOfKind()) next(child, scope, out);
      };
    }
    case 'flag': {
      const { name } = expression;
      if (name === '*') return undefined;
      return (focus, scope, out) => {
        const flag = asNode(focus).flag(name);
        if (flag) next(flag, scope, out);
      };
    }
    case 'filter': {
      if (isPositional(expression.predicate)) return undefined;
      const test = compileTest(expression.predicate);
      return compileInto(expression.base, (item, scope, out: Out) => {
        if (test(item, scope)) next(item, scope, out);
      });
    }
    case 'path':
      if (!isSingle(expression.left) && !leadsDown(expression.right)) return undefined;
      return compileInto(expression.left, compileInto(expression.right, next));
    case 'map':
      return compileInto(expression.left, compileInto(expression.right, next));
    default:
      return undefined;
  }
}

function gathered(run: Sink<Item[]>, arrange = (items: Item[]) => items): Evaluate {
  return (focus, scope) => {
    const items: Item[] = [];
    run(focus, scope, items);
    return arrange(items);
  };
}

export function compile(expression: Expression): Evaluate {
  const streamed = stream(expression, collect);
  if (streamed) return gathered(streamed);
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
    case 'self':
      return (focus) => [focus];
    case 'parent':
      return (focus) => [asNode(focus).parent].filter((parent) => parent !== undefined);
    case 'child':
      return (focus) => allChildren(asNode(focus));
    case 'flag':
      return (focus) => allFlags(asNode(focus));
    case 'ancestor':
      return (focus) => ancestors(asNode(focus), expression.name);
    case 'descendant':
      return (focus) => descendants(asNode(focus), [expression.name]);
    case 'path':
    case 'map':
      return gathered(compileInto(expression.left, compileInto(expression.right, collect)), inDocumentOrder);
    case 'deep':
      return compileDeep(expression);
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
export function compileTest(expression: Expression): Test {
  if (expression.type === 'and' || expression.type === 'or') {
    return connect(expression.type === 'or', compileTest(expression.left), compileTest(expression.right));
  }
  const [operand, ...extra] = expression.type === 'call' && expression.name === 'not' ? expression.args : [];
  if (operand && extra.length === 0) {
    const test = compileTest(operand);
    return (focus, scope) => !test(focus, scope);
  }
  const shortcut = flagShortcut(expression);
  if (shortcut) return shortcut;
  const evaluate = compile(expression);
  return (focus, scope) => isTrue(evaluate(focus, scope));
}

function compileDeep({ left, right }: Of<'deep'>): Evaluate {
  const tests: Test[] = [];
  let step = right;
  for (; step.type === 'filter' && !isPositional(step.predicate); step = step.base)
    tests.unshift(compileTest(step.predicate));
  const names = childNames(step);
  const fromEach = compileInto(right, collect);
  const run: Sink<Item[]> = (item, scope, out) => {
    const node = asNode(item);
    if (!names) for (const each of [node, ...descendants(node, ['*'])]) fromEach(each, scope, out);
    else for (const each of descendants(node, names)) if (tests.every((test) => test(each, scope))) out.push(each);
  };
  return gathered(compileInto(left, run), names && isSingle(left) ? undefined : inDocumentOrder);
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
