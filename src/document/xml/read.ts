import { OSCAL_XML_NAMESPACE } from '../../model/definition.ts';
import { isModelName, releaseFor } from '../../model/release.ts';
import { shortName, Fault } from '../fault.ts';
import { textOf } from '../markup/node.ts';
import { rootHelp } from '../recognise.ts';
import type { ReadOptions, SourceDocument } from '../source-document.ts';
import { Binder } from './bind.ts';
import { describeNamespace } from './complaints.ts';
import { locateXml } from './locate.ts';
import { parseXml } from './parse.ts';
import { suggestsOscalXml } from './recognise.ts';
import { isElement, nameSpan, type XmlElement } from './tree.ts';

/** A document read from XML keeps its elements, for whatever needs more than the JSON form. */
export interface XmlDocument extends SourceDocument {
  readonly root: XmlElement;
}

export function isXmlDocument(document: SourceDocument): document is XmlDocument {
  return 'root' in document;
}

/** Gives nothing for XML of another kind. */
export function readXml(text: string, options: ReadOptions): XmlDocument | undefined {
  const root = parseXml(text);
  const model = root.name;
  if (!isModelName(model) || root.namespace !== OSCAL_XML_NAMESPACE) {
    if (suggestsOscalXml(text)) throw rootFault(text, root);
    return undefined;
  }
  const declared = childNamed(childNamed(root, 'metadata'), 'oscal-version');
  const declaredVersion = declared && textOf(declared);
  const release = releaseFor(model, options.oscalVersion ?? declaredVersion);
  const binder = new Binder(text, release);
  const value = binder.document(root, model);
  const locate: SourceDocument['locate'] = (pointers) => locateXml(text, root, pointers);
  return { format: 'xml', text, value, model, declaredVersion, release, anomalies: binder.anomalies, root, locate };
}

function childNamed(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.filter(isElement).findLast((child) => child.name === name);
}

function rootFault(text: string, root: XmlElement): Fault {
  const span = nameSpan(text, root);
  if (!isModelName(root.name)) {
    return new Fault(`the root element <${shortName(root.name)}> names no OSCAL model`, rootHelp(root.name), span);
  }
  return new Fault(
    `<${root.name}> ${describeNamespace(root)}`,
    `give it xmlns="${OSCAL_XML_NAMESPACE}", which every release uses`,
    span,
  );
}
