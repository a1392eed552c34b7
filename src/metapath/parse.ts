// The grammar is XPath 3.1's, from the loosest construct down to the tightest.
import { isModelName } from '../model/release.ts';
import { BINARY_OPERATORS } from './parse-operators.ts';
import { NODE_KINDS, parseItemType, parseSequenceType } from './parse-types.ts';
import { ANY_NODE, type Axis, type Expression, FORWARD_AXES, MetapathError, REVERSE_AXES, SELF } from './syntax.ts';
import { localName, Tokens } from './tokens.ts';

const ROOT: Expression = { type: 'root' };
const EMPTY: Expression = { type: 'sequence', items: [] };
const MAX_NESTING = 100;
const TYPE_OPERATORS = ['cast', 'castable', 'treat', 'instance'] as const;

export function parseMetapath(source: string): Expression {
  const tokens = new Tokens(source);
  const expression = new Parser(tokens).sequence();
  if (tokens.peek().kind !== 'end') tokens.fail('the end');
  return expression;
}

/** Only three namespaces tell functions apart: `map:size`, `array:size`, and the data types, as in `meta:boolean`. */
function functionName(name: string): string {
  const local = localName(name);
  if (local === name) return name;
  const family = /(\w+)[:}]$/.exec(name.slice(0, -local.length))?.[1] ?? '';
  if (family === 'map' || family === 'array') return `${family}:${local}`;
  return ['meta', 'xs', 'xsd', 'XMLSchema', 'metapath'].includes(family) ? `meta:${local}` : local;
}

class Parser {
  readonly #tokens: Tokens;
  #nesting = 0;

  constructor(tokens: Tokens) {
    this.#tokens = tokens;
  }

  sequence(): Expression {
    const first = this.#single();
    const items = [first];
    while (this.#tokens.accept(',')) items.push(this.#single());
    return items.length === 1 ? first : { type: 'sequence', items };
  }

  #single(): Expression {
    if (++this.#nesting > MAX_NESTING) throw new MetapathError(`nested more than ${MAX_NESTING} deep`);
    const expression = this.#keywordExpression() ?? this.#binary(0);
    this.#nesting--;
    return expression;
  }

  #keywordExpression(): Expression | undefined {
    const tokens = this.#tokens;
    const next = tokens.peek(1).text;
    if (next === '(' && tokens.accept('if')) {
      const condition = this.#enclosed('(', ')');
      tokens.expect('then');
      const yes = this.#single();
      tokens.expect('else');
      return { type: 'if', condition, yes, no: this.#single() };
    }
    const type = next === '$' && (['some', 'every', 'for', 'let'] as const).find((each) => tokens.accept(each));
    return type ? this.#bindings(type) : undefined;
  }

  #bindings(type: 'some' | 'every' | 'for' | 'let'): Expression {
    const tokens = this.#tokens;
    tokens.expect('$');
    const name = tokens.name();
    tokens.expect(type === 'let' ? ':=' : 'in');
    const source = this.#single();
    if (tokens.accept(',')) return { type, name, source, body: this.#bindings(type) };
    tokens.expect(type === 'some' || type === 'every' ? 'satisfies' : 'return');
    return { type, name, source, body: this.#single() };
  }

  #binary(loosest: number): Expression {
    let left = this.#typed();
    for (;;) {
      const operator = BINARY_OPERATORS.get(this.#tokens.peek().text);
      if (!operator || operator.level < loosest) return left;
      this.#tokens.next();
      left = operator.join(left, this.#binary(operator.level + 1));
    }
  }

  /** `a => f()`, then `cast as` and its kin. */
  #typed(): Expression {
    const tokens = this.#tokens;
    let base = this.#signed();
    while (tokens.accept('=>')) {
      base =
        tokens.peek().kind === 'name'
          ? { type: 'call', name: functionName(tokens.next().text), args: [base, ...this.#arguments()] }
          : { type: 'dynamic-call', base: this.#primary(), args: [base, ...this.#arguments()] };
    }
    if (tokens.peek().kind !== 'name') return base;
    for (const type of TYPE_OPERATORS) {
      if (!tokens.accept(type)) continue;
      tokens.expect(type === 'instance' ? 'of' : 'as');
      base = { type, base, as: parseSequenceType(tokens, type.startsWith('cast')) };
    }
    return base;
  }

  #signed(): Expression {
    const sign = this.#tokens.peek().text;
    if (sign === '-' || sign === '+') {
      this.#tokens.next();
      return { type: 'arithmetic', operator: '*', left: { type: 'numeral', text: `${sign}1` }, right: this.#signed() };
    }
    let left = this.#path();
    while (this.#tokens.accept('!')) left = { type: 'map', left, right: this.#path() };
    return left;
  }

  #path(): Expression {
    const tokens = this.#tokens;
    let left: Expression;
    if (tokens.accept('/')) {
      const { kind, text } = tokens.peek();
      if (kind !== 'name' && !['(', '*', '@', '.', '..', '$'].includes(text)) return ROOT;
      // `/location` can match nothing in XPath. Published rules write it for `location`, as early engines read it.
      const isRelative = kind === 'name' && !isModelName(localName(text)) && !['(', '::'].includes(tokens.peek(1).text);
      left = { type: 'path', left: isRelative ? SELF : ROOT, right: this.#step() };
    } else {
      left = tokens.peek().text === '//' ? ROOT : this.#step();
    }
    for (;;) {
      if (tokens.accept('/')) left = { type: 'path', left, right: this.#step() };
      else if (tokens.accept('//')) left = { type: 'deep', left, right: this.#step() };
      else return left;
    }
  }

  #step(): Expression {
    const tokens = this.#tokens;
    if (tokens.peek(1).text !== '::') return this.#postfixes(this.#primary());
    const { text } = tokens.peek();
    const isReverse = REVERSE_AXES.some((axis) => axis === text);
    const axis = (['child', 'flag', ...FORWARD_AXES, ...REVERSE_AXES] as const).find((each) => tokens.accept(each));
    if (!axis) return tokens.fail('the name of an axis');
    tokens.next();
    const step = this.#postfixes(this.#nodeTest(axis));
    // Predicates count from the nearest node, and then the result is in document order.
    return isReverse ? { type: 'call', name: 'reverse', args: [step] } : step;
  }

  #nodeTest(axis: 'child' | 'flag' | Axis): Expression {
    const tokens = this.#tokens;
    const { text, offset } = tokens.peek();
    const isOwn = axis === 'child' || axis === 'flag';
    const named = (name: string): Expression =>
      isOwn ? { type: axis, name, offset } : { type: 'axis', axis, name, offset };
    if (!NODE_KINDS.includes(text) || tokens.peek(1).text !== '(')
      return named(tokens.accept('*') ? '*' : tokens.name());
    const predicate: Expression = { type: 'instance', base: SELF, as: parseItemType(tokens) };
    return { type: 'filter', base: named(isOwn ? '*' : ANY_NODE), predicate };
  }

  #postfixes(primary: Expression): Expression {
    const tokens = this.#tokens;
    for (let base = primary; ;) {
      const { text } = tokens.peek();
      if (text === '[') base = { type: 'filter', base, predicate: this.#enclosed('[', ']') };
      else if (text === '(') base = { type: 'dynamic-call', base, args: this.#arguments() };
      else if (tokens.accept('?')) base = { type: 'lookup', base, key: this.#lookupKey() };
      else return base;
    }
  }

  #lookupKey(): Expression | undefined {
    if (this.#tokens.accept('*')) return undefined;
    return this.#tokens.peek().kind === 'name' ? { type: 'literal', value: this.#tokens.name() } : this.#primary();
  }

  #primary(): Expression {
    const tokens = this.#tokens;
    const { kind, text } = tokens.peek();
    if (kind === 'name') return this.#named();
    if (kind === 'number') return { type: 'numeral', text: tokens.next().text };
    if (kind === 'string') {
      const quote = tokens.next().text.charAt(0);
      return { type: 'literal', value: text.slice(1, -1).replaceAll(quote + quote, quote) };
    }
    if (text === '(') return this.#enclosed('(', ')');
    if (tokens.accept('@')) return this.#nodeTest('flag');
    if (tokens.accept('.')) return SELF;
    if (tokens.accept('..')) return { type: 'parent' };
    if (tokens.accept('$')) return { type: 'variable', name: tokens.name() };
    if (tokens.accept('?')) return { type: 'lookup', base: SELF, key: this.#lookupKey() };
    if (tokens.accept('[')) return { type: 'new-array', items: tokens.list(']', () => this.#single()), spreads: false };
    return this.#nodeTest('child');
  }

  /** What starts with a name: a step, a call, or a constructor. */
  #named(): Expression {
    const tokens = this.#tokens;
    const { text } = tokens.peek();
    const next = tokens.peek(1).text;
    if (next === '{' && tokens.accept('array'))
      return { type: 'new-array', items: [this.#enclosed('{', '}')], spreads: true };
    if (next === '{' && tokens.accept('map')) return this.#mapEntries();
    if (next === '(' && tokens.accept('function')) return this.#inlineFunction();
    if (next !== '#' && (next !== '(' || NODE_KINDS.includes(text)))
      return this.#nodeTest(text === 'flag' && next === '(' ? 'flag' : 'child');
    const name = functionName(tokens.next().text);
    if (!tokens.accept('#')) return { type: 'call', name, args: this.#arguments() };
    if (!/^\d{1,2}$/.test(tokens.peek().text)) tokens.fail('a number of arguments');
    return { type: 'function-name', name, arity: Number(tokens.next().text) };
  }

  #mapEntries(): Expression {
    const keys: Expression[] = [];
    this.#tokens.expect('{');
    const values = this.#tokens.list('}', () => {
      keys.push(this.#single());
      this.#tokens.expect(':');
      return this.#single();
    });
    return { type: 'new-map', keys, values };
  }

  /** Declared types are read and not enforced. */
  #inlineFunction(): Expression {
    const tokens = this.#tokens;
    const skipType = () => tokens.accept('as') && parseSequenceType(tokens);
    tokens.expect('(');
    const parameters = tokens.list(')', () => {
      tokens.expect('$');
      const name = tokens.name();
      skipType();
      return name;
    });
    skipType();
    return { type: 'function', parameters, body: this.#enclosed('{', '}') };
  }

  #enclosed(open: string, close: string): Expression {
    this.#tokens.expect(open);
    const inner = open !== '[' && this.#tokens.peek().text === close ? EMPTY : this.sequence();
    this.#tokens.expect(close);
    return inner;
  }

  #arguments(): Expression[] {
    this.#tokens.expect('(');
    return this.#tokens.list(')', () => this.#single());
  }
}
