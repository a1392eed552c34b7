import { type Member, OSCAL_XML_NAMESPACE } from '../../model/definition.ts';
import type { Release } from '../../model/release.ts';
import { isObject, type JsonObject, type JsonValue } from '../../text/json.ts';
import { childPointer } from '../../text/pointer.ts';
import { shortName, codePointAt } from '../fault.ts';
import type { Loss, Written } from '../loss.ts';
import { markupOf } from '../markup/round-trip.ts';
import { type MarkupKind, markupKindOf } from '../markup/grammar.ts';
import { plainDecimal } from '../numbers.ts';
import { valueOfText } from './lexical.ts';
import { attributesXml, elementXml, escapeContent, markupXml, type XmlStyle } from './write-markup.ts';

const DEFAULT_STYLE: XmlStyle = { indent: '  ', prefix: '' };
// oxlint-disable-next-line no-control-regex
const NOT_XML = /[\0-\x08\v\f\x0e-\x1f\uFFFE\uFFFF\p{Cs}]/u;

export function writeXml(value: JsonObject, release: Release): Written {
  const writer = new XmlWriter(release, DEFAULT_STYLE);
  return { text: `<?xml version="1.0" encoding="UTF-8"?>\n${writer.document(value)}\n`, losses: writer.losses };
}

/**
 * One member as XML, to be spliced into a document: `name="value"` for a flag, else its elements. An array gives all
 * its items, in their wrapper if they have one; anything else gives one item. Lines after the first start with `margin`.
 */
export function writeXmlMember(
  member: Member,
  value: JsonValue,
  release: Release,
  margin = '',
  style = DEFAULT_STYLE,
): Written {
  const writer = new XmlWriter(release, style);
  return { text: writer.fragment(member, value, `\n${margin}`), losses: writer.losses };
}

/** Writes what XML can hold, in the model's order, and lists the rest. */
class XmlWriter {
  readonly losses: Loss[] = [];
  readonly #release: Release;
  readonly #style: XmlStyle;
  readonly #path: (string | number)[] = [];

  constructor(release: Release, style: XmlStyle) {
    this.#release = release;
    this.#style = style;
  }

  document(value: JsonObject): string {
    let xml = '';
    for (const [key, content] of Object.entries(value)) {
      if (key === '$schema' || content === undefined) continue;
      const root = xml === '' ? this.#release.document.children.get(key) : undefined;
      this.#path.push(key);
      if (root) xml = this.#object(root, content, '\n', ['xmlns', OSCAL_XML_NAMESPACE]);
      else this.#lose(`XML has one root, and no place for \`${shortName(key)}\` beside it`);
      this.#path.pop();
    }
    return xml;
  }

  fragment(member: Member, value: JsonValue, newline: string): string {
    if (member.kind === 'flag') return attributesXml([member.name, this.#lexical(member, value)]).trimStart();
    return Array.isArray(value) ? this.#member(member, value, newline) : this.#item(member, value, newline);
  }

  #member(member: Member, value: JsonValue, newline: string): string {
    if (!member.repeats || (member.loneInJson && isObject(value))) return this.#item(member, value, newline);
    if (!Array.isArray(value)) return this.#lose('an array belongs here, and XML cannot show that this is not one');
    if (value.length === 0) return this.#lose('XML cannot hold an empty array');
    const inner = member.xml === 'grouped' ? newline + this.#style.indent : newline;
    const items = value.map((item, index) => {
      this.#path.push(index);
      const xml = this.#item(member, item, inner);
      this.#path.pop();
      return xml;
    });
    return member.xml === 'grouped' ? this.#element(member.jsonName, [], items, newline) : joined(items, newline);
  }

  #item(member: Member, value: JsonValue, newline: string): string {
    if (member.isObject) return this.#object(member, value, newline, []);
    const name = this.#style.prefix + member.name;
    const kind = markupKindOf(member.datatype);
    if (!kind) return elementXml(name, [], escapeContent(this.#lexical(member, value)));
    if (member.xml === 'unwrapped') return joined(this.#markup(value, kind, newline), newline);
    if (kind === 'line') return elementXml(name, [], this.#markup(value, kind, newline).join(''));
    return this.#element(member.name, [], this.#markup(value, kind, newline + this.#style.indent), newline);
  }

  #object(owner: Member, value: JsonValue, newline: string, attributes: string[]): string {
    if (!isObject(value)) return this.#lose('an object belongs here, and XML cannot hold anything else');
    const { members, byJsonName, valueKey } = owner.definition;
    for (const key of Object.keys(value)) {
      if (key === valueKey || byJsonName.has(key) || value[key] === undefined) continue;
      this.#lose(
        `\`${shortName(key)}\` is not part of OSCAL ${this.#release.version} here, so it cannot be converted`,
        key,
      );
    }
    const children: string[] = [];
    for (const member of members) {
      const content = value[member.jsonName];
      if (content === undefined) continue;
      this.#path.push(member.jsonName);
      if (member.kind === 'flag') attributes.push(member.name, this.#lexical(member, content));
      else children.push(this.#member(member, content, newline + this.#style.indent));
      this.#path.pop();
    }
    if (valueKey === undefined) return this.#element(owner.name, attributes, children, newline);
    this.#path.push(valueKey);
    const text = this.#lexical(owner, value[valueKey]);
    this.#path.pop();
    return elementXml(this.#style.prefix + owner.name, attributes, escapeContent(text));
  }

  #element(name: string, attributes: readonly string[], children: readonly string[], newline: string): string {
    const inner = newline + this.#style.indent;
    const content = joined(children, inner);
    return elementXml(this.#style.prefix + name, attributes, content === '' ? '' : inner + content + newline);
  }

  #markup(value: JsonValue, kind: MarkupKind, newline: string): string[] {
    if (typeof value !== 'string') return [this.#lose('text belongs here, and XML cannot hold anything else')];
    const { nodes, problem } = markupOf(this.#allowed(value), kind, this.#release);
    if (problem !== undefined) this.#lose(problem);
    // A character reference in the Markdown may stand for a character that XML lacks.
    return nodes.map((node) => this.#allowed(markupXml(node, newline, this.#style)));
  }

  #lexical(member: Member, value: JsonValue | undefined): string {
    if (typeof value === 'object' || value === undefined)
      return this.#lose(`a ${member.jsonType} belongs here, and XML cannot hold anything else`);
    const text = typeof value === 'number' ? plainDecimal(value) : String(value);
    const readBack = valueOfText(text, member, this.#release);
    if (typeof readBack !== typeof value) this.#lose(`XML would turn this ${typeof value} into a ${typeof readBack}`);
    else if (readBack !== value) this.#lose('XML would not keep the white space in this value');
    return this.#allowed(text);
  }

  #allowed(text: string): string {
    const at = text.search(NOT_XML);
    if (at === -1) return text;
    this.#lose(`XML cannot hold the character ${codePointAt(text, at)}`);
    return text.split(NOT_XML).join('\uFFFD');
  }

  /** Gives the XML that stands for what is lost: none. */
  #lose(problem: string, ...steps: string[]): string {
    this.losses.push({ pointer: [...this.#path, ...steps].reduce(childPointer, ''), problem });
    return '';
  }
}

/** Concatenation, since `join` would copy all the text again at every level. */
function joined(parts: readonly string[], separator: string): string {
  return parts.reduce((all, part) => (all === '' || part === '' ? all + part : all + separator + part), '');
}
