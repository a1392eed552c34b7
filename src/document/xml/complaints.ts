// The words for XML that has no place in the JSON form.
import type { Member } from '../../model/definition.ts';
import { shortName } from '../fault.ts';
import type { XmlElement } from './tree.ts';

/** What is wrong, and how to mend it. */
export type Complaint = readonly [problem: string, help: string];

export function elementInPlainText(parent: XmlElement, child: XmlElement): Complaint {
  return [`<${parent.name}> holds plain text, so <${shortName(child.name)}> cannot be inside it`, 'remove the tags'];
}

/** `member` is absent for the value of a field with flags. */
export function memberAsAttribute(element: XmlElement, name: string, member?: Member): Complaint {
  const problem = `\`${name}\` cannot be an attribute of <${element.name}>`;
  if (!member) return [problem, 'write the value between the tags'];
  return [problem, member.xml === 'unwrapped' ? 'write the text in <p> elements' : `write it as <${member.name}>`];
}

export function attributeFromOtherNamespace(name: string): Complaint {
  return [`the attribute \`${shortName(name)}\` is from another namespace`, 'remove it, or its prefix'];
}

export function attributeNotAllowed(element: XmlElement, name: string): Complaint {
  return [`<${element.name}> takes no attributes, so it cannot have \`${shortName(name)}\``, 'remove it'];
}

export function otherElementInWrapper(wrapper: XmlElement, child: XmlElement, member: Member): Complaint {
  return [
    `<${wrapper.name}> holds only <${member.name}>, not <${shortName(child.name)}>`,
    `move it into a <${member.name}>, or out of <${wrapper.name}>`,
  ];
}

export function valueAsElement(parent: XmlElement, name: string): Complaint {
  return [`<${parent.name}> holds its value directly, not in <${name}>`, 'remove these tags'];
}

export function valueAsText({ name }: XmlElement): Complaint {
  return [`<${name}> holds its value in an attribute, not as text`, `write it as <${name} value="..."/>`];
}

export function strayText({ name }: XmlElement): Complaint {
  return [
    `<${name}> cannot hold text directly`,
    'remove the text, or move it into the element or attribute that it belongs to',
  ];
}

export function describeNamespace({ namespace }: XmlElement): string {
  return namespace === '' ? 'has no namespace' : `is in the namespace \`${shortName(namespace)}\`, not OSCAL's`;
}

export function elementFromOtherNamespace(element: XmlElement, isMeantAsOscal: boolean): Complaint {
  return [
    `<${shortName(element.name)}> ${describeNamespace(element)}`,
    isMeantAsOscal ? 'remove its `xmlns` or correct its prefix' : 'remove it: OSCAL is extended with <prop> and <link>',
  ];
}

/** An element that is named for a member, but is not how XML writes that member. */
export function miswrittenMember(name: string, member: Member, parent: string, isWrapper: boolean): Complaint {
  if (member.kind === 'flag')
    return [`\`${name}\` is an attribute of <${parent}>, not an element`, `write it as <${parent} ${name}="...">`];
  if (member.xml === 'unwrapped') return [`XML has no <${name}> element`, `put its paragraphs directly in <${parent}>`];
  if (member.xml === 'grouped')
    return [`<${name}> must be inside <${member.jsonName}>`, `wrap all of them in one <${member.jsonName}>`];
  const help = isWrapper
    ? `remove these tags, and keep the <${member.name}> elements`
    : `write one <${member.name}> for each`;
  return [`\`${name}\` is the name in JSON and YAML; XML has no <${name}> here`, help];
}
