// Comments that tell the author what each stub is about. JSON has none.
import type { SourceDocument } from '../../document/source-document.ts';
import { isObject, type JsonValue } from '../../text/json.ts';
import { printable, shortened } from '../../text/quote.ts';

/** By the object that each stands above. Where a list holds plain values, by the list and the value. */
export class Comments {
  readonly #ofObjects = new Map<JsonValue, string>();
  readonly #ofItems = new Map<JsonValue, readonly string[]>();

  above<Value extends JsonValue>(object: Value, comment: string): Value {
    this.#ofObjects.set(object, comment);
    return object;
  }

  aboveItems(list: string[], comments: readonly string[]): string[] {
    this.#ofItems.set(list, comments);
    return list;
  }

  /** The comments inside a value that stands at `pointer`, by pointer. */
  within(value: JsonValue | undefined, pointer: string, found = new Map<string, string>()): Map<string, string> {
    if (!isObject(value) && !Array.isArray(value)) return found;
    const own = this.#ofObjects.get(value);
    if (own) found.set(pointer, own);
    for (const [at, comment] of (this.#ofItems.get(value) ?? []).entries()) found.set(`${pointer}/${at}`, comment);
    for (const [step, inner] of Object.entries(value)) this.within(inner, `${pointer}/${step}`, found);
    return found;
  }
}

export interface Insertion {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const LONGEST_COMMENT = 300;
const DEEPEST_MARGIN = 200;
/** What may stand before a list's item on its line: the margin, and in YAML the dash. */
const BEFORE_ITEM = { yaml: /\n( *)- +$/, xml: /\n([ \t]*)$/ };
const BEFORE_XML_VALUE = /<[\w:-]+>$/;
const NOT_TEXT = /[\ufffe\uffff\p{Cs}]/gu;

/** A line above each commented value, in the text's order. A value that does not start its line gets none. */
export function commentLines(source: SourceDocument, comments: ReadonlyMap<string, string>): Insertion[] {
  const { format, text } = source;
  if (format === 'json') return [];
  const texts = [...comments.values()];
  const lines = source.locate([...comments.keys()]).flatMap(({ value: { start } }, at) => {
    const lead = text.slice(Math.max(0, start - DEEPEST_MARGIN), start);
    const match = BEFORE_ITEM[format].exec(format === 'xml' ? lead.replace(BEFORE_XML_VALUE, '') : lead);
    if (!match) return [];
    const lineStart = start - lead.length + match.index + 1;
    const words = printable(shortened((texts[at] ?? '').replace(/\s+/g, ' ').trim(), LONGEST_COMMENT)).replace(
      NOT_TEXT,
      '\ufffd',
    );
    const comment = format === 'yaml' ? `# ${words}` : `<!-- ${words.replace(/-(?=-)/g, '- ')} -->`;
    const newline = text[lineStart - 2] === '\r' ? '\r\n' : '\n';
    return words === '' ? [] : { start: lineStart, end: lineStart, text: `${match[1]}${comment}${newline}` };
  });
  return lines.sort((a, b) => a.start - b.start);
}
