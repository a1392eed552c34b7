import { attributeOf, collapse, type MarkupElement, textOf } from '../../document/markup/node.ts';
import { parseXml } from '../../document/xml/parse.ts';
import type { Section } from './passage.ts';

const elementsIn = ({ children }: MarkupElement) => children.filter((child) => typeof child !== 'string');
const lineOf = (element: MarkupElement) => collapse(textOf(element)).trim();

function blocksOf(element: MarkupElement): string[] {
  if (element.name === 'mapping') return elementsIn(element).flatMap(blocksOf);
  if (element.name === 'ul') return [elementsIn(element).map(lineOf).join('\n')];
  if (element.name !== 'tagging') return [lineOf(element)];
  const lines = textOf(element).split('\n');
  return [lines.flatMap((line) => line.trimEnd() || []).join('\n')];
}

/** The sections of the Profile Resolution specification, which is written in an XML vocabulary of its own. */
export function specificationSections(name: string, title: string, source: string): Section[] {
  const idOf = (section: MarkupElement) => attributeOf(section, 'id') ?? '';
  const sectionsIn = (parent: MarkupElement, trail: readonly string[]): Section[] =>
    elementsIn(parent)
      .filter((child) => child.name === 'section')
      .flatMap((section) => {
        const children = elementsIn(section);
        const headings = [...trail, ...children.filter((child) => child.name === 'head').map(lineOf)];
        const blocks = children.filter((child) => child.name !== 'head' && child.name !== 'section').flatMap(blocksOf);
        return [{ id: `${name}#${idOf(section)}`, headings, blocks }, ...sectionsIn(section, headings)];
      });
  return sectionsIn(parseXml(source), [title]);
}
