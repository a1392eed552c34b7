import { MAX_FINDINGS } from '../../document/limits.ts';
import type { ExpectedContent } from '../../findings/kinds/structure.ts';
import type { Format } from '../../document/source-document.ts';
import type { Member } from '../../model/definition.ts';
import { isObject, type JsonObject, type JsonValue } from '../../text/json.ts';
import { displacedKey, spoiledMembers } from '../../tree/hidden.ts';
import type { StructureFault } from '../../tree/node.ts';
import { citeDatatype, citeModel } from '../../findings/citations.ts';
import { type PendingFinding } from '../../findings/pending.ts';
import type { Inspection } from '../inspection.ts';
import { subjectOf } from '../../findings/subject.ts';
import { keyFlagOf } from './keyed-object.ts';
import { typeMismatchData } from './type-mismatch.ts';
import { undeclaredData } from './undeclared.ts';

type Facts = Pick<PendingFinding, 'code' | 'data'> & Partial<PendingFinding>;

/** Reports what the walk found. */
export function checkStructure(inspection: Inspection): void {
  const { source } = inspection.document;
  // Reporting stops at the limit, so nothing need be worked out for the rest.
  const faults = withoutFollowOns(inspection).slice(0, MAX_FINDINGS + 1);
  const pointers = faults.map(({ owner, key, index }) => owner.pointerTo(key, index));
  const written = writtenText(
    inspection,
    pointers.filter((_, at) => needsTypedText(faults[at])),
  );
  // The walk took a keyed object for a lone item. What it found inside is part of that one mistake.
  const keyedObjects = new Map<JsonValue, PendingFinding>();
  for (const [at, fault] of faults.entries()) {
    const { owner } = fault;
    const pointer = pointers[at] ?? '';
    const pending =
      keyedObjects.get(owner.value) ??
      inspection.report({
        severity: 'ERROR',
        pointer,
        rules: [citeModel(owner.definition, source.release)],
        ...factsOf(fault, pointer, source.format, written.get(pointer) ?? ''),
      });
    if (fault.kind === 'type' && keyFlagOf(fault)) keyedObjects.set(fault.value, pending);
    for (const member of spoiledMembers(fault)) inspection.followOns.add(owner, member, pending, hidesContent(fault));
  }
}

function hidesContent(fault: StructureFault): boolean {
  if (fault.kind !== 'type' || fault.expected !== 'array') return fault.kind !== 'too-short';
  return !isObject(fault.value) || keyFlagOf(fault) !== undefined;
}

/** A property that is only misspelt or misplaced is not also missing. */
function withoutFollowOns({ tree, document }: Inspection): StructureFault[] {
  const explained = new Set<string>();
  for (const { kind, owner, key } of tree.faults) {
    const intended = kind === 'undeclared' ? displacedKey(owner, key) : undefined;
    if (intended !== undefined) explained.add(owner.pointerTo(intended));
  }
  for (const anomaly of document.source.anomalies) {
    if (anomaly.kind !== 'misplaced' || anomaly.meant === undefined) continue;
    explained.add(anomaly.pointer).add(`${anomaly.pointer}/${anomaly.meant}`);
    explained.add(anomaly.pointer.replace(/[^/]*$/, anomaly.meant));
  }
  return tree.faults.filter((fault) => {
    const absent =
      fault.kind === 'missing' ? [fault.key] : fault.kind === 'no-option' ? fault.options.map((o) => o.jsonName) : [];
    return explained.size === 0 || !absent.some((key) => explained.has(fault.owner.pointerTo(key)));
  });
}

function needsTypedText(fault: StructureFault | undefined): boolean {
  if (fault?.kind === 'undeclared') return typeof (fault.owner.value as JsonObject)[fault.key] === 'number';
  return fault?.kind === 'type';
}

/** The values as typed, since parsing turns `1.10` into 1.1. */
function writtenText({ document: { source } }: Inspection, pointers: string[]): Map<string, string> {
  const places = pointers.length > 0 ? source.locate(pointers) : [];
  return new Map(places.map(({ value }, at) => [pointers[at] ?? '', source.text.slice(value.start, value.end)]));
}

function factsOf(fault: StructureFault, pointer: string, format: Format, written: string): Facts {
  const { owner, key } = fault;
  const nameOf = (member: Member) => (format === 'xml' ? member.name : member.jsonName);
  const member = owner.definition.byJsonName.get(key);
  const name = member ? nameOf(member) : key;
  switch (fault.kind) {
    case 'undeclared':
      return { code: 'PROPERTY_UNDECLARED', onKey: true, data: undeclaredData(owner, key, format, written) };
    case 'missing': {
      const xmlForm = !member ? 'text' : member.kind === 'flag' ? 'attribute' : 'element';
      const form = format === 'xml' ? xmlForm : undefined;
      return {
        code: 'REQUIRED_PROPERTY_MISSING',
        pointer: owner.pointer,
        data: {
          kind: 'missing',
          subject: subjectOf(owner),
          key,
          name,
          form,
          content: member && contentOf(member, nameOf),
        },
      };
    }
    case 'type':
      return { code: 'TYPE_MISMATCH', isAboutValue: true, data: typeMismatchData(fault, written) };
    case 'too-short': {
      const { length } = (owner.value as JsonObject)[key] as JsonValue[];
      return {
        code: 'ARRAY_TOO_SHORT',
        data: { kind: 'too-short', key, item: fault.member.name, length, least: fault.member.min },
      };
    }
    case 'datatype':
      return {
        code: 'DATATYPE_MISMATCH',
        isAboutValue: true,
        data: {
          kind: 'datatype',
          name: member?.name ?? owner.name,
          value: fault.text,
          datatype: fault.datatype,
          isOptional: member?.min === 0 || undefined,
        },
        rules: [citeDatatype(fault.datatype)],
      };
    case 'no-option':
      return {
        code: 'CHOICE_VIOLATED',
        pointer: owner.pointer,
        data: { kind: 'no-option', subject: subjectOf(owner), options: fault.options.map(nameOf) },
      };
    case 'second-option':
      return {
        code: 'CHOICE_VIOLATED',
        pointer: owner.pointer,
        data: { kind: 'second-option', subject: subjectOf(owner), first: nameOf(fault.first), second: name },
        related: [
          { pointer: owner.pointerTo(fault.first.jsonName), onKey: true, message: 'one alternative' },
          { pointer, onKey: true, message: 'the other' },
        ],
      };
  }
}

function contentOf(member: Member, nameOf: (member: Member) => string): ExpectedContent | undefined {
  const required = member.definition.members.filter(({ min, choice }) => min > 0 && choice === undefined);
  if (required.length > 0) return { members: required.map(nameOf), repeats: member.repeats };
  if (member.isObject) return undefined;
  const list = member.definition.rules.find((rule) => rule.kind === 'allowed-values');
  if (list) return { values: list.values, isOpen: list.open };
  return /^(?:string|markup)/.test(member.datatype) ? undefined : { datatype: member.datatype };
}
