// The whole of Metapath, for constraint files and queries. Validating by NIST's rules alone never loads this folder.
import { nearest } from '../../text/suggest.ts';
import { Node } from '../../tree/node.ts';
import { type Atom, holds, isNumber, readNumber } from '../atoms.ts';
import { Compiler, constant, type Evaluate, type Step, type WholeMatch, withDescendants } from '../compile.ts';
import type { Functions, MetapathFunction } from '../functions.ts';
import { asNode, atomize, DerivedValue, isTrue, type Item, optionalAtom, type Sequence } from '../items.ts';
import { parseMetapath } from '../parse.ts';
import { type Scope, valueOfVariable, withVariable } from '../scope.ts';
import { type Arithmetic, type Expression, type ExpressionOf, MetapathError, SELF } from '../syntax.ts';
import { alongAxis, inModelOrder } from './axes.ts';
import { ArrayItem, Closure, type Entry, invoke, lookUp, MapItem, requiredAtom } from './collections.ts';
import { FUNCTIONS } from './functions/index.ts';
import { instancesIn } from './instances.ts';
import { OPERATORS } from './operators.ts';
import { compilePattern } from './pattern.ts';
import { asksPosition, isLevel, mayBeNumber } from './shape.ts';
import { castFailure, compileSequenceType, requiredType } from './types.ts';

/** Exact numbers, dates and durations. They need two large libraries, so they are loaded apart. */
export interface Calculator {
  readonly functions: Functions;
  /** The function that makes a value of a type, such as `meta:date`. */
  constructorOf(type: string): MetapathFunction | undefined;
  compute(operator: Arithmetic, left: Atom, right: Atom): Atom;
  /** Undefined where the value cannot be of that type. */
  cast(value: Atom, type: string): Item | undefined;
}

/** Thrown by a compiler that has no calculator when it meets an expression that may need one. */
export class CalculatorNeeded extends Error {}

export class FullCompiler extends Compiler {
  readonly #given: Calculator | undefined;

  constructor(calculator?: Calculator) {
    super();
    this.#given = calculator;
  }

  get #calculator(): Calculator {
    if (!this.#given) throw new CalculatorNeeded();
    return this.#given;
  }

  override wholeMatch(source: string, flags = ''): WholeMatch {
    return compilePattern(source, flags).matchWhole;
  }

  protected override functionNamed(name: string): MetapathFunction | undefined {
    if (Object.hasOwn(FUNCTIONS, name)) return FUNCTIONS[name];
    const functions = { ...FUNCTIONS, ...this.#calculator.functions };
    const bare = name.replace(/^meta:/, '');
    const ordinary = Object.hasOwn(functions, bare) ? functions[bare] : undefined;
    // The prefix matters only where a type and a function share a name, as `boolean` does.
    const found = (bare === name ? ordinary : undefined) ?? this.#calculator.constructorOf(bare) ?? ordinary;
    const meant = found ? undefined : nearest(name, Object.keys(functions));
    if (meant) throw new MetapathError(`there is no function \`${name}\`; did you mean \`${meant}\`?`);
    return found;
  }

  #isPositional(predicate: Expression): boolean {
    return asksPosition(predicate) || mayBeNumber(predicate, (name) => FUNCTIONS[name]?.isBoolean === true);
  }

  protected override inBulk(expression: Expression): Step | undefined {
    if (expression.type === 'filter' && this.#isPositional(expression.predicate)) return undefined;
    if (expression.type === 'deep' || (expression.type === 'path' && !isLevel(expression))) return undefined;
    return super.inBulk(expression);
  }

  protected override below(step: Expression): Step {
    const isPlain = step.type === 'filter' ? !this.#isPositional(step.predicate) : !asksPosition(step);
    if (isPlain) return super.below(step);
    const fromEach = this.#forEach(step);
    return (foci, scope) => fromEach(inModelOrder(withDescendants(foci)), scope);
  }

  protected override singly(expression: Expression): Evaluate {
    switch (expression.type) {
      case 'numeral':
        return constant([readNumber(expression.text) ?? NaN]);
      case 'variable':
        return (_, scope) => valueOfVariable(scope, expression.name);
      case 'axis':
        return (focus) => alongAxis(asNode(focus), expression.axis, expression.name);
      case 'instances':
        return (focus) => inModelOrder(instancesIn(asNode(focus).tree, expression.name, expression.isFlag));
      case 'path':
      case 'deep':
      case 'map':
        return this.#path(expression);
      case 'filter':
        return this.#positionalFilter(expression);
      case 'if': {
        const condition = this.test(expression.condition);
        const [yes, no] = [this.value(expression.yes), this.value(expression.no)];
        return (focus, scope) => (condition(focus, scope) ? yes : no)(focus, scope);
      }
      case 'some':
      case 'every':
      case 'for':
      case 'let':
        return this.#binding(expression);
      case 'concat':
      case 'range':
      case 'union':
      case 'intersect':
      case 'except':
      case 'is':
      case 'precedes':
      case 'follows':
        return this.binary(expression, OPERATORS[expression.type]);
      case 'arithmetic': {
        const calculator = this.#calculator;
        return this.binary(expression, (left, right) => {
          const [a, b] = [optionalAtom(left), optionalAtom(right)];
          return a === undefined || b === undefined ? [] : [calculator.compute(expression.operator, a, b)];
        });
      }
      case 'instance':
      case 'treat':
        return this.#typeTest(expression);
      case 'cast':
      case 'castable':
        return this.#cast(expression);
      case 'new-array':
        return this.#applying(expression.items, (parts) => [
          new ArrayItem(expression.spreads ? parts.flat().map((item) => [item]) : parts),
        ]);
      case 'new-map':
        return this.#applying([...expression.keys, ...expression.values], mapOfKeysThenValues);
      case 'lookup':
        return this.#applying([expression.base].concat(expression.key ?? []), ([base = [], key]) => lookUp(base, key));
      case 'dynamic-call':
        return this.#applying([expression.base, ...expression.args], ([callee = [], ...args]) =>
          invoke(callee, ...args),
        );
      case 'function':
        return this.#function(expression.parameters, expression.body);
      case 'function-name': {
        const parameters = Array.from({ length: expression.arity }, (_, at) => String(at));
        const args = parameters.map((name) => ({ type: 'variable', name }) as const);
        return this.#function(parameters, { type: 'call', name: expression.name, args });
      }
      case 'call':
        return expression.name === 'recurse-depth' ? this.#recursion(expression.args) : this.call(expression);
      default:
        return super.singly(expression);
    }
  }

  #applying(operands: readonly Expression[], apply: (values: Sequence[]) => Sequence): Evaluate {
    const evaluators = operands.map((operand) => this.value(operand));
    return (focus, scope) => apply(evaluators.map((evaluate) => evaluate(focus, scope)));
  }

  /** Like `step`, but each focus knows its position among the others. */
  #forEach(expression: Expression): Step {
    if (!asksPosition(expression)) return this.step(expression);
    const evaluate = this.value(expression);
    return (foci, scope) => foci.flatMap((focus, index) => evaluate(focus, at(scope, index, foci)));
  }

  #path({ type, left, right }: ExpressionOf<'path' | 'deep' | 'map'>): Evaluate {
    const [start, rest] = [this.value(left), type === 'deep' ? this.below(right) : this.#forEach(right)];
    if (type === 'map') return (focus, scope) => rest(start(focus, scope), scope);
    return (focus, scope) => inModelOrder(rest(start(focus, scope).map(asNode), scope));
  }

  #positionalFilter({ base, predicate }: ExpressionOf<'filter'>): Evaluate {
    const [items, evaluate] = [this.value(base), this.value(predicate)];
    const position = predicate.type === 'numeral' ? readNumber(predicate.text) : undefined;
    if (typeof position === 'number' && position > 0)
      return (focus, scope) => items(focus, scope).slice(position - 1, position);
    return (focus, scope) =>
      items(focus, scope).filter((item, index, all) => {
        const result = evaluate(item, at(scope, index, all));
        const first = result[0] instanceof DerivedValue ? result[0].value : result[0];
        return result.length === 1 && isNumber(first) ? holds('=', first, index + 1) : isTrue(result);
      });
  }

  #binding({ type, name, source, body }: ExpressionOf<'some' | 'every' | 'for' | 'let'>): Evaluate {
    const [items, evaluate] = [this.value(source), this.value(body)];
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

  #function(parameters: readonly string[], body: Expression): Evaluate {
    const evaluate = this.value(body);
    return (focus, scope) => {
      const bind = (args: readonly Sequence[]) =>
        parameters.reduce((outer, name, index) => withVariable(outer, name, () => args[index] ?? []), scope);
      return [new Closure(parameters.length, (args) => evaluate(focus, bind(args)))];
    };
  }

  #typeTest({ type, base, as }: ExpressionOf<'instance' | 'treat'>): Evaluate {
    const fits = compileSequenceType(as);
    return this.#applying([base], ([items = []]) => {
      if (type === 'instance') return [fits(items)];
      if (fits(items)) return items;
      throw new MetapathError(`a value cannot be treated as \`${as.item}${as.occurs}\``);
    });
  }

  #cast({ type, base, as }: ExpressionOf<'cast' | 'castable'>): Evaluate {
    const [calculator, wanted] = [this.#calculator, requiredType(as.item)];
    return this.#applying([base], ([items = []]) => {
      const atoms = atomize(items);
      if (atoms.length === 0 && as.occurs === '?') return type === 'cast' ? [] : [true];
      if (type === 'castable')
        return [atoms.length === 1 && calculator.cast(requiredAtom(atoms), wanted) !== undefined];
      return [calculator.cast(requiredAtom(atoms), wanted) ?? castFailure(requiredAtom(atoms), wanted)];
    });
  }

  /** The starting nodes and all that the path reaches from them, again and again, depth first. */
  #recursion(args: readonly Expression[]): Evaluate {
    const path = args.at(-1);
    if (args.length > 2 || path?.type !== 'literal')
      throw new MetapathError('`recurse-depth` needs its path as a string');
    const [start, step] = [this.value(args.at(-2) ?? SELF), this.value(parseMetapath(path.value))];
    return (focus, scope) => {
      const reached = new Set<Item>();
      const waiting = start(focus, scope).toReversed();
      for (let item = waiting.pop(); item !== undefined; item = waiting.pop()) {
        if (reached.has(item) || !(item instanceof Node)) continue;
        reached.add(item);
        for (const next of step(item, scope).toReversed()) waiting.push(next);
      }
      return [...reached];
    };
  }
}

function at(scope: Scope, index: number, among: Sequence): Scope {
  return { ...scope, position: index + 1, size: among.length };
}

function mapOfKeysThenValues(parts: readonly Sequence[]): Sequence {
  const count = parts.length / 2;
  const map = new MapItem(
    parts.slice(0, count).map((key, index): Entry => [requiredAtom(key), parts[count + index] ?? []]),
  );
  if (map.entries.length < count) throw new MetapathError('a map is given one key twice');
  return [map];
}
