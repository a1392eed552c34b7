// What a file says that its JSON form does not, and so what any conversion would drop.
import type { Definition } from '../model/definition.ts';
import { isObject, type JsonValue } from '../text/json.ts';
import { childPointer } from '../text/pointer.ts';
import { shortName } from './fault.ts';
import type { Loss } from './loss.ts';
import { survivesAsMarkdown } from './markup/round-trip.ts';
import { markupKindOf } from './markup/grammar.ts';
import { toMarkdown } from './markup/to-markdown.ts';
import { memberAt } from './member-at.ts';
import { keepsDigits } from './numbers.ts';
import type { Anomaly, SourceDocument } from './source-document.ts';
import { pointerOf } from './xml/locate.ts';
import { isXmlDocument } from './xml/read.ts';
import { isElement, proseOf, type XmlElement } from './xml/tree.ts';

export function readingLosses(document: SourceDocument): Loss[] {
  const losses = [...document.anomalies.flatMap(anomalyLoss), ...numberLosses(document)];
  if (!isXmlDocument(document)) return losses;
  const reported = new Set(losses.map(({ pointer }) => pointer));
  return [
    ...losses,
    ...elementLosses(document.root, document.release.document).filter(({ pointer }) => !reported.has(pointer)),
  ];
}

function anomalyLoss(anomaly: Anomaly): Loss[] {
  if (anomaly.kind === 'out-of-order') return [];
  const problem =
    anomaly.kind === 'duplicate'
      ? `\`${shortName(anomaly.name)}\` is given twice, and only one can be kept`
      : anomaly.problem;
  return [{ pointer: anomaly.pointer, problem }];
}

function numberLosses(document: SourceDocument): Loss[] {
  const numbers: { pointer: string; value: number }[] = [];
  const path: (string | number)[] = [];
  function visit(value: JsonValue | undefined): void {
    if (typeof value === 'number') numbers.push({ pointer: path.reduce(childPointer, ''), value });
    for (const [step, item] of Array.isArray(value) ? value.entries() : isObject(value) ? Object.entries(value) : []) {
      path.push(step);
      visit(item);
      path.pop();
    }
  }
  visit(document.value);
  const places = document.locate(numbers.map(({ pointer }) => pointer));
  return numbers.flatMap(({ pointer, value }, position) => {
    const span = places[position]?.value;
    const written = document.text
      .slice(span?.start, span?.end)
      .replace(/^[\s"']|[\s"']$/g, '')
      .trim();
    // Where text belongs, as in `version: 1.10`, the spelling is the content.
    const isText = memberAt(document.release, pointer)?.jsonType === 'string';
    if (Number.isFinite(value) && (isText ? written === String(value) : keepsDigits(written, value))) return [];
    const outcome = Number.isFinite(value) ? `would become ${value}` : 'is not finite';
    return [
      { pointer, problem: `the number \`${shortName(written)}\` ${outcome}${isText ? ': put it in quotes' : ''}` },
    ];
  });
}

function elementLosses(element: XmlElement, holder: Definition): Loss[] {
  const member = holder.byJsonName.get(element.key ?? element.parent?.key ?? '');
  if (!element.role || element.role === 'block') return [];
  if (!member) {
    return [
      {
        pointer: pointerOf(element),
        problem: `<${shortName(element.name)}> is not part of OSCAL here, so it has no JSON form`,
      },
    ];
  }
  const children = element.children.filter(isElement);
  if (element.role === 'wrapper') return children.flatMap((child) => elementLosses(child, holder));
  const isScalar = element.role === 'scalar';
  const losses = isScalar ? [] : children.flatMap((child) => elementLosses(child, member.definition));
  const proseKey = children.find((child) => child.role === 'block')?.key;
  const kind = proseKey === undefined ? isScalar && markupKindOf(member.datatype) : 'blocks';
  if (!kind) return losses;
  const nodes = isScalar ? element.children : proseOf(element);
  if (survivesAsMarkdown(nodes, toMarkdown(nodes, kind), kind)) return losses;
  const pointer = proseKey === undefined ? pointerOf(element) : childPointer(pointerOf(element), proseKey);
  return [
    { pointer, problem: 'Markdown cannot express this markup, as with styles inside <pre> or a class on <code>' },
    ...losses,
  ];
}
