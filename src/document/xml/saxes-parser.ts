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

/** saxes, leaving prefixes to the caller: its own handling of namespaces would add a third to its time. */
export class XmlParser extends SaxesParser<{ xmlns: false }> {
  constructor() {
    super({ xmlns: false });
    // Handlers added later would turn the parser into a slow dictionary.
    for (const name of HANDLERS) Object.defineProperty(this, `${name}Handler`, { writable: true });
  }

  /**
   * Hands each attribute straight to `take`, which must then refuse a repeated one. Gathering them into an object for
   * each tag would be wasted. These two hooks are private, so the version of saxes is pinned.
   */
  streamAttributes(take: (name: string, value: string) => void): void {
    Object.assign(this, { pushAttrib: take, processAttribs: () => undefined });
  }
}
