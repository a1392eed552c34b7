import { type Definition, type Member, OSCAL_XML_NAMESPACE } from '../../model/definition.ts';
import type { ModelName, Release } from '../../model/release.ts';
import type { JsonObject, JsonValue } from '../../text/json.ts';
import { brief } from '../fault.ts';
import { isMarkupName, markupKindOf, onlySpaceIn } from '../markup/grammar.ts';
import { collapse, isBlank, textOf } from '../markup/node.ts';
import { toMarkdown } from '../markup/to-markdown.ts';
import { setKey } from '../parsed.ts';
import type { Anomaly } from '../source-document.ts';
import { XmlAnomalies } from './anomalies.ts';
import { valueOfText } from './lexical.ts';
import { isElement, NONE, proseOf, type XmlElement } from './tree.ts';

/** An element on its way to becoming an object. */
interface Holder {
  readonly element: XmlElement;
  readonly definition: Definition;
  readonly object: JsonObject;
  /** For members given again that may appear once: the first element, and the one whose value is kept. */
  singles?: Map<string, { first: XmlElement; kept: XmlElement }>;
  /** Elements that have an anomaly already, so that their order is not held against them too. */
  excused?: Set<XmlElement>;
}

/** Turns elements into the JSON form of one release, and marks each element with the place that it took. */
export class Binder {
  readonly #release: Release;
  readonly #report: XmlAnomalies;

  constructor(text: string, release: Release) {
    this.#release = release;
    this.#report = new XmlAnomalies(text);
  }

  get anomalies(): Anomaly[] {
    return this.#report.list;
  }

  document(root: XmlElement, model: ModelName): JsonObject {
    const member = this.#release.root(model);
    root.key = root.name;
    return { [root.name]: member && this.#value(root, member) };
  }

  #value(element: XmlElement, member: Member): JsonValue {
    return member.isObject ? this.#object(element, member) : this.#scalar(element, member);
  }

  #scalar(element: XmlElement, member: Member): JsonValue {
    element.role = 'scalar';
    this.#refuseAttributes(element);
    const kind = markupKindOf(member.datatype);
    if (kind) {
      // A <prose> element is one mistake, whatever it holds.
      if (member.xml !== 'unwrapped') this.#report.markup(element, kind, this.#release);
      return toMarkdown(element.children, kind);
    }
    for (const child of element.children) {
      if (typeof child === 'string') continue;
      const problem = `<${element.name}> holds plain text, so <${brief(child.name)}> cannot be inside it`;
      this.#report.element(child, [problem, 'remove the tags']);
    }
    return valueOfText(textOf(element), member, this.#release);
  }

  #object(element: XmlElement, owner: Member): JsonObject {
    element.role = 'object';
    const { definition } = owner;
    const holder: Holder = { element, definition, object: {} };
    const { attributes, children } = element;
    for (let at = 0; at < attributes.length; at += 2) {
      this.#attribute(holder, owner, attributes[at] ?? '', attributes[at + 1] ?? '');
    }
    element.attributes = NONE;
    const unwrapped = definition.children.get('prose');
    let hasProse = false;
    let lastOrder = 0;
    let isOrdered = true;
    for (let position = 0; position < children.length; position++) {
      const child = children[position] ?? '';
      let member: Member | undefined;
      if (typeof child === 'string') {
        if (definition.valueKey !== undefined || isBlank(child)) continue;
        if (!unwrapped) this.#textInAssembly(holder, position, child);
      } else {
        member = this.#child(holder, child, unwrapped);
      }
      if (unwrapped && (typeof child === 'string' || child.role === 'block')) {
        hasProse = true;
        // Takes its turn among the keys now; the text follows once all the blocks are known.
        holder.object[unwrapped.jsonName] ??= '';
      }
      if (!member) continue;
      if (member.order < lastOrder) isOrdered = false;
      lastOrder = member.order;
    }
    if (unwrapped && hasProse) this.#prose(holder, unwrapped);
    if (definition.valueKey !== undefined) this.#ownText(holder, owner, definition.valueKey);
    else if (definition.children.size === 0 && children.length === 1 && isBlankText(children[0])) {
      const { problem, help } = onlySpaceIn(element.name);
      this.#report.element(element, [problem, help]);
    }
    if (!isOrdered) {
      const known = children.filter(isElement).filter((child) => definition.byJsonName.has(child.key ?? ''));
      this.#report.order(
        known.filter((child) => !holder.excused?.has(child)),
        definition,
      );
    }
    return holder.object;
  }

  #attribute({ element, definition, object }: Holder, owner: Member, name: string, text: string): void {
    const flag = definition.flags.get(name);
    if (flag) {
      object[flag.jsonName] = valueOfText(text, flag, this.#release);
      return;
    }
    const member = definition.byJsonName.get(name) ?? definition.children.get(name);
    if (member) {
      const help = member.xml === 'unwrapped' ? 'write the text in <p> elements' : `write it as <${member.name}>`;
      this.#report.attribute(
        element,
        name,
        [`\`${name}\` cannot be an attribute of <${element.name}>`, help],
        member.jsonName,
      );
      if (member.isObject) return;
      const value = markupKindOf(member.datatype) ? text : valueOfText(text, member, this.#release);
      object[member.jsonName] = member.repeats ? [value] : value;
    } else if (name === definition.valueKey) {
      const problem = `\`${name}\` cannot be an attribute of <${element.name}>`;
      this.#report.attribute(element, name, [problem, 'write the value between the tags'], name);
      object[name] = valueOfText(text, owner, this.#release);
    } else if (name.includes(':')) {
      this.#report.attribute(element, name, [
        `the attribute \`${brief(name)}\` is from another namespace`,
        'remove it, or its prefix',
      ]);
    } else {
      setKey(object, name, text);
    }
  }

  /** Gives the member that the element is, if it is written as one should be. */
  #child(holder: Holder, child: XmlElement, unwrapped: Member | undefined): Member | undefined {
    const { definition, element } = holder;
    const member = definition.children.get(child.name);
    const isNative = child.namespace === element.namespace || child.namespace === OSCAL_XML_NAMESPACE;
    if (isNative && member?.xml === 'plain') {
      this.#add(holder, child, member);
      return member;
    }
    const group = definition.byJsonName.get(child.name);
    if (isNative && group?.xml === 'grouped') {
      this.#wrapper(holder, child, group);
      return group;
    }
    if (unwrapped && !member && isMarkupName(child.name)) {
      child.key = unwrapped.jsonName;
      child.role = 'block';
      return unwrapped;
    }
    (holder.excused ??= new Set()).add(child);
    if (isNative) this.#recover(holder, child, member ?? group);
    else this.#foreign(holder, child, member);
    return undefined;
  }

  #add(holder: Holder, element: XmlElement, member: Member): void {
    const { object } = holder;
    const key = member.jsonName;
    const existing = object[key];
    element.key = key;
    if (!member.repeats) {
      if (existing !== undefined) this.#replace(holder, element, key);
      object[key] = this.#value(element, member);
    } else if (Array.isArray(existing)) {
      element.index = existing.length;
      existing.push(this.#value(element, member));
    } else if (member.loneInJson && isLone(element)) {
      object[key] = this.#value(element, member);
    } else {
      element.index = 0;
      object[key] = [this.#value(element, member)];
    }
  }

  #replace(holder: Holder, element: XmlElement, key: string): void {
    const earlier = holder.singles?.get(key);
    const first = earlier?.first ?? holder.element.children.filter(isElement).find((child) => child.key === key);
    if (!first || first === element) return;
    (earlier?.kept ?? first).role = undefined;
    (holder.singles ??= new Map()).set(key, { first, kept: element });
    (holder.excused ??= new Set()).add(element);
    this.#report.duplicate(element, first);
  }

  /** NIST's XML Schema lets a wrapper be empty, though JSON has no empty arrays. */
  #wrapper(holder: Holder, wrapper: XmlElement, member: Member): void {
    const key = member.jsonName;
    wrapper.key = key;
    if (member.xml === 'grouped') this.#replace(holder, wrapper, key);
    wrapper.role = 'wrapper';
    this.#refuseAttributes(wrapper);
    const existing = member.xml === 'grouped' ? undefined : holder.object[key];
    const items = Array.isArray(existing) ? existing : [];
    for (const [position, child] of wrapper.children.entries()) {
      if (typeof child === 'string') {
        if (!isBlank(child)) this.#strayText(wrapper, position);
      } else if (child.name === member.name && child.namespace === wrapper.namespace) {
        child.index = items.length;
        items.push(this.#value(child, member));
      } else {
        const problem = `<${wrapper.name}> holds only <${member.name}>, not <${brief(child.name)}>`;
        this.#report.element(child, [problem, `move it into a <${member.name}>, or out of <${wrapper.name}>`]);
      }
    }
    if (items.length > 0) holder.object[key] = items;
  }

  /** An element in OSCAL's namespace that is not how XML writes any member. */
  #recover(holder: Holder, child: XmlElement, member: Member | undefined): void {
    const { element, object, definition } = holder;
    const { name } = child;
    if (!member) {
      if (Object.hasOwn(object, name) && name !== definition.valueKey) return;
      child.key = name;
      child.role = child.children.some(isElement) || child.attributes.length > 0 ? 'object' : 'scalar';
      setKey(object, name, child.role === 'object' ? {} : textOf(child));
      if (name !== definition.valueKey) return;
      return this.#report.element(
        child,
        [`<${element.name}> holds its value directly, not in <${name}>`, 'remove these tags'],
        name,
      );
    }
    const isWrapper = member.repeats && child.children.some((item) => isElement(item) && item.name === member.name);
    if (isWrapper && name !== member.name) this.#wrapper(holder, child, member);
    else if (member.repeats || object[member.jsonName] === undefined) this.#add(holder, child, member);
    this.#report.element(child, complaintOf(name, member, element.name, isWrapper), member.jsonName);
  }

  #foreign(holder: Holder, child: XmlElement, member: Member | undefined): void {
    const meant = /^$|oscal/i.test(child.namespace) ? member : undefined;
    if (meant) this.#add(holder, child, meant);
    const where =
      child.namespace === '' ? 'has no namespace' : `is in the namespace \`${brief(child.namespace)}\`, not OSCAL's`;
    const help = meant
      ? 'remove its `xmlns` or correct its prefix'
      : 'remove it: OSCAL is extended with <prop> and <link>';
    this.#report.element(child, [`<${brief(child.name)}> ${where}`, help], meant?.jsonName);
  }

  #prose({ element, object }: Holder, { jsonName: key }: Member): void {
    const nodes = proseOf(element);
    this.#report.markup(element, 'blocks', this.#release, { key, nodes });
    object[key] = toMarkdown(nodes, 'blocks');
  }

  #ownText({ element, object }: Holder, owner: Member, key: string): void {
    const text = element.children.filter((child) => typeof child === 'string').join('');
    if (object[key] !== undefined && isBlank(text)) return;
    element.textKey = key;
    object[key] = valueOfText(text, owner, this.#release);
  }

  /** Before 1.0.0 a prop held its value as text, and people still write that. */
  #textInAssembly({ element, definition, object }: Holder, position: number, text: string): void {
    if (!definition.flags.has('value') || object.value !== undefined) return this.#strayText(element, position);
    element.textKey = 'value';
    object.value = collapse(text).trim();
    const problem = `<${element.name}> holds its value in an attribute, not as text`;
    this.#report.text(element, position, [problem, `write it as <${element.name} value="..."/>`], 'value');
  }

  #strayText(parent: XmlElement, position: number): void {
    this.#report.text(parent, position, [
      `<${parent.name}> cannot hold text directly`,
      'remove the text, or move it into the element or attribute that it belongs to',
    ]);
  }

  #refuseAttributes(element: XmlElement): void {
    for (let at = 0; at < element.attributes.length; at += 2) {
      const name = element.attributes[at] ?? '';
      this.#report.attribute(element, name, [
        `<${element.name}> takes no attributes, so it cannot have \`${brief(name)}\``,
        'remove it',
      ]);
    }
  }
}

function isBlankText(node: XmlElement | string | undefined): boolean {
  return typeof node === 'string' && isBlank(node);
}

function isLone(element: XmlElement): boolean {
  return !element.parent?.children.some(
    (other) => other !== element && isElement(other) && other.name === element.name,
  );
}

function complaintOf(name: string, member: Member, holder: string, isWrapper: boolean): [string, string] {
  if (member.kind === 'flag')
    return [`\`${name}\` is an attribute of <${holder}>, not an element`, `write it as <${holder} ${name}="...">`];
  if (member.xml === 'unwrapped') return [`XML has no <${name}> element`, `put its paragraphs directly in <${holder}>`];
  if (member.xml === 'grouped')
    return [`<${name}> must be inside <${member.jsonName}>`, `wrap all of them in one <${member.jsonName}>`];
  const help = isWrapper
    ? `remove these tags, and keep the <${member.name}> elements`
    : `write one <${member.name}> for each`;
  return [`\`${name}\` is the name in JSON and YAML; XML has no <${name}> here`, help];
}
