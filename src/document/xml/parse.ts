import { XmlParser } from './saxes-parser.ts';
import { Fault, tooDeep } from '../fault.ts';
import { MAX_ELEMENT_DEPTH } from '../limits.ts';
import { isBlank } from '../markup/node.ts';
import { Names } from './names.ts';
import { Namespaces } from './namespaces.ts';
import { xmlSyntaxFault } from './syntax-fault.ts';
import { nameSpan, NONE, type XmlElement } from './tree.ts';

const SCHEMA_INSTANCE = 'http://www.w3.org/2001/XMLSchema-instance';

/**
 * The root element. Comments, processing instructions, `xmlns` and `xsi:` attributes are left out. Collecting garbage
 * is most of the cost of the tree, so arrays are cut to size from one stack, and equal names and layout share strings.
 */
export function parseXml(text: string): XmlElement {
  const parser = new XmlParser();
  const top = newElement('', '', NONE, undefined, 0);
  let open = top;
  let closed = top;
  /** The children of every open element, and where each one's begin. */
  const nodes = new Stack<XmlElement | string>();
  const starts: number[] = [];
  /** The attributes of the tag that is being read: names and values in turn. */
  const written = new Stack<string>();
  const namespaces = new Namespaces((prefix) => fail(`unbound namespace prefix: "${prefix}".`));
  const names = new Names();
  let tags = 0;
  let repeated: string | undefined;
  let hasPrefixes = false;
  let pending = '';
  let preformatted = 0;

  const fail = (reason: string): never => {
    throw xmlSyntaxFault(text, reason, parser.position, open, closed);
  };
  const flush = (besideElement: boolean): void => {
    if (pending === '') return;
    nodes.push(besideElement && preformatted === 0 && isBlank(pending) ? ' ' : pending);
    pending = '';
  };
  const addText = (more: string): void => {
    pending += more;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.streamAttributes((spelling, value) => {
    const name = names.of(spelling);
    if (name.lastTag === tags) repeated ??= spelling;
    name.lastTag = tags;
    if (name.declares !== undefined) return namespaces.declare(name.declares, value, starts.length);
    hasPrefixes ||= name.prefix !== undefined;
    written.push(name.written);
    written.push(name.hasFewValues ? names.shared(value) : value);
  });
  const isWanted = (_: string, at: number, attributes: readonly string[]): boolean => {
    const { prefix } = names.of(attributes[at - (at % 2)] ?? '');
    return prefix === undefined || namespaces.of(prefix) !== SCHEMA_INSTANCE;
  };
  parser.on('opentag', (tag) => {
    if (repeated !== undefined) fail(`duplicate attribute: ${repeated}.`);
    tags++;
    flush(true);
    const attributes = hasPrefixes ? written.takeFrom(0).filter(isWanted) : written.takeFrom(0);
    hasPrefixes = false;
    const { local, prefix } = names.of(tag.name);
    open = newElement(local, namespaces.of(prefix), attributes, open, parser.position);
    if (starts.length >= MAX_ELEMENT_DEPTH) throw tooDeep(nameSpan(text, open), MAX_ELEMENT_DEPTH);
    if (local === 'pre') preformatted++;
    nodes.push(open);
    starts.push(nodes.size);
  });
  parser.on('closetag', () => {
    const first = starts.pop() ?? 0;
    flush(nodes.size > first);
    open.children = nodes.takeFrom(first);
    if (open.name === 'pre') preformatted--;
    open.end = parser.position;
    namespaces.leave(starts.length);
    closed = open;
    open = open.parent ?? top;
  });
  parser.on('doctype', () => {
    const start = text.indexOf('<!DOCTYPE');
    const help = 'remove it, and write out any entities that it declares';
    throw new Fault('an OSCAL document may not have a DOCTYPE', help, { start, end: start + '<!DOCTYPE'.length });
  });
  parser.on('error', ({ message }) => fail(message.replace(/^\d+:\d+: /, '')));
  parser.write(text).close();
  return closed;
}

/** Keeps its room when it is emptied, which an array does not. */
class Stack<Item> {
  size = 0;
  private readonly items: Item[] = [];

  push(item: Item): void {
    this.items[this.size++] = item;
  }

  /** Removes and gives the items from `first` on. */
  takeFrom(first: number): readonly Item[] {
    const taken = first === this.size ? NONE : this.items.slice(first, this.size);
    this.size = first;
    return taken;
  }
}

function newElement(
  name: string,
  namespace: string,
  attributes: readonly string[],
  parent: XmlElement | undefined,
  contentStart: number,
): XmlElement {
  return {
    name,
    namespace,
    attributes,
    children: NONE,
    parent,
    contentStart,
    end: 0,
    key: undefined,
    index: -1,
    role: undefined,
    textKey: undefined,
  };
}
