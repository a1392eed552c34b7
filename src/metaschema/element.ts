import { XmlParser } from '../document/xml/saxes-parser.ts';

/** An element of a Metaschema module or constraint file. */
export interface Element {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: Element[];
  /** All the text inside, that of descendants included. */
  text: string;
  readonly line: number;
  readonly column: number;
}

/** A fault in a module or constraint file. */
export class MetaschemaError extends Error {
  readonly line: number;
  readonly column: number;

  constructor(message: string, at: { readonly line: number; readonly column: number }) {
    super(message);
    this.line = at.line;
    this.column = at.column;
  }
}

const MAX_DEPTH = 100;

export function parseElements(xml: string): Element {
  const parser = new XmlParser();
  const top: Element = { name: '', attributes: new Map(), children: [], text: '', line: 1, column: 1 };
  const open = [top];
  let start = { line: 1, column: 1 };
  const here = () => ({ line: parser.line, column: Math.max(1, parser.column) });
  const addText = (text: string): void => {
    for (const element of open.slice(2)) element.text += text;
  };
  parser.on('opentagstart', (tag) => {
    // The parser has read one character past the name, which may have ended the line.
    const { line, column } = parser;
    start = column === 0 ? { line: line - 1, column: 1 } : { line, column: column - tag.name.length - 1 };
  });
  parser.on('opentag', (tag) => {
    if (open.length > MAX_DEPTH) throw new MetaschemaError(`elements nest more than ${MAX_DEPTH} deep`, start);
    const attributes = new Map(Object.entries(tag.attributes));
    const element: Element = { name: tag.name.replace(/^.*:/, ''), attributes, children: [], text: '', ...start };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', (error) => {
    throw new MetaschemaError(`not well-formed XML: ${error.message.replace(/^\d+:\d+: /, '')}`, here());
  });
  parser.write(xml).close();
  return top.children[0] ?? top;
}

export function childrenNamed(parent: Element, name: string): Element[] {
  return parent.children.filter((child) => child.name === name);
}

export function childNamed(parent: Element, name: string): Element | undefined {
  return parent.children.find((child) => child.name === name);
}

export function requiredAttribute(element: Element, name: string): string {
  const value = element.attributes.get(name);
  if (value === undefined) throw new MetaschemaError(`<${element.name}> needs a \`${name}\` attribute`, element);
  return value;
}
