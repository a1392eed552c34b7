import { PROSE_RULES } from '../../findings/citations.ts';
import type { Code } from '../../findings/codes.ts';
import { ERRATA } from '../../metaschema/errata/index.ts';
import type { Definition, Member } from '../../model/definition.ts';
import type { ModelName, Release } from '../../model/release.ts';
import type { Rule } from '../../model/rule.ts';
import { pointerSteps } from '../../text/pointer.ts';
import { constraintId, type Passage, useId } from './passage.ts';
import type { ReleaseText } from './release-text.ts';
import { CODE_SECTIONS, datatypeSection, EXTENSIONS, KIND_SECTIONS, proseSections } from './topics.ts';

export interface EvidenceQuery {
  readonly code: Code;
  /** The id of every rule that the finding cites, whoever states it. */
  readonly ruleIds: readonly string[];
  readonly model: ModelName | null;
  readonly location: string;
  /** The locations of what mending it would write, such as a missing member. Those are described too. */
  readonly toWrite?: readonly string[];
}

interface Step {
  readonly owner: Definition;
  readonly member: Member;
}

const IS_ABOUT_TYPE: readonly Code[] = ['DATATYPE_MISMATCH', 'TYPE_MISMATCH', 'MARKUP_INVALID'];

/** The members along a location, innermost first, as far as the model knows them. */
function stepsTo(release: Release, names: readonly string[]): Step[] {
  const steps: Step[] = [];
  let owner = release.document;
  for (const name of names) {
    if (/^\d+$/.test(name)) continue;
    const member = owner.byJsonName.get(name);
    if (!member) break;
    steps.push({ owner, member });
    owner = member.definition;
  }
  return steps.reverse();
}

/** The constraints that NIST published under an id: those along the location, or else the first anywhere. */
function constraintsNamed(id: string, steps: readonly Step[], release: Release): { owner: Definition; rule: Rule }[] {
  if (ERRATA.some(({ add }) => add?.rule.id === id)) return [];
  const among = (owners: readonly Definition[]) =>
    owners.flatMap((owner) => owner.rules.filter((rule) => rule.id === id).map((rule) => ({ owner, rule })));
  const near = among(steps.map(({ member }) => member.definition));
  return near.length > 0 ? near : among(release.definitions()).slice(0, 1);
}

const isConstraintId = (id: string) =>
  !/^(?:model|datatype)\./.test(id) && !Object.values(PROSE_RULES).some((rule) => rule.id === id);

/** NIST's words that bear on a finding, most relevant first. None where the rule broken is not in NIST's text. */
export function evidenceFor(text: ReleaseText, release: Release, query: EvidenceQuery): Passage[] {
  const { code, ruleIds, model, location, toWrite = [] } = query;
  const ofCode = Object.entries(CODE_SECTIONS).find(([name]) => name === code)?.[1];
  if (!ofCode) return [];
  const names = location === '' && model ? [model] : pointerSteps(location);
  const steps = stepsTo(release, names);
  const cited = ruleIds.filter(isConstraintId).flatMap((id) => constraintsNamed(id, steps, release));
  const needsConstraint = ruleIds.every(isConstraintId) && (ruleIds.length > 0 || code.startsWith('CONSTRAINT_'));
  if (needsConstraint && cited.length === 0) return [];

  const [here, parent] = steps;
  const descriptionOf = (step: Step | undefined): string[] => {
    if (!step) return [];
    const use = useId(step.owner.key, step.member.jsonName);
    return [text.plainValueKey(use) ?? step.member.definition.key, use];
  };
  const datatypes = [
    ...ruleIds.flatMap((id) => /^datatype\.(.+)/.exec(id)?.[1] ?? []),
    ...cited.flatMap(({ rule }) => (rule.kind === 'matches' && rule.datatype) || []),
  ];
  const isValue = here && here.member.kind !== 'assembly';
  if (datatypes.length === 0 && isValue && IS_ABOUT_TYPE.includes(code)) datatypes.push(here.member.datatype);
  const children = toWrite.flatMap((pointer) => stepsTo(release, pointerSteps(pointer)).slice(0, 1));

  const ownWords = cited.flatMap(({ owner, rule }) => text.section(constraintId(owner.key, rule.id)));
  const wordless = cited.filter(({ owner, rule }) => text.section(constraintId(owner.key, rule.id)).length === 0);
  const general = [...ruleIds.flatMap((id) => proseSections(id, model, names)), ...ofCode];
  const needsNamespace = children.some(({ member }) => member.name === 'ns');
  const sections = [
    ...datatypes.map(datatypeSection),
    ...children.flatMap(descriptionOf),
    ...(needsNamespace ? [EXTENSIONS] : []),
    ...general.slice(0, 1),
    ...descriptionOf(here),
    ...wordless.map(({ owner }) => owner.key),
    ...descriptionOf(parent),
    ...cited.flatMap(({ rule }) => KIND_SECTIONS[rule.kind] ?? []),
    ...general.slice(1),
  ].map((id) => text.section(id));
  // Every section is opened before any is continued, so that a long one crowds out none.
  const ordered = [...ownWords, ...sections.flatMap((parts) => parts.slice(0, 1)), ...sections.flat()];
  return [...new Set(ordered)];
}
