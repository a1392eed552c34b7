// What the rule tables say, in sentences that a model can cite. None holds anything of the user's.
import { type MemberShape, objectShape, type ValueList } from '../../controls/object-shape.ts';
import type { SourceDocument } from '../../document/source-document.ts';
import type { Finding } from '../../findings/finding.ts';
import { ERRATA } from '../../metaschema/errata/index.ts';
import type { Member } from '../../model/definition.ts';
import { isModelName, type ModelName, type Release } from '../../model/release.ts';
import { listed, quote, quotedList } from '../../text/quote.ts';
import { describeRule } from '../../validator/describe-rule.ts';
import { placedValueAt } from './disclosure.ts';
import { membersToWrite, placesOf } from './places.ts';

const LONGEST_EXPRESSION = 300;
const LISTED_VALUES = 30;
const LISTED_HOLDERS = 6;
/** How far to follow the objects that an object requires. */
const REQUIRED_DEPTH = 2;

/** The leading facts that fit in so many characters, each once. */
export function factsWithin(characters: number, facts: readonly string[]): string[] {
  let left = characters;
  return [...new Set(facts)].filter(({ length }) => length <= left && (left -= length) >= 0);
}

/** The rule that a finding breaks, then the shapes of what mends it and of the object that it is in. */
export function factsAboutFinding(source: SourceDocument, finding: Finding): string[] {
  const here = placedValueAt(source, finding.location);
  const toWrite = membersToWrite(source, finding).flatMap(({ member }) => (member?.isObject ? member : []));
  const around = [here.member, here.holder?.member].find((member) => member?.isObject);
  const aroundDepth = finding.data.kind === 'wrong-type' || finding.data.kind === 'too-short' ? REQUIRED_DEPTH : 0;
  return [
    ...ruleFacts(finding, source.release),
    ...(around ? shapeFacts(around, aroundDepth) : []),
    ...toWrite.flatMap((member) => shapeFacts(member, REQUIRED_DEPTH)),
    ...toWrite.map((member) => placeFact(member, source.release, source.model)),
  ];
}

/** Where an object goes, and what it holds. */
export function factsAboutObject(member: Member, release: Release, model?: ModelName): string[] {
  return [placeFact(member, release, model), ...shapeFacts(member, isModelName(member.name) ? 0 : 1)];
}

function ruleFacts({ rules, data }: Finding, release: Release): string[] {
  const ours = rules.filter(({ source }) => source !== 'constraints');
  if (data.kind === 'value-not-allowed' && ours.length === rules.length) {
    const { name, object, nameIn, allowed } = data;
    const values = quotedList(allowed, 'or', LISTED_VALUES);
    if (nameIn === undefined) return [`Here the ${quote(name)}${object ? ` of ${quote(object)}` : ''} is ${values}.`];
    const what = `In ${quote(nameIn)}, a ${quote(object ?? 'prop')}`;
    return [`${what} with no \`ns\` is named ${values}. With an \`ns\` of the author's own it may have any name.`];
  }
  return ours.flatMap(({ id, errata }) => {
    const [rule] = describeRule(id, release);
    if (!rule || rule.kind === 'model') return [];
    const test = rule.details.test ? ` The test is ${quote(rule.details.test, LONGEST_EXPRESSION)}.` : '';
    const applied = ERRATA.filter((erratum) => errata?.includes(erratum.id));
    return [
      `Rule ${quote(id, LONGEST_EXPRESSION)}: ${rule.summary}${test}`,
      ...applied.map((erratum) => `This tool's erratum ${erratum.id}: ${erratum.reason} ${erratum.remedy}`),
    ];
  });
}

function placeFact(member: Member, release: Release, model: ModelName | undefined): string {
  const places = placesOf(member.name, release, model).filter((each) => each.member.definition === member.definition);
  const holders = [...new Set(places.flatMap(({ holder }) => holder?.name ?? []))];
  const name = quote(member.name);
  if (holders.length === 0) return `${name} is the root of a document.`;
  const form = member.repeats ? `, as an item of the list ${quote(member.jsonName)}` : '';
  return `${name} goes in ${quotedList(holders, 'or', LISTED_HOLDERS)}${form}.`;
}

function shapeFacts(member: Member, depth: number): string[] {
  const { members } = objectShape(member);
  const name = quote(member.name);
  const isAlwaysRequired = ({ isRequired, alternatives }: MemberShape) => isRequired && !alternatives;
  const [required, optional] = [members.filter(isAlwaysRequired), members.filter((each) => !isAlwaysRequired(each))];
  const holds = [
    required.length > 0 ? `requires ${listed(required.map(describeMember), 'and')}` : 'requires nothing',
    ...(optional.length > 0 ? [`may have ${listed(optional.map(describeMember), 'and')}`] : []),
  ];
  const needed = member.definition.members.filter(({ isObject, min }) => isObject && min > 0 && depth > 0);
  return [
    `${name} ${holds.join(', and ')}.`,
    ...members.flatMap(({ name: own, alternatives, isRequired }) => {
      const options = alternatives && quotedList([own, ...alternatives].sort(), 'or');
      return options ? `${name} has ${isRequired ? 'exactly' : 'at most'} one of ${options}.` : [];
    }),
    ...members.flatMap(({ name: own, allowed }) =>
      // The names of props and parts depend on where they stand.
      allowed && own !== 'name' ? `The ${quote(own)} of ${name} ${describeValues(allowed)}.` : [],
    ),
    ...needed.flatMap((each) => shapeFacts(each, depth - 1)),
  ];
}

function describeMember({ name, type, isList }: MemberShape): string {
  const listOf = type === 'object' ? 'list' : `list of ${type}`;
  return `${quote(name)} (${isList ? listOf : type})`;
}

function describeValues({ values, isOpen }: ValueList): string {
  const list = quotedList(values, 'or', LISTED_VALUES);
  return isOpen ? `may be ${list}, or a value of the author's own` : `is ${list}`;
}
