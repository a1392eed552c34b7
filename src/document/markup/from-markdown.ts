import markdownIt, { type MarkdownIt, type StateInline, type Token } from 'markdown-it';
import { MAX_MARKDOWN_DEPTH } from '../limits.ts';
import type { MarkupKind } from './grammar.ts';
import { collapse, type MarkupNode } from './node.ts';
import { pairMarks, type Unpaired } from './pair-marks.ts';

/** One line that holds nothing that Markdown acts on: most titles and much prose. */
const PLAIN = /^[A-Za-z][^\n\r\0*`~^"\\_<&{[]*$/;
const SPACE = String.raw`\s{0,99}`;
const WORD = String.raw`([^\s,{}]+)`;
/** `{{ insert: TYPE, ID }}` */
const INSERT = new RegExp([String.raw`\{\{`, 'insert', ':', WORD, ',', WORD, String.raw`\}\}`].join(SPACE), 'y');
const BREAK = /<br ?\/?>/iy;

let shared: MarkdownIt | undefined;

/** Markdown to markup. HTML other than `<br>` is text, as it is in NIST's content. Gives nothing if it nests too deep. */
export function fromMarkdown(markdown: string, kind: MarkupKind): MarkupNode[] | undefined {
  if (PLAIN.test(markdown)) return kind === 'line' ? [markdown] : [{ name: 'p', attributes: [], children: [markdown] }];
  const parser = (shared ??= newParser());
  const tokens = kind === 'line' ? parser.parseInline(markdown, {}) : parser.parse(markdown, {});
  return tokens.some(isTooDeep) ? undefined : toNodes(tokens);
}

function isTooDeep(token: Token): boolean {
  return token.level > MAX_MARKDOWN_DEPTH || (token.children?.some(isTooDeep) ?? false);
}

function newParser(): MarkdownIt {
  // Without `text_join`, escaped characters stay apart from those that may be marks.
  const parser = markdownIt().disable(['reference', 'strikethrough', 'text_join']);
  // Addresses are data here, to be kept as written; nothing is rendered.
  parser.validateLink = () => true;
  parser.normalizeLink = (url) => url;
  parser.normalizeLinkText = (url) => url;
  parser.inline.ruler.push('insert', (state, silent) => leaf(state, silent, INSERT, 'insert'));
  parser.inline.ruler.push('br', (state, silent) => leaf(state, silent, BREAK, 'br'));
  return parser;
}

function leaf(state: StateInline, silent: boolean, pattern: RegExp, name: string): boolean {
  pattern.lastIndex = state.pos;
  const [whole, type, id] = pattern.exec(state.src) ?? [];
  if (whole === undefined || pattern.lastIndex > state.posMax) return false;
  if (!silent) {
    const token = state.push(name, name, 0);
    if (type && id)
      token.attrs = [
        ['type', type],
        ['id-ref', id],
      ];
  }
  state.pos += whole.length;
  return true;
}

function toNodes(tokens: readonly Token[]): MarkupNode[] {
  let next = 0;
  function siblings(): MarkupNode[] {
    const nodes: (MarkupNode | Unpaired)[] = [];
    for (let token = tokens[next++]; token && token.nesting >= 0; token = tokens[next++]) {
      const found = token.nesting > 0 ? container(token, siblings()) : content(token);
      for (const node of found) nodes.push(node);
    }
    return pairMarks(nodes);
  }
  return siblings();
}

function container(token: Token, children: MarkupNode[]): MarkupNode[] {
  if (token.hidden || token.tag === 'thead' || token.tag === 'tbody') return children;
  // An empty header stands for none.
  if (token.tag === 'table' && children.length > 1 && isEmptyRow(children[0] ?? '')) children.shift();
  return [{ name: token.tag, attributes: attributesOf(token), children }];
}

function isEmptyRow(row: MarkupNode): boolean {
  return (
    typeof row !== 'string' && row.children.every((cell) => typeof cell !== 'string' && cell.children.length === 0)
  );
}

function content(token: Token): (MarkupNode | Unpaired)[] {
  switch (token.type) {
    case 'inline':
      return toNodes(token.children ?? []);
    case 'text':
      return [{ unescaped: token.content }];
    case 'text_special':
      return [token.content];
    case 'softbreak':
      return ['\n'];
    case 'code_inline':
      return [{ name: 'code', attributes: [], children: [token.content] }];
    case 'fence':
    case 'code_block': {
      const children = [token.content.replace(/\n$/, '')];
      const language = token.info.trim();
      const code = { name: 'code', attributes: ['class', `language-${language}`], children };
      return [{ name: 'pre', attributes: [], children: language === '' ? children : [code] }];
    }
    case 'image': {
      const alt = collapse((token.children ?? []).map(plainText).join(''));
      return [{ name: 'img', attributes: ['alt', alt, ...attributesOf(token)], children: [] }];
    }
    default:
      return [{ name: token.tag, attributes: attributesOf(token), children: [] }];
  }
}

function plainText(token: Token): string {
  return token.type.endsWith('break') ? ' ' : token.content;
}

function attributesOf(token: Token): string[] {
  return (token.attrs ?? []).flatMap(([name, value]) => {
    if (name === 'alt') return [];
    return name === 'style' ? ['align', String(value).replace('text-align:', '')] : [name, String(value)];
  });
}
