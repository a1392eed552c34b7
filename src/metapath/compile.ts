// Compiles the part of Metapath that NIST's own rules use, for speed. `FullCompiler` adds the rest.
import { holds } from './atoms.ts';
import { descendantsOf, flagsOf, inDocumentOrder } from './axes.ts';
import { plainFilter } from './filters.ts';
import { BASIC_FUNCTIONS, type MetapathFunction } from './functions.ts';
import { asNode, atomize, isTrue, type Item, type Sequence } from './items.ts';
import { type Scope, Unsettled } from './scope.ts';
import { childNames, isSingle, leadsDown } from './shape.ts';
import { childStep } from './shared-steps.ts';
import { type Expression, type ExpressionOf, MetapathError, SELF } from './syntax.ts';

export type Evaluate = (focus: Item, scope: Scope) => Sequence;
export type Test = (focus: Item, scope: Scope) => boolean;
/** Evaluates for many foci at once, and gives their results end to end. */
export type Step = (foci: Sequence, scope: Scope) => Sequence;
/** Gives the whole text and then what each group matched; undefined where the text does not fit. */
export type WholeMatch = (text: string) => readonly (string | undefined)[] | undefined;

export class Compiler {
  /** One rule meets thousands of nodes. Taking them a step at a time keeps the work in a few tight loops. */
  step(expression: Expression): Step {
    const step = this.inBulk(expression);
    if (step) return step;
    const evaluate = this.singly(expression);
    return (foci, scope) =>
      foci.length === 1 ? evaluate(foci[0] as Item, scope) : foci.flatMap((focus) => evaluate(focus, scope));
  }

  value(expression: Expression): Evaluate {
    const step = this.inBulk(expression);
    return step ? (focus, scope) => step([focus], scope) : this.singly(expression);
  }

  /** Compiles an expression for its effective Boolean value. */
  test(expression: Expression): Test {
    if (expression.type === 'and' || expression.type === 'or')
      return connect(expression.type === 'or', this.test(expression.left), this.test(expression.right));
    const filter = plainFilter(expression);
    if (filter) return (focus) => filter([focus]).length > 0;
    const evaluate = this.value(expression);
    return (focus, scope) => isTrue(evaluate(focus, scope));
  }

  /** Keeps the items for which a predicate, which must not select by position, is true. */
  filter(predicate: Expression): Step {
    const filter = plainFilter(predicate);
    if (filter) return filter;
    const test = this.test(predicate);
    return (items, scope) => items.filter((item) => test(item, scope));
  }

  /** NIST's patterns mean the same in JavaScript as in Java. */
  wholeMatch(source: string, flags = ''): WholeMatch {
    const pattern = new RegExp(`^(?:${source})$`, `${flags}u`);
    return guarded((text) => pattern.exec(text) ?? undefined);
  }

  protected functionNamed(name: string): MetapathFunction | undefined {
    return Object.hasOwn(BASIC_FUNCTIONS, name) ? BASIC_FUNCTIONS[name] : undefined;
  }

  /** Undefined for an expression that must see each focus on its own. */
  protected inBulk(expression: Expression): Step | undefined {
    switch (expression.type) {
      case 'self':
        return (foci) => foci;
      case 'child':
        return childStep(expression.name);
      case 'flag':
        return (foci) => flagsOf(foci, expression.name);
      case 'filter':
        return chain(this.step(expression.base), this.filter(expression.predicate));
      case 'path':
        return isSingle(expression.left) || leadsDown(expression.right)
          ? chain(this.step(expression.left), this.step(expression.right))
          : undefined;
      case 'deep':
        return isSingle(expression.left) ? chain(this.step(expression.left), this.below(expression.right)) : undefined;
      default:
        return undefined;
    }
  }

  /** The step after `//`. Where it names elements, they are looked up rather than searched for. */
  protected below(step: Expression): Step {
    if (step.type === 'filter') return chain(this.below(step.base), this.filter(step.predicate));
    const names = childNames(step);
    return names ? (foci) => descendantsOf(foci, names) : chain(withDescendants, this.step(step));
  }

  protected singly(expression: Expression): Evaluate {
    switch (expression.type) {
      case 'literal':
        return constant([expression.value]);
      case 'sequence': {
        const parts = expression.items.map((item) => this.value(item));
        return (focus, scope) => parts.flatMap((part) => part(focus, scope));
      }
      case 'root':
        return (focus) => [asNode(focus).tree.document];
      case 'parent':
        return (focus) => [asNode(focus).parent].filter((parent) => parent !== undefined);
      case 'path':
      case 'deep': {
        const { type, left, right } = expression;
        const step = chain(this.step(left), type === 'path' ? this.step(right) : this.below(right));
        return (focus, scope) => inDocumentOrder(step([focus], scope));
      }
      case 'union':
        return this.binary(expression, (left, right) => inDocumentOrder(left.concat(right)));
      case 'compare':
        return this.binary(expression, (left, right) => compare(expression, left, right));
      case 'and':
      case 'or': {
        const test = this.test(expression);
        return (focus, scope) => [test(focus, scope)];
      }
      case 'call':
        return this.call(expression);
      default:
        throw new Error(`a ${expression.type} expression needs the full compiler`);
    }
  }

  protected binary(
    operands: { readonly left: Expression; readonly right: Expression },
    join: (left: Sequence, right: Sequence) => Sequence,
  ): Evaluate {
    const [left, right] = [this.value(operands.left), this.value(operands.right)];
    return (focus, scope) => join(left(focus, scope), right(focus, scope));
  }

  protected call({ name, args }: ExpressionOf<'call'>): Evaluate {
    const definition = this.functionNamed(name);
    if (!definition) throw new MetapathError(`there is no function \`${name}\``);
    if (args.length < definition.min || args.length > definition.max)
      throw new MetapathError(`\`${name}\` cannot take ${args.length} argument${args.length === 1 ? '' : 's'}`);
    const given = definition.onFocus && args.length < definition.max ? [SELF, ...args] : args;
    const evaluators = given.map((argument) => this.value(argument));
    return (focus, scope) =>
      definition.call(
        evaluators.map((evaluate) => evaluate(focus, scope)),
        focus,
        scope,
      );
  }
}

/** For NIST's rules. */
export const BASIC_COMPILER = new Compiler();

export function compileStep(expression: Expression): Step {
  return BASIC_COMPILER.step(expression);
}

export function constant(items: Sequence): Evaluate {
  return () => items;
}

function chain(first: Step, second: Step): Step {
  return (foci, scope) => second(first(foci, scope), scope);
}

export function withDescendants(foci: Sequence): Sequence {
  return foci.concat(descendantsOf(foci, ['*']));
}

function compare({ comparator, general }: ExpressionOf<'compare'>, left: Sequence, right: Sequence): Sequence {
  const [a, b] = [atomize(left), atomize(right)];
  if (general) return [a.some((x) => b.some((y) => holds(comparator, x, y)))];
  return a[0] === undefined || b[0] === undefined ? [] : [holds(comparator, a[0], b[0])];
}

/** `or` (decisive: true) and `and`. One side may decide even where the other cannot be settled. */
function connect(decisive: boolean, left: Test, right: Test): Test {
  return (focus, scope) => {
    try {
      if (left(focus, scope) === decisive) return decisive;
    } catch (error) {
      if (error instanceof Unsettled && right(focus, scope) === decisive) return decisive;
      throw error;
    }
    return right(focus, scope);
  };
}

/** Runs a pattern. The engine's stack holds a few million repeats of a group. */
export function guarded<Result>(search: (text: string) => Result): (text: string) => Result {
  return (text) => {
    try {
      return search(text);
    } catch {
      throw new MetapathError('a value is too long for its pattern');
    }
  };
}
