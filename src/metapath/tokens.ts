import { MetapathError } from './syntax.ts';

export interface Token {
  readonly kind: 'string' | 'number' | 'name' | 'symbol' | 'end';
  readonly text: string;
  readonly offset: number;
}

// The limit also bounds how deep the parser and compiler recurse.
const MAX_TOKENS = 2000;

const STRING = `'[^']*(?:''[^']*)*'|"[^"]*(?:""[^"]*)*"`;
const NUMBER = String.raw`(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?`;
const LOCAL_NAME = String.raw`[A-Za-z_\u00C0-\uFFFF][\w.\u00C0-\uFFFF-]*`;
const NAMESPACE = String.raw`Q\{[^}]*\}|[A-Za-z_][\w.-]*:`;
const NAME = String.raw`(?:${NAMESPACE})(?:${LOCAL_NAME}|\*)|(?:\*:)?${LOCAL_NAME}`;
const LONG_SYMBOL = String.raw`//|\.\.|::|:=|!=|<=|>=|=>|<<|>>|\|\|`;
const SHORT_SYMBOL = String.raw`[-+*/()[\]{}@$.,:#|!?=<>]`;
const TOKEN = new RegExp(`(${STRING})|(${NUMBER})|(${NAME})|${LONG_SYMBOL}|${SHORT_SYMBOL}`, 'y');

/** The tokens of an expression, and a position among them. */
export class Tokens {
  readonly #tokens: readonly Token[];
  readonly #end: Token;
  #position = 0;

  constructor(source: string) {
    this.#tokens = tokenize(source);
    this.#end = { kind: 'end', text: '', offset: source.length };
  }

  peek(ahead = 0): Token {
    return this.#tokens[this.#position + ahead] ?? this.#end;
  }

  next(): Token {
    return this.#tokens[this.#position++] ?? this.#end;
  }

  accept(text: string): boolean {
    if (this.peek().text !== text) return false;
    this.#position++;
    return true;
  }

  expect(text: string): void {
    if (!this.accept(text)) this.fail(`\`${text}\``);
  }

  /** Reads a name without its namespace: no two of OSCAL's names differ by that alone. */
  name(): string {
    if (this.peek().kind !== 'name') this.fail('a name');
    return localName(this.next().text);
  }

  /** Reads items that commas separate, up to and including the symbol that ends them. */
  list<Item>(end: string, item: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.accept(end)) {
      if (items.length > 0 && !this.accept(',')) this.fail(`\`,\` or \`${end}\``);
      items.push(item());
    }
    return items;
  }

  fail(expected: string): never {
    const { kind, text, offset } = this.peek();
    const found = kind === 'end' ? 'the end' : `\`${text.slice(0, 40)}\``;
    throw new MetapathError(`expected ${expected} but found ${found} at character ${offset + 1}`);
  }
}

export function localName(name: string): string {
  return name.slice(Math.max(name.lastIndexOf('}'), name.lastIndexOf(':')) + 1);
}

function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  for (let offset = skipSpace(source, 0); offset < source.length; offset = skipSpace(source, TOKEN.lastIndex)) {
    TOKEN.lastIndex = offset;
    const match = TOKEN.exec(source);
    if (!match) {
      const character = source.charAt(offset);
      const problem = `'"`.includes(character) ? 'unclosed string' : `unexpected \`${character}\``;
      throw new MetapathError(`${problem} at character ${offset + 1}`);
    }
    const kind = match[1] ? 'string' : match[2] ? 'number' : match[3] ? 'name' : 'symbol';
    tokens.push({ kind, text: match[0], offset });
    if (tokens.length > MAX_TOKENS) throw new MetapathError(`longer than ${MAX_TOKENS} tokens`);
  }
  return tokens;
}

/** The offset of the next token. Comments, `(: like this :)`, may nest. */
function skipSpace(source: string, from: number): number {
  let depth = 0;
  for (let at = from; at < source.length; at++) {
    if (source.startsWith('(:', at)) [depth, at] = [depth + 1, at + 1];
    else if (depth > 0 && source.startsWith(':)', at)) [depth, at] = [depth - 1, at + 1];
    else if (depth === 0 && source.charAt(at).trim() !== '') return at;
  }
  if (depth > 0) throw new MetapathError(`unclosed comment after character ${from}`);
  return source.length;
}
