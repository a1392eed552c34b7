import { type Definition, type Member, OSCAL_XML_NAMESPACE } from '../../model/definition.ts';
import type { ModelName, Release } from '../../model/release.ts';
import type { JsonObject, JsonValue } from '../../text/json.ts';
import { isMarkupName, markupKindOf, onlySpaceIn } from '../markup/grammar.ts';
import { collapse, isBlank, textOf } from '../markup/node.ts';
import { toMarkdown } from '../markup/to-markdown.ts';
import { setKey } from '../parsed.ts';
import type { Anomaly } from '../source-document.ts';
import { XmlAnomalies } from './anomalies.ts';
import * as complaints from './complaints.ts';
import { valueOfText } from './lexical.ts';
import { isElement, NONE, proseOf, type XmlElement } from './tree.ts';

/** An element on its way to becoming an object. */
interface PartialObject {
  readonly element: XmlElement;
  readonly definition: Definition;
  readonly object: JsonObject;
  /** For members given again that may appear once: the first element, and the one whose value is kept. */
  repeated?: Map<string, { first: XmlElement; kept: XmlElement }>;
  /** Elements that have an anomaly already, so that their order is not held against them too. */
  alreadyReported?: Set<XmlElement>;
  /** Looked for once, however many stray texts there are. */
  holdsMarkup?: boolean;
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
      if (isElement(child)) this.#report.element(child, complaints.elementInPlainText(element, child));
    }
    return valueOfText(textOf(element), member, this.#release);
  }

  #object(element: XmlElement, owner: Member): JsonObject {
    element.role = 'object';
    const object: JsonObject = {};
    const { attributes } = element;
    for (let at = 0; at < attributes.length; at += 2) {
      this.#attribute(element, owner, object, attributes[at] ?? '', attributes[at + 1] ?? '');
    }
    element.attributes = NONE;
    const { definition } = owner;
    if (element.children.length > 0 || definition.valueKey !== undefined)
      this.#content({ element, definition, object }, owner);
    return object;
  }

  #content(partial: PartialObject, owner: Member): void {
    const { element, definition } = partial;
    const { children } = element;
    const unwrapped = definition.children.get('prose');
    let hasProse = false;
    let lastOrder = 0;
    let isOrdered = true;
    for (let position = 0; position < children.length; position++) {
      const child = children[position] ?? '';
      let member: Member | undefined;
      if (typeof child === 'string') {
        if (definition.valueKey !== undefined || isBlank(child)) continue;
        if (!unwrapped) this.#textInAssembly(partial, position, child);
      } else {
        member = this.#child(partial, child, unwrapped);
      }
      if (unwrapped && (typeof child === 'string' || child.role === 'block')) {
        hasProse = true;
        // Takes its turn among the keys now; the text follows once all the blocks are known.
        partial.object[unwrapped.jsonName] ??= '';
      }
      if (!member) continue;
      if (member.order < lastOrder) isOrdered = false;
      lastOrder = member.order;
    }
    if (unwrapped && hasProse) this.#prose(partial, unwrapped);
    if (definition.valueKey !== undefined) this.#ownText(partial, owner, definition.valueKey);
    else if (definition.children.size === 0 && children.length === 1 && isBlankText(children[0])) {
      const { problem, help } = onlySpaceIn(element.name);
      this.#report.element(element, [problem, help]);
    }
    if (!isOrdered) {
      const known = children.filter(isElement).filter((child) => definition.byJsonName.has(child.key ?? ''));
      this.#report.order(
        known.filter((child) => !partial.alreadyReported?.has(child)),
        definition,
      );
    }
  }

  #attribute(element: XmlElement, owner: Member, object: JsonObject, name: string, text: string): void {
    const { definition } = owner;
    const flag = definition.flags.get(name);
    if (flag) {
      object[flag.jsonName] = valueOfText(text, flag, this.#release);
      return;
    }
    const member = definition.byJsonName.get(name) ?? definition.children.get(name);
    if (member) {
      this.#report.attribute(element, name, complaints.memberAsAttribute(element, name, member), member.jsonName);
      if (member.isObject) return;
      const value = markupKindOf(member.datatype) ? text : valueOfText(text, member, this.#release);
      object[member.jsonName] = member.repeats ? [value] : value;
    } else if (name === definition.valueKey) {
      this.#report.attribute(element, name, complaints.memberAsAttribute(element, name), name);
      object[name] = valueOfText(text, owner, this.#release);
    } else if (name.includes(':')) {
      this.#report.attribute(element, name, complaints.attributeFromOtherNamespace(name));
    } else {
      setKey(object, name, text);
    }
  }

  /** Gives the member that the element is, if it is written as one should be. */
  #child(partial: PartialObject, child: XmlElement, unwrapped: Member | undefined): Member | undefined {
    const { definition, element } = partial;
    const member = definition.children.get(child.name);
    const isNative = child.namespace === element.namespace || child.namespace === OSCAL_XML_NAMESPACE;
    if (isNative && member?.xml === 'plain') {
      this.#add(partial, child, member);
      return member;
    }
    const group = definition.byJsonName.get(child.name);
    if (isNative && group?.xml === 'grouped') {
      this.#wrapper(partial, child, group);
      return group;
    }
    if (unwrapped && !member && isMarkupName(child.name)) {
      child.key = unwrapped.jsonName;
      child.role = 'block';
      return unwrapped;
    }
    (partial.alreadyReported ??= new Set()).add(child);
    if (isNative) this.#recover(partial, child, member ?? group);
    else this.#fromOtherNamespace(partial, child, member);
    return undefined;
  }

  #add(partial: PartialObject, element: XmlElement, member: Member): void {
    const { object } = partial;
    const key = member.jsonName;
    const existing = object[key];
    element.key = key;
    if (!member.repeats) {
      if (existing !== undefined) this.#replace(partial, element, key);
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

  #replace(partial: PartialObject, element: XmlElement, key: string): void {
    const earlier = partial.repeated?.get(key);
    const first = earlier?.first ?? partial.element.children.filter(isElement).find((child) => child.key === key);
    if (!first || first === element) return;
    (earlier?.kept ?? first).role = undefined;
    (partial.repeated ??= new Map()).set(key, { first, kept: element });
    (partial.alreadyReported ??= new Set()).add(element);
    this.#report.duplicate(element, first);
  }

  /** NIST's XML Schema lets a wrapper be empty, though JSON has no empty arrays. */
  #wrapper(partial: PartialObject, wrapper: XmlElement, member: Member): void {
    const key = member.jsonName;
    wrapper.key = key;
    if (member.xml === 'grouped') this.#replace(partial, wrapper, key);
    wrapper.role = 'wrapper';
    this.#refuseAttributes(wrapper);
    const existing = member.xml === 'grouped' ? undefined : partial.object[key];
    const items = Array.isArray(existing) ? existing : [];
    for (const [position, child] of wrapper.children.entries()) {
      if (typeof child === 'string') {
        if (!isBlank(child)) this.#strayText(wrapper, position);
      } else if (child.name === member.name && child.namespace === wrapper.namespace) {
        child.index = items.length;
        items.push(this.#value(child, member));
      } else {
        this.#report.element(child, complaints.otherElementInWrapper(wrapper, child, member));
      }
    }
    if (items.length > 0) partial.object[key] = items;
  }

  /** An element in OSCAL's namespace that is not how XML writes any member. */
  #recover(partial: PartialObject, child: XmlElement, member: Member | undefined): void {
    const { element, object, definition } = partial;
    const { name } = child;
    if (!member) {
      if (Object.hasOwn(object, name) && name !== definition.valueKey) return;
      child.key = name;
      child.role = child.children.some(isElement) || child.attributes.length > 0 ? 'object' : 'scalar';
      setKey(object, name, child.role === 'object' ? {} : textOf(child));
      if (name !== definition.valueKey) return;
      return this.#report.element(child, complaints.valueAsElement(element, name), name);
    }
    const isWrapper = member.repeats && child.children.some((item) => isElement(item) && item.name === member.name);
    if (isWrapper && name !== member.name) this.#wrapper(partial, child, member);
    else if (member.repeats || object[member.jsonName] === undefined) this.#add(partial, child, member);
    this.#report.element(child, complaints.miswrittenMember(name, member, element.name, isWrapper), member.jsonName);
  }

  #fromOtherNamespace(partial: PartialObject, child: XmlElement, member: Member | undefined): void {
    const meant = /^$|oscal/i.test(child.namespace) ? member : undefined;
    if (meant) this.#add(partial, child, meant);
    this.#report.element(child, complaints.elementFromOtherNamespace(child, meant !== undefined), meant?.jsonName);
  }

  #prose({ element, object }: PartialObject, { jsonName: key }: Member): void {
    const nodes = proseOf(element);
    this.#report.markup(element, 'blocks', this.#release, { key, nodes });
    object[key] = toMarkdown(nodes, 'blocks');
  }

  #ownText({ element, object }: PartialObject, owner: Member, key: string): void {
    const text = element.children.filter((child) => typeof child === 'string').join('');
    if (object[key] !== undefined && isBlank(text)) return;
    element.textKey = key;
    object[key] = valueOfText(text, owner, this.#release);
  }

  /** Before 1.0.0 a prop held its value as text, and people still write that. */
  #textInAssembly(partial: PartialObject, position: number, text: string): void {
    const { element, definition, object } = partial;
    partial.holdsMarkup ??= element.children.some((child) => isElement(child) && isMarkupName(child.name));
    if (!definition.flags.has('value') || object.value !== undefined || partial.holdsMarkup)
      return this.#strayText(element, position);
    element.textKey = 'value';
    object.value = collapse(text).trim();
    this.#report.text(element, position, complaints.valueAsText(element), 'value');
  }

  #strayText(parent: XmlElement, position: number): void {
    this.#report.text(parent, position, complaints.strayText(parent));
  }

  #refuseAttributes(element: XmlElement): void {
    for (let at = 0; at < element.attributes.length; at += 2) {
      const name = element.attributes[at] ?? '';
      this.#report.attribute(element, name, complaints.attributeNotAllowed(element, name));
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
