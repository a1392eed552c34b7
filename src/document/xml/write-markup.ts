import type { MarkupNode } from '../markup/node.ts';

export interface XmlStyle {
  /** One level of indentation. */
  readonly indent: string;
  /** With its colon, where the document gives OSCAL's namespace one. */
  readonly prefix: string;
}

const ESCAPES = new Map([
  ['&', '&amp;'],
  ['<', '&lt;'],
  ['>', '&gt;'],
  ['"', '&quot;'],
]);

function reference(character: string): string {
  return ESCAPES.get(character) ?? `&#${character.charCodeAt(0)};`;
}

/** A parser would turn a carriage return into a line feed. */
export function escapeContent(text: string): string {
  return text.replace(/[&<>\r]/g, reference);
}

/** ` name="value"` for each pair. A parser would turn tabs and line ends into spaces. */
export function attributesXml(attributes: readonly string[]): string {
  return attributes
    .map((text, at) => (at % 2 === 0 ? ` ${text}` : `="${text.replace(/[&<"\t\n\r]/g, reference)}"`))
    .join('');
}

export function elementXml(name: string, attributes: readonly string[], content: string): string {
  const start = `<${name}${attributesXml(attributes)}`;
  return content === '' ? `${start}/>` : `${start}>${content}</${name}>`;
}

/** `newline` is a line feed and the node's own indentation. White space is added only where text cannot be. */
export function markupXml(node: MarkupNode, newline: string, style: XmlStyle): string {
  if (typeof node === 'string') return escapeContent(node);
  const holdsOnlyElements = /^(?:[ou]l|table|tr|blockquote)$/.test(node.name) && node.children.length > 0;
  const inner = newline + style.indent;
  const children = node.children.map((child) => markupXml(child, inner, style));
  const content = holdsOnlyElements ? inner + children.join(inner) + newline : children.join('');
  return elementXml(style.prefix + node.name, node.attributes, content);
}
