import { isEqual } from '../../text/is-equal.ts';
import { markupKindOf } from '../../document/markup/grammar.ts';
import type { XmlDocument } from '../../document/xml/read.ts';
import { isElement, nameSpan, writtenAttributes, type XmlElement } from '../../document/xml/tree.ts';
import { writeXmlMember } from '../../document/xml/write.ts';
import type { Member } from '../../model/definition.ts';
import type { Release } from '../../model/release.ts';
import type { JsonValue } from '../../text/json.ts';
import { valueAt } from '../../text/pointer.ts';
import { printable, quote } from '../../text/quote.ts';
import { PatchError } from '../error.ts';
import type { Child, PatchedValue } from '../patched-value.ts';
import { reindented, type Splice } from './splices.ts';
import { XmlChildren } from './xml-children.ts';
import { type Group, isProper, XmlLayout } from './xml-layout.ts';
import { retargetProse } from './xml-prose.ts';
import { XmlSplicer } from './xml-text.ts';

/** An element that is being edited. */
interface Parent {
  readonly element: XmlElement;
  readonly member: Member;
  readonly children: XmlChildren;
  /** It held a value as its text, which now goes elsewhere. */
  hasLostText?: boolean;
}

export function editXml(document: XmlDocument, root: PatchedValue): Splice[] {
  const { model, release } = document;
  const [patched, member] = [root.members?.get(model), release.root(model)];
  if (!patched?.isInOwnPlace || !member || root.children.length > 1)
    throw new PatchError('XML has one root, which must stay');
  const splicer = new XmlSplicer(document.text);
  new XmlEditor(splicer, document).edit(patched, document.root, member);
  return splicer.splices;
}

class XmlEditor {
  readonly #splicer: XmlSplicer;
  readonly #layout: XmlLayout;
  readonly #release: Release;
  readonly #indent: string;

  constructor(splicer: XmlSplicer, document: XmlDocument) {
    this.#splicer = splicer;
    this.#layout = new XmlLayout(document);
    this.#release = document.release;
    const first = document.root.children.find(isElement);
    this.#indent = first ? (splicer.marginOf(first) ?? '').slice(splicer.marginOf(document.root)?.length) : '  ';
  }

  edit(patched: PatchedValue, element: XmlElement, member: Member): void {
    if (!patched.isChanged) return;
    const parent: Parent = { element, member, children: new XmlChildren(this.#splicer, element) };
    const { inOldPlace, appended } = patched.placement();
    const added = [...[...inOldPlace.values()].flatMap(({ inserted }) => inserted), ...appended];
    for (const [key, old] of patched.written) {
      const child = inOldPlace.get(key);
      const stays = child?.step === key;
      if (stays && child.patched === old && !old.isChanged && !old.isRelocated) continue;
      if (stays && this.#update(parent, child)) continue;
      this.#erase(parent, key);
      if (child) added.push(child);
    }
    for (const child of added) this.#add(parent, child, patched);
    if (parent.hasLostText) this.#splicer.removeText(element, !parent.children.hasAdditions);
    parent.children.finish(member.definition, this.#indent, this.#layout.isOutOfOrder);
  }

  /** Changes a member where it stands. False where it has to be written anew. */
  #update(parent: Parent, { step, patched }: Child): boolean {
    const member = parent.member.definition.byJsonName.get(step);
    const group = this.#layout.groupOf(parent.element, step);
    const [attribute] = this.#attributesOf(parent, step);
    const element = group.elements.at(-1);
    if (member?.kind === 'flag' && attribute && !element) {
      this.#splicer.setAttribute(attribute, this.#fresh(parent, member, patched.value, ''));
      return true;
    }
    if (!member || attribute || !element) return false;
    const isNewProse = !patched.isInOwnPlace && !patched.isRelocated && markupKindOf(member.datatype) !== undefined;
    const current = element.role === 'block' ? group.elements : [element];
    if (isNewProse && retargetProse(this.#splicer, current, patched.takesPlaceOf?.initial ?? null, patched.value))
      return true;
    const isRelocated = patched.isRelocated || (patched.items?.some((item) => item.isRelocated) ?? false);
    if ((isRelocated || !patched.isInOwnPlace) && !group.elements.every((each) => isProper(each, member))) return false;
    if (
      patched.items &&
      (!patched.isInOwnPlace || (element.role === 'wrapper' && !patched.items.some((item) => item.isInOwnPlace)))
    )
      return false;

    const moves = (each: XmlElement) => isRelocated && this.#layout.isOutOfOrder(each);
    if (patched.items && element.role !== 'wrapper') this.#editItems(parent, member, patched, group, moves);
    else if (element.role === 'block' && !patched.isInOwnPlace) return false;
    else if (element.role === 'block')
      this.#arrange(
        parent,
        member,
        group.elements.map((each) => ({ element: each })),
        moves,
      );
    else {
      const edit = patched.items
        ? () => this.#editWrapper(parent, member, patched, group, element)
        : () => this.#editOrReplace(parent, member, patched, element);
      this.#arrange(parent, member, [{ element, edit }], moves);
    }
    return true;
  }

  #editWrapper(parent: Parent, member: Member, patched: PatchedValue, group: Group, wrapper: XmlElement): void {
    const children = new XmlChildren(this.#splicer, wrapper);
    this.#editItems({ ...parent, children }, member, patched, group, () => false);
    children.finish(member.definition, this.#indent, () => false);
  }

  #editItems(
    parent: Parent,
    member: Member,
    array: PatchedValue,
    group: Group,
    moves: (element: XmlElement) => boolean,
  ): void {
    const { inOldPlace } = array.placement();
    for (const [index, element] of group.items) if (!inOldPlace.has(index)) parent.children.remove(element);
    const steps = (array.items ?? []).map((patched): ItemElement => {
      const oldPlace = patched.takesPlaceOf?.origin;
      const element = oldPlace?.holder === array ? group.items.get(oldPlace.step) : undefined;
      if (element) return { element, edit: () => this.#editOrReplace(parent, member, patched, element) };
      return { write: (margin) => this.#item(parent, member, patched, margin) };
    });
    this.#arrange(parent, member, steps, moves);
  }

  /** Puts one member's elements in this order. Those that stay where they are guide the others. */
  #arrange(
    { children }: Parent,
    member: Member,
    steps: readonly ItemElement[],
    moves: (element: XmlElement) => boolean,
  ): void {
    const before = steps.flatMap((step) => ('element' in step && !moves(step.element) ? [step.element] : []))[0];
    let after: XmlElement | undefined;
    for (const step of steps) {
      if ('write' in step) children.add({ member, write: step.write, after, before });
      else if (moves(step.element)) {
        const span = this.#splicer.annotatedSpanOf(step.element);
        const xml = this.#splicer.carry(span, () => step.edit?.());
        children.remove(step.element, span);
        children.add({ member, write: () => xml, after, before });
      } else {
        step.edit?.();
        after = step.element;
      }
    }
  }

  #editOrReplace(parent: Parent, member: Member, patched: PatchedValue, element: XmlElement): void {
    if (patched.isInOwnPlace) return this.edit(patched, element, member);
    const span = this.#splicer.spanOf(element);
    const comments = element.role === 'scalar' ? this.#splicer.commentsIn(span).join('') : '';
    this.#splicer.replace(span, this.#item(parent, member, patched, this.#splicer.marginOf(element) ?? '') + comments);
  }

  #erase(parent: Parent, key: string): void {
    const { element, member, children } = parent;
    for (const attribute of this.#attributesOf(parent, key)) this.#splicer.removeAttribute(attribute);
    if (key === element.textKey && key !== member.definition.valueKey) parent.hasLostText = true;
    if (key !== member.definition.valueKey)
      for (const each of this.#layout.groupOf(element, key).elements) children.remove(each);
  }

  #add(parent: Parent, { step, patched }: Child, holder: PatchedValue): void {
    const { element, children, member: owner } = parent;
    if (step === owner.definition.valueKey) {
      const xml = this.#fresh(parent, owner, { [step]: patched.value }, '');
      return this.#splicer.setText(element, xml.slice(xml.indexOf('>') + 1, Math.max(xml.lastIndexOf('</'), 0)));
    }
    const member = owner.definition.byJsonName.get(step);
    if (!member)
      throw new PatchError(`<${owner.name}> has no place for ${quote(step)} in OSCAL ${this.#release.version}`);
    if (member.kind === 'flag')
      return this.#splicer.addAttribute(element, this.#fresh(parent, member, patched.value, ''));
    // An empty wrapper is written, though the JSON form lacks it.
    if (!holder.written.has(step)) this.#erase(parent, step);
    const { items } = patched;
    if (items && member.repeats && (member.xml === 'plain' || items.length === 0)) {
      for (const item of items) children.add({ member, write: (margin) => this.#item(parent, member, item, margin) });
    } else if (member.repeats && !items && !member.loneInJson) throw new PatchError(`${quote(step)} must be an array`);
    else children.add({ member, write: (margin) => this.#item(parent, member, patched, margin) });
  }

  /** An element of the source brings its comments along. */
  #item(parent: Parent, member: Member, patched: PatchedValue, margin: string): string {
    const element = patched.items ? undefined : this.#layout.elementAs(patched, member);
    if (!element) return this.#fresh(parent, member, patched.value, margin);
    const xml = this.#splicer.carry(this.#splicer.spanOf(element), () => this.edit(patched, element, member));
    const isLayoutContent = /<(?:\w+:)?pre\b|="[^"<]*\n|[^>\s]\s?\n/.test(xml);
    return isLayoutContent ? xml : reindented(xml, this.#splicer.marginOf(element) ?? margin, margin);
  }

  #fresh({ element }: Parent, member: Member, value: JsonValue, margin: string): string {
    const prefix = this.#splicer.slice(nameSpan(this.#splicer.source, element)).slice(0, -element.name.length);
    const { text, losses } = writeXmlMember(member, value, this.#release, margin, { indent: this.#indent, prefix });
    // An array without items is simply not written.
    const loss = losses.find(({ pointer }) => !isEqual(valueAt(value, pointer), []));
    if (loss)
      throw new PatchError(`${quote(member.jsonName + loss.pointer)} cannot be written: ${printable(loss.problem)}`);
    return text;
  }

  /** An attribute with an element's name is read as that element. */
  #attributesOf({ element, member }: Parent, key: string) {
    const keyOf = (name: string) =>
      (member.definition.flags.get(name) ?? member.definition.children.get(name))?.jsonName ?? name;
    return writtenAttributes(this.#splicer.source, element).filter(({ name }) => keyOf(name) === key);
  }
}

/** A written element, with what changes inside it, or a new one. */
type ItemElement =
  | { readonly element: XmlElement; readonly edit?: () => void }
  | { readonly write: (margin: string) => string };
