import type { Format } from '../../document/source-document.ts';
import type { Member } from '../../model/definition.ts';
import { isObject, type JsonObject, type JsonValue } from '../../text/json.ts';
import { quote, quotedList, withArticle } from '../../text/quote.ts';
import { displacedKey, spoiledMembers } from '../../tree/hidden.ts';
import type { StructureFault } from '../../tree/structure-fault.ts';
import { citeDatatype, citeModel } from '../../findings/citations.ts';
import { adviseOn } from '../../findings/datatype-advice.ts';
import { type PendingFinding, replacement } from '../../findings/pending.ts';
import type { Inspection } from '../inspection.ts';
import { subject } from '../../findings/subject.ts';
import { describeTypeMismatch } from './type-mismatch.ts';
import { describeUndeclared } from './undeclared.ts';

type Fault<Kind> = StructureFault & { readonly kind: Kind };
type Wording = Pick<PendingFinding, 'code' | 'message' | 'help'> & Partial<PendingFinding>;

/** Words what the walk found. */
export function checkStructure(inspection: Inspection): void {
  const { source } = inspection.document;
  const faults = withoutFollowOns(inspection);
  const pointers = faults.map(({ owner, key, index }) => owner.pointerTo(key, index));
  const written = writtenText(
    inspection,
    pointers.filter((_, at) => faults[at]?.kind === 'type'),
  );
  for (const [at, fault] of faults.entries()) {
    const { owner } = fault;
    const pointer = pointers[at] ?? '';
    const pending = inspection.report({
      severity: 'ERROR',
      pointer,
      rules: [citeModel(owner.definition, source.release)],
      ...word(fault, pointer, source.format, written.get(pointer) ?? ''),
    });
    for (const member of spoiledMembers(fault)) inspection.followOns.add(owner, member, pending, hidesContent(fault));
  }
}

function hidesContent(fault: StructureFault): boolean {
  if (fault.kind !== 'type' || fault.expected !== 'array') return fault.kind !== 'too-short';
  return !isObject(fault.value);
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

/** The values as typed, since parsing turns `1.10` into 1.1. */
function writtenText({ document: { source } }: Inspection, pointers: string[]): Map<string, string> {
  const places = pointers.length > 0 ? source.locate(pointers) : [];
  return new Map(places.map(({ value }, at) => [pointers[at] ?? '', source.text.slice(value.start, value.end)]));
}

function word(fault: StructureFault, pointer: string, format: Format, written: string): Wording {
  const { owner, key } = fault;
  const nameOf = (member: Member) => (format === 'xml' ? member.name : member.jsonName);
  const member = owner.definition.byJsonName.get(key);
  const name = member ? nameOf(member) : key;
  switch (fault.kind) {
    case 'undeclared':
      return { code: 'PROPERTY_UNDECLARED', onKey: true, ...describeUndeclared(owner, key, format) };
    case 'missing': {
      const what =
        format !== 'xml'
          ? quote(name)
          : member
            ? `${quote(name)} ${member.kind === 'flag' ? 'attribute' : 'element'}`
            : 'text';
      return {
        code: 'REQUIRED_PROPERTY_MISSING',
        pointer: owner.pointer,
        message: `${subject(owner)} has no ${what}`,
        help: `add ${quote(name)}${member ? contentHint(member, nameOf) : ''}`,
      };
    }
    case 'type':
      return { code: 'TYPE_MISMATCH', isAboutValue: true, ...describeTypeMismatch(fault, pointer, format, written) };
    case 'too-short':
      return describeEmpty(fault, pointer);
    case 'datatype': {
      const { problem, help, corrected } = adviseOn(fault.text, fault.datatype, owner.tree.release);
      return {
        code: 'DATATYPE_MISMATCH',
        isAboutValue: true,
        message: `${member?.name ?? owner.name}${fault.text.trim() ? ` ${quote(fault.text)}` : ''} ${problem}`,
        help,
        rules: [citeDatatype(fault.datatype)],
        fix: corrected === undefined ? undefined : replacement(pointer, corrected, help),
      };
    }
    case 'no-option': {
      const options = quotedList(fault.options.map(nameOf), 'or');
      return {
        code: 'CHOICE_VIOLATED',
        pointer: owner.pointer,
        message: `${subject(owner)} needs ${options}`,
        help: 'add one of them',
      };
    }
    case 'second-option':
      return {
        code: 'CHOICE_VIOLATED',
        pointer: owner.pointer,
        message: `${subject(owner)} has both ${quote(nameOf(fault.first))} and ${quote(name)}, and may have only one`,
        help:
          fault.first.name === 'group' || member?.name === 'group'
            ? 'move the others into a group of their own'
            : 'remove one of them',
        related: [
          { pointer: owner.pointerTo(fault.first.jsonName), onKey: true, message: 'one alternative' },
          { pointer, onKey: true, message: 'the other' },
        ],
      };
  }
}

function contentHint(member: Member, nameOf: (member: Member) => string): string {
  const required = member.definition.members.filter(({ min, choice }) => min > 0 && choice === undefined);
  if (required.length > 0) return `, ${member.repeats ? 'each ' : ''}with ${quotedList(required.map(nameOf), 'and')}`;
  const list = member.definition.rules.find((rule) => rule.kind === 'allowed-values');
  if (list && !member.isObject) return `, ${list.open ? 'such as' : 'as'} ${quotedList(list.values, 'or', 6)}`;
  return member.isObject || /^(?:string|markup)/.test(member.datatype) ? '' : `, ${withArticle(member.datatype)}`;
}

function describeEmpty({ owner, key, member }: Fault<'too-short'>, pointer: string): Wording {
  const items = (owner.value as JsonObject)[key] as JsonValue[];
  const isOptional = member.min === 0;
  return {
    code: 'ARRAY_TOO_SHORT',
    message: items.length === 0 ? `${quote(key)} is empty` : `${quote(key)} needs at least ${member.min} items`,
    help: isOptional
      ? `remove it, or add ${withArticle(member.name)}`
      : `add ${withArticle(member.name)}; it is required`,
    fix: isOptional
      ? { description: `remove the empty ${quote(key)}`, patch: [{ op: 'remove', path: pointer }] }
      : undefined,
  };
}
