/** An element of OSCAL's markup, whether it was read from XML or from Markdown. */
export interface MarkupElement {
  readonly name: string;
  /** Names and values in turn. */
  readonly attributes: readonly string[];
  readonly children: readonly MarkupNode[];
  /** Only what was read from XML has one. */
  readonly namespace?: string;
}

export type MarkupNode = MarkupElement | string;

export function attributeOf({ attributes }: MarkupElement, name: string): string | undefined {
  for (let at = 0; at < attributes.length; at += 2) if (attributes[at] === name) return attributes[at + 1];
  return undefined;
}

export function textOf(node: MarkupNode): string {
  if (typeof node === 'string') return node;
  const [only] = node.children;
  return typeof only === 'string' && node.children.length === 1 ? only : node.children.map(textOf).join('');
}

const NOT_SPACE = /[^ \n\t\r]/;
const LOOSE_SPACE = /[\n\t\r][ \n\t\r]*| [ \n\t\r]+/g;

/** By XML's idea of white space, which leaves out the no-break space. */
export function isBlank(text: string): boolean {
  return text === ' ' || text === '' || !NOT_SPACE.test(text);
}

/** Each run of white space becomes one space. */
export function collapse(text: string): string {
  return text.replace(LOOSE_SPACE, ' ');
}
