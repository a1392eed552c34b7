/** Attributes that repeat a few values throughout a document. */
const FEW_VALUES = new Set(['name', 'ns', 'class', 'rel', 'type']);

/** What follows from how an element's or attribute's name is spelt. */
export interface XmlName {
  readonly written: string;
  readonly local: string;
  readonly prefix: string | undefined;
  /** For `xmlns` and `xmlns:p`, the prefix that the attribute declares. */
  readonly declares: string | undefined;
  readonly hasFewValues: boolean;
  /** The number of the last tag that had an attribute of this name. */
  lastTag: number;
}

/** The names of one document, each worked out once, and the values that it repeats. */
export class Names {
  readonly #names = new Map<string, XmlName>();
  readonly #values = new Map<string, string>();

  of(written: string): XmlName {
    let name = this.#names.get(written);
    if (name === undefined) this.#names.set(written, (name = newName(written)));
    return name;
  }

  /** One string for all the equal values. */
  shared(value: string): string {
    let known = this.#values.get(value);
    if (known === undefined) this.#values.set(value, (known = interned(value)));
    return known;
  }
}

function newName(written: string): XmlName {
  const colon = written.indexOf(':');
  return {
    written: interned(written),
    local: interned(written.slice(colon + 1)),
    prefix: colon < 0 ? undefined : written.slice(0, colon),
    declares: /^xmlns(?::|$)/.test(written) ? written.slice('xmlns:'.length) : undefined,
    hasFewValues: FEW_VALUES.has(written),
    lastTag: -1,
  };
}

/** An engine keeps one copy of each property name, and compares two such strings without reading them. */
function interned(text: string): string {
  return Object.keys({ [text]: true })[0] ?? text;
}
