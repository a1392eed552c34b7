// The JSON form shows little of an unknown element, so renaming one is done on its tags, and keeps all that it holds.
import { memberAt } from '../../document/member-at.ts';
import { isBlockName } from '../../document/markup/grammar.ts';
import { isBlank } from '../../document/markup/node.ts';
import type { XmlDocument } from '../../document/xml/read.ts';
import { contentSpan, isElement, nameSpan, writtenAttributes, type XmlElement } from '../../document/xml/tree.ts';
import type { PatchOperation } from '../../findings/finding.ts';
import type { Member } from '../../model/definition.ts';
import { pointerSteps, valueAt } from '../../text/pointer.ts';
import { PatchError } from '../error.ts';
import { PatchedValue } from '../patched-value.ts';
import type { Splice } from './splices.ts';
import { XmlLayout } from './xml-layout.ts';
import { XmlSplicer } from './xml-text.ts';

/** Carries out the operations at the start of a patch that give an unknown element or attribute a known name. */
export function renameInXml(
  document: XmlDocument,
  patch: readonly PatchOperation[],
): { splices: Splice[]; done: number } {
  const renamer = new Renamer(document);
  const other = patch.findIndex((operation) => !renamer.rename(operation));
  return { splices: renamer.splicer.splices, done: other < 0 ? patch.length : other };
}

class Renamer {
  readonly splicer: XmlSplicer;
  readonly #document: XmlDocument;
  readonly #layout: XmlLayout;
  readonly #root: PatchedValue;
  readonly #renamed = new Set<string>();

  constructor(document: XmlDocument) {
    this.splicer = new XmlSplicer(document.text);
    this.#document = document;
    this.#layout = new XmlLayout(document);
    this.#root = new PatchedValue(document.value, { holder: undefined, step: '' });
  }

  /** False where the operation is no such renaming. */
  rename(operation: PatchOperation): boolean {
    if (operation.op !== 'move' || this.#renamed.has(operation.from)) return false;
    const { release, value, text } = this.#document;
    const { from, path } = operation;
    const ownerPointer = from.slice(0, from.lastIndexOf('/'));
    if (!path.startsWith(`${ownerPointer}/`) || memberAt(release, from) || valueAt(value, path) !== undefined)
      return false;
    const [key = '', index = '-', ...deeper] = pointerSteps(path.slice(ownerPointer.length));
    const member = memberAt(release, ownerPointer)?.definition.byJsonName.get(key);
    const owner = this.#elementAt(ownerPointer);
    if (!member || !owner || index !== '-' || deeper.length > 0) return false;

    const oldName = pointerSteps(from).at(-1);
    const attribute = writtenAttributes(text, owner).find(({ name }) => name === oldName);
    const elements = owner.children
      .filter(isElement)
      .filter(({ name, namespace }) => name === oldName && namespace === owner.namespace);
    if (attribute && member.kind === 'flag') this.splicer.replace(attribute.key, member.name);
    else if (elements.length === 0 || member.kind === 'flag' || member.xml === 'unwrapped') return false;
    else for (const element of elements) this.#renameElement(element, member);
    this.#renamed.add(from);
    return true;
  }

  #elementAt(pointer: string): XmlElement | undefined {
    const patched = pointerSteps(pointer).reduce<PatchedValue | undefined>(
      (holder, step) => holder?.written.get(step),
      this.#root,
    );
    return patched && this.#layout.elementOf(patched);
  }

  #renameElement(element: XmlElement, member: Member): void {
    const { splicer } = this;
    const content = contentSpan(splicer.source, element);
    const holdsItems = element.children.some((child) => isElement(child) && child.name === member.name);
    if (member.xml === 'grouped' && !holdsItems)
      throw new PatchError(`<${element.name}> holds no <${member.name}>, so it cannot become <${member.jsonName}>`);
    const isNeedlessWrapper = member.xml !== 'grouped' && holdsItems && !member.definition.children.has(member.name);
    if (isNeedlessWrapper) {
      if (element.attributes.length > 0) throw new PatchError(`the attributes of <${element.name}> would be lost`);
      splicer.cut({ start: splicer.spanOf(element).start, end: content.start });
      return splicer.cut({ start: content.end, end: element.end });
    }
    const written = nameSpan(splicer.source, element);
    const prefix = splicer.slice(written).slice(0, -element.name.length);
    const name = prefix + (member.xml === 'grouped' ? member.jsonName : member.name);
    splicer.replace(written, name);
    if (element.contentStart === element.end) return;
    const needsParagraph = member.datatype === 'markup-multiline' && isRunningText(element);
    if (needsParagraph) splicer.insert(content.start, `<${prefix}p>`);
    splicer.replace({ start: content.end, end: element.end }, `${needsParagraph ? `</${prefix}p>` : ''}</${name}>`);
  }
}

function isRunningText({ children }: XmlElement): boolean {
  const hasContent = children.some((child) => isElement(child) || !isBlank(child));
  return hasContent && !children.some((child) => isElement(child) && isBlockName(child.name));
}
