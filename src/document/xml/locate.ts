import { childPointer, pointerSteps } from '../../text/pointer.ts';
import type { Place, Span } from '../source-document.ts';
import { locateAll, type PointerNode } from '../pointer-tree.ts';
import { contentSpan, isElement, nameSpan, startOf, writtenAttributes, type XmlElement } from './tree.ts';

export function pointerOf(element: XmlElement | undefined): string {
  if (!element) return '';
  const holder = pointerOf(element.parent);
  const group = element.key === undefined ? holder : childPointer(holder, element.key);
  return element.index < 0 ? group : childPointer(group, element.index);
}

export function locateXml(text: string, root: XmlElement, pointers: readonly string[]): Place[] {
  function visit(target: PointerNode, element: XmlElement): void {
    target.place = element.role === 'scalar' ? contentPlace(text, element) : openingPlace(text, element);
    if (target.steps.size === 0 || element.role === 'scalar') return;
    for (const { name, key, value } of writtenAttributes(text, element)) {
      const step = target.steps.get(name);
      if (step) step.place = { key, value };
    }
    for (const child of element.children) {
      if (typeof child !== 'string' && child.role) visitChild(target, child);
    }
    const ownText = element.textKey === undefined ? undefined : target.steps.get(element.textKey);
    if (ownText) ownText.place ??= contentPlace(text, element);
  }

  function visitChild(holder: PointerNode, child: XmlElement): void {
    const group = child.key === undefined ? holder : holder.steps.get(child.key);
    if (!group) return;
    // An array, or prose, has no element of its own: it starts where its first member does.
    if (child.index < 0 && child.role !== 'block') return visit(group, child);
    group.place ??= openingPlace(text, child);
    const item = group.steps.get(String(child.index));
    if (item) visit(item, child);
  }

  return locateAll(pointers, (top) => {
    top.place = openingPlace(text, root);
    visitChild(top, root);
  });
}

function openingPlace(text: string, element: XmlElement): Place {
  const key = nameSpan(text, element);
  return { key, value: { start: key.start - 1, end: key.end } };
}

/** Layout around the text is left out, unless there is nothing else. */
function contentPlace(text: string, element: XmlElement): Place {
  const opening = openingPlace(text, element);
  const { start, end } = contentSpan(text, element);
  const content = text.slice(start, end);
  if (content.trim() === '') return opening;
  return { ...opening, value: { start: end - content.trimStart().length, end: start + content.trimEnd().length } };
}

/** The elements that hold what `pointer` names: one, or all those of an array or of unwrapped prose. */
function elementsAt(root: XmlElement, pointer: string): XmlElement[] {
  const [model, ...steps] = pointerSteps(pointer);
  let found = model === root.key ? [root] : [];
  let isGroup = false;
  for (const step of steps) {
    const children = isGroup ? found : found.flatMap((element) => element.children.filter(isElement));
    const byIndex: boolean = isGroup || found[0]?.role === 'wrapper';
    found = children.filter((child) => child.role && (byIndex ? String(child.index) : child.key) === step);
    isGroup = !byIndex && found.some((child) => child.index >= 0);
  }
  return found;
}

/** All the text of what `pointer` names: whole elements, or an attribute from its name to its closing quote. */
export function extentsAt(text: string, root: XmlElement, pointer: string): Span[] {
  const elements = elementsAt(root, pointer);
  if (elements.length > 0) return elements.map((element) => ({ start: startOf(text, element), end: element.end }));
  const [holder] = elementsAt(root, pointer.slice(0, pointer.lastIndexOf('/')));
  const name = pointerSteps(pointer).at(-1);
  if (!holder) return [];
  if (name === holder.textKey) return [contentSpan(text, holder)];
  const attributes = writtenAttributes(text, holder).filter((attribute) => attribute.name === name);
  return attributes.map(({ key, value }) => ({ start: key.start, end: value.end + 1 }));
}
