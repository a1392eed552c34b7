import { XmlParser } from '../document/xml/saxes-parser.ts';

/** An element of a Metaschema module or constraint file. */
export interface Element {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: Element[];
  /** All the text inside, that of descendants included. */
  text: string;
  /** Where it starts in its file. */
  readonly offset: number;
  /** Where the value of each attribute starts. */
  readonly valueOffsets: ReadonlyMap<string, number>;
}

/** A fault in a module or constraint file. */
export class MetaschemaError extends Error {
  readonly offset: number;

  constructor(message: string, at: { readonly offset: number }) {
    super(message);
    this.offset = at.offset;
  }
}

const MAX_DEPTH = 100;

export function parseElements(xml: string): Element {
  const parser = new XmlParser();
  let offset = 0;
  let valueOffsets = new Map<string, number>();
  const top: Element = { name: '', attributes: new Map(), children: [], text: '', offset, valueOffsets };
  const open = [top];
  const addText = (text: string): void => {
    for (const element of open.slice(2)) element.text += text;
  };
  parser.on('opentagstart', ({ name }) => {
    offset = xml.lastIndexOf(`<${name}`, parser.position - name.length - 1);
    valueOffsets = new Map();
  });
  parser.on('attribute', ({ name }) => {
    const closingQuote = parser.position - 1;
    valueOffsets.set(name, xml.lastIndexOf(xml.charAt(closingQuote), closingQuote - 1) + 1);
  });
  parser.on('opentag', (tag) => {
    if (open.length > MAX_DEPTH) throw new MetaschemaError(`elements nest more than ${MAX_DEPTH} deep`, { offset });
    const [name, attributes] = [tag.name.replace(/^.*:/, ''), new Map(Object.entries(tag.attributes))];
    const element: Element = { name, attributes, children: [], text: '', offset, valueOffsets };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', (error) => {
    const problem = error.message.replace(/^\d+:\d+: /, '');
    throw new MetaschemaError(`not well-formed XML: ${problem}`, { offset: Math.max(parser.position - 1, 0) });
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
