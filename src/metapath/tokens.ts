import { MetapathError } from './syntax.ts';

export interface Token {
  readonly kind: 'string' | 'number' | 'name' | 'symbol' | 'end';
  readonly text: string;
  readonly offset: number;
}

const MAX_TOKENS = 2000;
const TOKEN =
  /\s*(?:\(:.*?:\)|('[^']*(?:''[^']*)*'|"[^"]*(?:""[^"]*)*")|(\d+(?:\.\d*)?|\.\d+)|((?:Q\{[^}]*\}|[A-Za-z_][\w.-]*:(?![:=]))?[A-Za-z_\u00C0-\uFFFF][\w.\u00C0-\uFFFF-]*)|(\/\/|\.\.|::|:=|!=|<=|>=|=>|\|\||[-+*/()[\]@$.,|!?=<>])|$)/sy;

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  while (TOKEN.lastIndex < source.length) {
    const from = TOKEN.lastIndex;
    const match = TOKEN.exec(source);
    if (!match) {
      const offset = source.length - source.slice(from).trimStart().length;
      const problem = /['"]/.test(source.charAt(offset))
        ? 'unclosed string'
        : `unexpected \`${source.charAt(offset)}\``;
      throw new MetapathError(`${problem} at character ${offset + 1}`);
    }
    const text = match[1] ?? match[2] ?? match[3] ?? match[4];
    if (text === undefined) continue;
    const kind = match[1] ? 'string' : match[2] ? 'number' : match[3] ? 'name' : 'symbol';
    tokens.push({ kind, text, offset: TOKEN.lastIndex - text.length });
    // The limit also bounds how deep the parser and compiler recurse.
    if (tokens.length > MAX_TOKENS) throw new MetapathError(`longer than ${MAX_TOKENS} tokens`);
  }
  return tokens;
}
