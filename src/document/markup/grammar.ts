// Which markup NIST's XML Schemas allow. The modules do not say, and it grew in 1.0.5 and again in 1.0.6.
import type { DatatypeName } from '../../model/datatype-names.ts';
import { OSCAL_XML_NAMESPACE } from '../../model/definition.ts';
import type { Release } from '../../model/release.ts';
import { quotedList } from '../../text/quote.ts';
import { shortName } from '../fault.ts';
import { attributeOf, isBlank, type MarkupElement } from './node.ts';

export type MarkupKind = 'line' | 'blocks';

export function markupKindOf(datatype: DatatypeName): MarkupKind | undefined {
  if (datatype === 'markup-line') return 'line';
  return datatype === 'markup-multiline' ? 'blocks' : undefined;
}

interface Content {
  readonly children: readonly string[];
  readonly text?: boolean;
  readonly needsChild?: boolean;
  readonly attributes?: readonly string[];
  readonly required?: readonly string[];
  /** The schemas give it no type, so that anything goes. */
  readonly unchecked?: boolean;
}

interface Grammar {
  readonly holders: Readonly<Record<MarkupKind | 'someBlocks', Content>>;
  readonly elements: ReadonlyMap<string, Content>;
}

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];
const STYLES = ['em', 'i', 'b', 'strong', 'sub', 'sup', 'q'];
const BLOCKS = ['p', 'ul', 'ol', 'pre', 'table', 'hr', 'blockquote', ...HEADINGS];
const INLINE = ['a', 'insert', 'code', 'img', 'br', ...STYLES];
/** The schemas let other prose, such as `<remarks/>`, be empty. */
const NEVER_EMPTY = ['description', 'usage', 'statement'];
const LIST_AND_TABLE_PARTS = ['li', 'tr', 'td', 'th', 'thead', 'tbody', 'dl', 'dt', 'dd'];
const OTHER_HTML = ['div', 'span', 'section', 'aside', 'u', 's', 'del', 'font', 'center', 'figure', 'script'];

export function isBlockName(name: string): boolean {
  return BLOCKS.includes(name);
}

export function isInlineName(name: string): boolean {
  return INLINE.includes(name);
}

/** Whether an element among those of a part was meant as prose, rightly or not. */
export function isMarkupName(name: string): boolean {
  return isBlockName(name) || isInlineName(name) || LIST_AND_TABLE_PARTS.includes(name) || OTHER_HTML.includes(name);
}

const grammars = new Map<Release, Grammar>();

function grammarOf(release: Release): Grammar {
  let grammar = grammars.get(release);
  if (!grammar) grammars.set(release, (grammar = buildGrammar(release.isAtLeast('1.0.5'), release.isAtLeast('1.0.6'))));
  return grammar;
}

function buildGrammar(from105: boolean, from106: boolean): Grammar {
  const since = (holds: boolean, ...names: string[]) => (holds ? names : []);
  const phrase = [...STYLES, 'code', ...since(from105, 'img')];
  const inline: Content = { text: true, children: [...phrase, 'a', 'insert', ...since(from106, 'br')] };
  const line: Content = { text: true, children: [...inline.children, 'img'] };
  const blocks = [
    'p',
    'ul',
    'ol',
    'pre',
    'table',
    ...HEADINGS,
    ...since(from105, 'img'),
    ...since(from106, 'hr', 'blockquote'),
  ];
  const inItem = [...line.children, 'ul', 'ol', ...since(from106, 'p', 'pre', 'hr', 'blockquote', ...HEADINGS)];
  const title = since(from106, 'title');
  const elements = new Map<string, Content>([
    ...['p', 'pre', ...HEADINGS, ...STYLES].map((name) => [name, inline] as const),
    ['code', { ...inline, attributes: since(from106, 'class') }],
    ['a', { text: true, children: from105 ? phrase : inline.children, attributes: ['href', ...title] }],
    ['img', { children: [], attributes: ['src', 'alt', ...title], required: ['src'] }],
    ['insert', { children: [], attributes: ['type', 'id-ref'], required: ['type', 'id-ref'] }],
    ['ul', { children: ['li'], needsChild: true }],
    ['ol', { children: ['li'], needsChild: true, attributes: since(from106, 'start') }],
    ['li', { text: true, children: inItem }],
    ['table', { children: ['tr'], needsChild: true }],
    ['tr', { children: ['td', 'th'], needsChild: from105 }],
    ['td', { ...line, attributes: ['align'] }],
    ['th', { ...line, attributes: ['align'] }],
    ['blockquote', { children: blocks }],
    ['hr', { children: [], unchecked: true }],
    ['br', { children: [], unchecked: true }],
  ]);
  return {
    holders: { line, blocks: { children: blocks }, someBlocks: { children: blocks, needsChild: from105 } },
    elements,
  };
}

export function allowsInside(parent: string, child: string, release: Release): boolean {
  return grammarOf(release).elements.get(parent)?.children.includes(child) ?? false;
}

const ASCII_NAME = /^[A-Za-z_][\w.-]*$/;
// Unicode classes are slow to compile, so they stay as text until a value needs them.
const UNICODE_NAME = String.raw`^[\p{L}_][\p{L}\p{N}\p{M}._\u00b7-]*$`;
const isName = (text: string) => ASCII_NAME.test(text) || new RegExp(UNICODE_NAME, 'u').test(text);

/** Each test is given the value without the white space around it. */
const ATTRIBUTE_VALUES: Readonly<Record<string, { isValid: (text: string) => boolean; expected: string }>> = {
  align: { isValid: (text) => ['left', 'center', 'right'].includes(text), expected: '`left`, `center` or `right`' },
  start: { isValid: (text) => /^(?:\+?\d+|-0+)$/.test(text), expected: 'a whole number' },
  type: { isValid: isName, expected: 'a name such as `param`' },
  'id-ref': { isValid: isName, expected: 'an id, without spaces or `#`' },
};

interface Mistake<Element> {
  readonly element: Element;
  readonly attribute?: string;
  /** The position, among the element's children, of text that may not be there. */
  readonly textAt?: number;
  readonly problem: string;
  readonly help: string;
}

type Tree<Element> = MarkupElement & { readonly children: readonly (Element | string)[] };

/** Reports each mistake in the markup `nodes` of `holder` once. */
export function checkMarkup<Element extends Tree<Element>>(
  holder: Element,
  nodes: readonly (Element | string)[],
  kind: MarkupKind,
  release: Release,
  report: (mistake: Mistake<Element>) => void,
): void {
  const grammar = grammarOf(release);
  const content = grammar.holders[kind === 'blocks' && NEVER_EMPTY.includes(holder.name) ? 'someBlocks' : kind];
  checkContent(holder, nodes, content, { grammar, version: release.version, report });
}

interface Context<Element> {
  readonly grammar: Grammar;
  readonly version: string;
  readonly report: (mistake: Mistake<Element>) => void;
}

/** Without `content` the parent is itself a mistake, and what may be in it is moot. */
function checkContent<Element extends Tree<Element>>(
  parent: Element,
  nodes: readonly (Element | string)[],
  content: Content | undefined,
  context: Context<Element>,
): void {
  let isEmpty = true;
  // Text and the inline elements in it lack one paragraph between them.
  let inLooseText = false;
  for (let position = 0; position < nodes.length; position++) {
    const node = nodes[position] ?? '';
    if (typeof node === 'string') {
      if (!content || content.text || isBlank(node)) continue;
      if (!inLooseText) {
        context.report({
          element: parent,
          textAt: position,
          problem: `<${parent.name}> cannot hold text directly`,
          help: helpFor(content),
        });
      }
      inLooseText = true;
    } else {
      const fits = !content || content.children.includes(node.name);
      const isLoose: boolean = !fits && !content.text && isInlineName(node.name);
      const own = context.grammar.elements.get(node.name);
      if (!own) {
        const help = `remove the tags${content && !content.text ? `, and ${helpFor(content)}` : ' and keep the text'}`;
        context.report({ element: node, problem: `OSCAL's markup has no <${shortName(node.name)}>`, help });
      } else if (node.namespace !== parent.namespace && node.namespace !== OSCAL_XML_NAMESPACE) {
        context.report({
          element: node,
          problem: `<${node.name}> is not in OSCAL's namespace`,
          help: 'remove its `xmlns` or correct its prefix',
        });
      } else if (!fits && !(isLoose && inLooseText)) {
        const problem = `<${node.name}> cannot be inside <${parent.name}> in OSCAL ${context.version}`;
        context.report({ element: node, problem, help: helpFor(content) });
      }
      inLooseText = isLoose;
      if (own && !own.unchecked) checkAttributes(node, own, context);
      if (!own?.unchecked) checkContent(node, node.children as readonly (Element | string)[], own, context);
    }
    isEmpty = false;
  }
  if (isEmpty && content?.children.length === 0 && nodes.length > 0) {
    context.report({ element: parent, ...onlySpaceIn(parent.name) });
  }
  if (isEmpty && content?.needsChild) {
    context.report({
      element: parent,
      problem: `<${parent.name}> is empty`,
      help: `give it a <${content.children[0] ?? ''}>, or remove it`,
    });
  }
}

export function onlySpaceIn(name: string): { problem: string; help: string } {
  return { problem: `<${name}> must be empty, without even white space`, help: `end its start tag with \`/>\`` };
}

function helpFor({ text, children: [first] }: Content): string {
  if (text) return 'remove the tags and keep the text, or move the element out';
  return first === undefined ? 'leave the element empty' : `put the content in <${first}>`;
}

function checkAttributes<Element extends MarkupElement>(
  element: Element,
  content: Content,
  { report, version }: Context<Element>,
): void {
  for (let at = 0; at < element.attributes.length; at += 2) {
    const attribute = element.attributes[at] ?? '';
    if (!content.attributes?.includes(attribute)) {
      const missing = content.required?.find((name) => attributeOf(element, name) === undefined);
      const problem = `<${element.name}> has no attribute \`${shortName(attribute)}\` in OSCAL ${version}`;
      report({
        element,
        attribute,
        problem,
        help: missing ? `it needs ${quotedList(content.required ?? [], 'and')}` : 'remove it',
      });
      if (missing) return;
      continue;
    }
    const wanted = ATTRIBUTE_VALUES[attribute];
    if (wanted?.isValid((element.attributes[at + 1] ?? '').trim()) === false) {
      report({
        element,
        attribute,
        problem: `the \`${attribute}\` of <${element.name}> is not valid`,
        help: `give ${wanted.expected}`,
      });
    }
  }
  const missing = content.required?.filter((name) => attributeOf(element, name) === undefined);
  if (missing?.length)
    report({ element, problem: `<${element.name}> lacks ${quotedList(missing, 'and')}`, help: 'add what is missing' });
}
