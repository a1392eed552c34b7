import { isModelName } from '../model/release.ts';
import { type Arithmetic, type Comparator, type Expression, MetapathError } from './syntax.ts';
import { type Token, tokenize } from './tokens.ts';

type Join = (left: Expression, right: Expression) => Expression;

const SELF: Expression = { type: 'self' };
const ROOT: Expression = { type: 'root' };
const MAX_NESTING = 100;

const joining =
  (type: 'or' | 'and' | 'concat' | 'union' | 'intersect' | 'except' | 'map'): Join =>
  (left, right) => ({ type, left, right });
const comparing =
  (comparator: Comparator, general: boolean): Join =>
  (left, right) => ({ type: 'compare', comparator, general, left, right });
const computing =
  (operator: Arithmetic): Join =>
  (left, right) => ({ type: 'arithmetic', operator, left, right });

/** Loosest first. */
const LEVELS: readonly Record<string, Join>[] = [
  { or: joining('or') },
  { and: joining('and') },
  {
    '=': comparing('=', true),
    '!=': comparing('!=', true),
    '<': comparing('<', true),
    '<=': comparing('<=', true),
    '>': comparing('>', true),
    '>=': comparing('>=', true),
    eq: comparing('=', false),
    ne: comparing('!=', false),
    lt: comparing('<', false),
    le: comparing('<=', false),
    gt: comparing('>', false),
    ge: comparing('>=', false),
  },
  { '||': joining('concat') },
  { '+': computing('+'), '-': computing('-') },
  { '*': computing('*'), div: computing('div'), idiv: computing('idiv'), mod: computing('mod') },
  { '|': joining('union'), union: joining('union') },
  { intersect: joining('intersect'), except: joining('except') },
];
const OPERATORS = new Map(
  LEVELS.flatMap((joins, level) => Object.entries(joins).map(([text, join]) => [text, { level, join }] as const)),
);

export function parseMetapath(source: string): Expression {
  const parser = new Parser(tokenize(source), source.length);
  const expression = parser.sequence();
  parser.expectEnd();
  return expression;
}

/** Names are looked up without their namespace: no two of Metapath's functions or OSCAL's names differ by it alone. */
function localName(name: string): string {
  return name.startsWith('map:') ? name : name.slice(Math.max(name.lastIndexOf('}'), name.lastIndexOf(':')) + 1);
}

class Parser {
  readonly #tokens: readonly Token[];
  readonly #end: Token;
  #position = 0;
  #nesting = 0;

  constructor(tokens: readonly Token[], length: number) {
    this.#tokens = tokens;
    this.#end = { kind: 'end', text: '', offset: length };
  }

  sequence(): Expression {
    const first = this.#single();
    const items = [first];
    while (this.#accept(',')) items.push(this.#single());
    return items.length === 1 ? first : { type: 'sequence', items };
  }

  expectEnd(): void {
    if (this.#peek().kind !== 'end') this.#fail('the end');
  }

  #single(): Expression {
    if (++this.#nesting > MAX_NESTING) throw new MetapathError(`nested more than ${MAX_NESTING} deep`);
    const expression = this.#keywordExpression() ?? this.#binary(0);
    this.#nesting--;
    return expression;
  }

  #keywordExpression(): Expression | undefined {
    const [keyword, next] = [this.#peek().text, this.#peek(1).text];
    if (keyword === 'if' && next === '(') {
      this.#position++;
      const condition = this.#primary();
      this.#expect('then');
      const yes = this.#single();
      this.#expect('else');
      return { type: 'if', condition, yes, no: this.#single() };
    }
    if (next !== '$' || (keyword !== 'some' && keyword !== 'every' && keyword !== 'for' && keyword !== 'let')) {
      return undefined;
    }
    this.#position++;
    return this.#bindings(keyword);
  }

  #bindings(type: 'some' | 'every' | 'for' | 'let'): Expression {
    this.#expect('$');
    const name = this.#name();
    this.#expect(type === 'let' ? ':=' : 'in');
    const source = this.#single();
    if (this.#accept(',')) return { type, name, source, body: this.#bindings(type) };
    this.#expect(type === 'some' || type === 'every' ? 'satisfies' : 'return');
    return { type, name, source, body: this.#single() };
  }

  #binary(loosest: number): Expression {
    let left = this.#unary();
    for (;;) {
      const operator = OPERATORS.get(this.#peek().text);
      if (!operator || operator.level < loosest) return left;
      this.#position++;
      left = operator.join(left, this.#binary(operator.level + 1));
    }
  }

  #unary(): Expression {
    if (this.#accept('-')) return computing('-')({ type: 'literal', value: 0 }, this.#unary());
    let left = this.#path();
    while (this.#accept('!')) left = { type: 'map', left, right: this.#path() };
    while (this.#accept('=>')) left = { type: 'call', name: this.#name(), args: [left, ...this.#arguments()] };
    return left;
  }

  #path(): Expression {
    let left: Expression;
    if (this.#accept('/')) {
      const { kind, text } = this.#peek();
      if (kind !== 'name' && !['(', '*', '@', '.'].includes(text)) return ROOT;
      // `/location` can match nothing in XPath. Rules in the field write it for `location`, as early engines read it.
      const isRelative = kind === 'name' && !isModelName(localName(text)) && !['(', '::'].includes(this.#peek(1).text);
      left = { type: 'path', left: isRelative ? SELF : ROOT, right: this.#step() };
    } else {
      left = this.#peek().text === '//' ? ROOT : this.#step();
    }
    for (;;) {
      if (this.#accept('/')) left = { type: 'path', left, right: this.#step() };
      else if (this.#accept('//')) left = { type: 'deep', left, right: this.#step() };
      else return left;
    }
  }

  #step(): Expression {
    let base = this.#primary();
    for (;;) {
      if (this.#accept('[')) {
        base = { type: 'filter', base, predicate: this.sequence() };
        this.#expect(']');
      } else if (this.#accept('?')) {
        base = { type: 'lookup', base, key: this.#lookupKey() };
      } else return base;
    }
  }

  #lookupKey(): Expression | undefined {
    if (this.#accept('*')) return undefined;
    return this.#peek().kind === 'name' ? { type: 'literal', value: this.#name() } : this.#primary();
  }

  #primary(): Expression {
    const { kind, text } = this.#peek();
    if (kind === 'string' || kind === 'number') {
      this.#position++;
      const quote = text.charAt(0);
      return {
        type: 'literal',
        value: kind === 'number' ? Number(text) : text.slice(1, -1).replaceAll(quote + quote, quote),
      };
    }
    if (this.#accept('.')) return SELF;
    if (this.#accept('..')) return { type: 'parent' };
    if (this.#accept('$')) return { type: 'variable', name: this.#name() };
    if (this.#accept('@')) return { type: 'flag', name: this.#nameTest() };
    if (this.#accept('(')) {
      const inner: Expression = this.#peek().text === ')' ? { type: 'sequence', items: [] } : this.sequence();
      this.#expect(')');
      return inner;
    }
    const name = this.#nameTest();
    if (this.#accept('::')) return this.#axis(name, this.#nameTest());
    return kind === 'name' && this.#peek().text === '('
      ? { type: 'call', name, args: this.#arguments() }
      : { type: 'child', name };
  }

  #axis(axis: string, name: string): Expression {
    const isNamed = comparing('=', true)(
      { type: 'call', name: 'local-name', args: [] },
      { type: 'literal', value: name },
    );
    const named = (base: Expression): Expression =>
      name === '*' ? base : { type: 'filter', base, predicate: isNamed };
    if (axis === 'child' || axis === 'flag' || axis === 'ancestor' || axis === 'descendant')
      return { type: axis, name };
    if (axis === 'self' || axis === 'parent') return named({ type: axis });
    const beyond = /^(ancestor|descendant)-or-self$/.exec(axis)?.[1];
    if (beyond === undefined) throw new MetapathError(`the axis \`${axis}\` is not supported`);
    return { type: 'union', left: named(SELF), right: this.#axis(beyond, name) };
  }

  #arguments(): Expression[] {
    this.#expect('(');
    const args: Expression[] = [];
    while (!this.#accept(')')) {
      if (args.length > 0) this.#expect(',');
      args.push(this.#single());
    }
    return args;
  }

  #nameTest(): string {
    return this.#accept('*') ? '*' : this.#name();
  }

  #name(): string {
    const { kind, text } = this.#peek();
    if (kind !== 'name') this.#fail('a name');
    this.#position++;
    return localName(text);
  }

  #peek(ahead = 0): Token {
    return this.#tokens[this.#position + ahead] ?? this.#end;
  }

  #accept(text: string): boolean {
    if (this.#peek().text !== text) return false;
    this.#position++;
    return true;
  }

  #expect(text: string): void {
    if (!this.#accept(text)) this.#fail(`\`${text}\``);
  }

  #fail(expected: string): never {
    const { kind, text, offset } = this.#peek();
    const found = kind === 'end' ? 'the end' : `\`${text.slice(0, 40)}\``;
    throw new MetapathError(`expected ${expected} but found ${found} at character ${offset + 1}`);
  }
}
