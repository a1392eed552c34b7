/** The namespace prefixes in force while a document is parsed. The default namespace has the empty prefix. */
export class Namespaces {
  readonly #bound = new Map<string, string | undefined>([['xml', 'http://www.w3.org/XML/1998/namespace']]);
  /** What each declaration hides, to be restored when its element closes. */
  readonly #hidden: { readonly prefix: string; readonly uri: string | undefined; readonly depth: number }[] = [];
  readonly #unbound: (prefix: string) => never;

  constructor(unbound: (prefix: string) => never) {
    this.#unbound = unbound;
  }

  declare(prefix: string, uri: string, depth: number): void {
    this.#hidden.push({ prefix, uri: this.#bound.get(prefix), depth });
    this.#bound.set(prefix, uri.trim());
  }

  leave(depth: number): void {
    for (let last = this.#hidden.at(-1); last?.depth === depth; last = this.#hidden.at(-1)) {
      this.#bound.set(last.prefix, last.uri);
      this.#hidden.pop();
    }
  }

  /** The namespace of an element's name, or of an attribute's that has a prefix. */
  of(name: string): string {
    const colon = name.indexOf(':');
    if (colon < 0) return this.#bound.get('') ?? '';
    const prefix = name.slice(0, colon);
    return (prefix && this.#bound.get(prefix)) || this.#unbound(prefix);
  }
}
