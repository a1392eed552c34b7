import { XmlParser } from '../../text/xml-parser.ts';
import { Fault, tooDeep } from '../fault.ts';
import { MAX_ELEMENT_DEPTH } from '../limits.ts';
import { xmlSyntaxFault } from './syntax-fault.ts';
import { nameSpan, type XmlElement } from './tree.ts';

const IGNORED_NAMESPACES = ['http://www.w3.org/2000/xmlns/', 'http://www.w3.org/2001/XMLSchema-instance'];

/** The root element. Comments, processing instructions, `xmlns` and `xsi:` attributes are left out. */
export function parseXml(text: string): XmlElement {
  const parser = new XmlParser();
  const top = newElement('', '', [], undefined, 0);
  let open = top;
  let closed = top;
  let depth = 0;
  parser.on('opentag', (tag) => {
    const attributes: string[] = [];
    for (const name in tag.attributes) {
      const attribute = tag.attributes[name];
      if (attribute && !IGNORED_NAMESPACES.includes(attribute.uri)) attributes.push(name, attribute.value);
    }
    const element = newElement(tag.local, tag.uri, attributes, open, parser.position);
    if (++depth > MAX_ELEMENT_DEPTH) throw tooDeep(nameSpan(text, element), MAX_ELEMENT_DEPTH);
    open.children.push(element);
    open = element;
  });
  parser.on('closetag', () => {
    open.end = parser.position;
    closed = open;
    open = open.parent ?? top;
    depth--;
  });
  const addText = (more: string): void => {
    const { children } = open;
    const last = children.at(-1);
    if (typeof last === 'string') children[children.length - 1] = last + more;
    else children.push(more);
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('doctype', () => {
    const start = text.indexOf('<!DOCTYPE');
    const help = 'remove it, and write out any entities that it declares';
    throw new Fault('an OSCAL document may not have a DOCTYPE', help, { start, end: start + '<!DOCTYPE'.length });
  });
  parser.on('error', ({ message }) => {
    const reason = message.replace(/^\d+:\d+: /, '');
    throw xmlSyntaxFault(text, reason, parser.position, reason.startsWith('unexpected close') ? closed : open);
  });
  parser.write(text).close();
  return closed;
}

function newElement(
  name: string,
  namespace: string,
  attributes: string[],
  parent: XmlElement | undefined,
  contentStart: number,
): XmlElement {
  return {
    name,
    namespace,
    attributes,
    children: [],
    parent,
    contentStart,
    end: 0,
    key: undefined,
    index: -1,
    role: undefined,
    textKey: undefined,
  };
}
