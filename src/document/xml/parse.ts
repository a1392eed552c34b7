import { XmlParser } from './saxes-parser.ts';
import { Fault, tooDeep } from '../fault.ts';
import { MAX_ELEMENT_DEPTH } from '../limits.ts';
import { isBlank } from '../markup/node.ts';
import { Namespaces } from './namespaces.ts';
import { xmlSyntaxFault } from './syntax-fault.ts';
import { nameSpan, NONE, type XmlElement } from './tree.ts';

const SCHEMA_INSTANCE = 'http://www.w3.org/2001/XMLSchema-instance';
/** Attributes that repeat a few values throughout a document. */
const FEW_VALUES = new Set(['name', 'ns', 'class', 'rel', 'type']);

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
  const nodes: (XmlElement | string)[] = [];
  const starts: number[] = [];
  const written: string[] = [];
  const namespaces = new Namespaces((prefix) => fail(`unbound namespace prefix: "${prefix}".`));
  const names = new Map<string, string>();
  let hasPrefixes = false;
  let pending = '';
  let preformatted = 0;

  const fail = (reason: string): never => {
    throw xmlSyntaxFault(text, reason, parser.position, open, closed);
  };
  const shared = (name: string): string => {
    let known = names.get(name);
    if (known === undefined) names.set(name, (known = interned(name)));
    return known;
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
  parser.on('attribute', ({ name, value }) => {
    if (name.startsWith('xmlns') && (name.length === 5 || name[5] === ':')) {
      namespaces.declare(name.slice(6), value, starts.length);
    } else {
      hasPrefixes ||= name.includes(':');
      written.push(shared(name), FEW_VALUES.has(name) ? shared(value) : value);
    }
  });
  const isWanted = (_: string, at: number): boolean => {
    const name = written[at - (at % 2)] ?? '';
    return !name.includes(':') || namespaces.of(name) !== SCHEMA_INSTANCE;
  };
  parser.on('opentag', ({ name }) => {
    flush(true);
    const attributes = written.length === 0 ? NONE : hasPrefixes ? written.filter(isWanted) : written.slice();
    written.length = 0;
    hasPrefixes = false;
    open = newElement(
      shared(name.slice(name.indexOf(':') + 1)),
      namespaces.of(name),
      attributes,
      open,
      parser.position,
    );
    if (starts.length >= MAX_ELEMENT_DEPTH) throw tooDeep(nameSpan(text, open), MAX_ELEMENT_DEPTH);
    if (open.name === 'pre') preformatted++;
    starts.push(nodes.push(open));
  });
  parser.on('closetag', () => {
    const first = starts.pop() ?? 0;
    flush(nodes.length > first);
    if (nodes.length > first) open.children = nodes.splice(first);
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

/** An engine keeps one copy of each property name, and compares two such strings without reading them. */
function interned(text: string): string {
  return Object.keys({ [text]: true })[0] ?? text;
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
