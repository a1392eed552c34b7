import { SaxesParser } from 'saxes';

const HANDLERS = [
  'xmldecl',
  'text',
  'pi',
  'doctype',
  'comment',
  'openTagStart',
  'attribute',
  'openTag',
  'closeTag',
  'cdata',
  'error',
];

/** saxes with namespaces on. */
export class XmlParser extends SaxesParser<{ xmlns: true }> {
  constructor() {
    super({ xmlns: true });
    for (const name of HANDLERS) Object.defineProperty(this, `${name}Handler`, { writable: true });
  }
}
