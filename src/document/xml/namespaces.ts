/** The namespace prefixes in force while a document is parsed. The default namespace has the empty prefix. */
export class Namespaces {
  readonly #bound = new Map<string, string | undefined>([['xml', 'http://www.w3.org/XML/1998/namespace']]);
  /** What each declaration hides, to be restored when its element closes. */
  readonly #hidden: { readonly prefix: string; readonly uri: string | undefined; readonly depth: number }[] = [];
  readonly #unbound: (prefix: string) => never;
  #default = '';
  /** The depth of the innermost element that declares a prefix. */
  #declaredAt = -1;

  constructor(unbound: (prefix: string) => never) {
    this.#unbound = unbound;
  }

  declare(prefix: string, uri: string, depth: number): void {
    this.#hidden.push({ prefix, uri: this.#bound.get(prefix), depth });
    this.#bind(prefix, uri.trim());
  }

  leave(depth: number): void {
    while (this.#declaredAt === depth) {
      const { prefix = '', uri } = this.#hidden.pop() ?? {};
      this.#bind(prefix, uri);
    }
  }

  /** The namespace of an element's name, or of an attribute's that has a prefix. */
  of(prefix: string | undefined): string {
    if (prefix === undefined) return this.#default;
    return (prefix && this.#bound.get(prefix)) || this.#unbound(prefix);
  }

  #bind(prefix: string, uri: string | undefined): void {
    this.#bound.set(prefix, uri);
    this.#default = this.#bound.get('') ?? '';
    this.#declaredAt = this.#hidden.at(-1)?.depth ?? -1;
  }
}
