// What a drafted patch may not do, however clean the validator would find the result.
import type { Finding, PatchOperation } from '../../findings/finding.ts';
import type { SourceDocument } from '../../document/source-document.ts';
import { pointerSteps } from '../../text/pointer.ts';
import { nearest } from '../../text/suggest.ts';
import { isAboutValue, isName, OMITTED, type PlacedValue, placedValueAt } from '../prompt/disclosure.ts';
import { membersToWrite } from '../prompt/places.ts';
import { inOrder, oneOf, pattern } from '../verify/patterns.ts';
import { VERDICTS, writesJudgment } from '../verify/written-values.ts';
import { isAtOrUnder, leavesOf, type PlacedChanges, type Write } from './changes.ts';
import { hasPlaceholder, isStatus, STATUS_MEMBER, VERDICT_WORD, wordsOf } from './values.ts';

const REFUSALS = {
  claim: 'it writes a claim about an implementation, or a judgment, which only the author or an assessor can make',
  status: 'it sets, changes or removes a status that the finding does not settle',
  release: 'it changes `oscal-version`, which would change the rules instead of meeting them',
  unseen: 'it overwrites content that the model was not shown',
  unverified: 'it writes a finding label, a link or a statement about NIST that cannot be verified',
} as const;

/** Matches a location that has one of these steps. */
const through = (...names: string[]) => pattern(inOrder('/', oneOf(...names), '/|$'));

/** Adding one of these says that something is implemented, inherited or assessed. */
const CLAIMING_OBJECT = through(
  'implemented-requirements|by-components|statements|satisfied|inherited|provided',
  'implemented-components|leveraged-authorizations|findings|attestations',
);
/** In these parts of a document, any narrative is a claim, whatever its words. */
const NARRATIVE_PART = through(
  'control-implementations?|system-(?:characteristics|implementation)|components',
  'results|findings|risks|observations|poam-items',
);
/** Changing one of these turns an existing claim on something else. */
const CLAIMED_ID = /\/(?:control-id|statement-id|target-id|component-uuid)$/;
const MISPLACES: readonly Finding['code'][] = ['PROPERTY_UNDECLARED', 'TYPE_MISMATCH', 'ELEMENT_OUT_OF_ORDER'];

interface PolicyContext {
  readonly source: SourceDocument;
  readonly finding: Finding;
  /** Whether new prose holds something that the verifier would withhold from an answer, judgments aside. */
  readonly isUnverified: (text: string) => boolean;
}

/** Paths are echoed in errors and names in diffs, so a new one must be a plain name. */
export function refusalOfNames(
  patch: readonly PatchOperation[],
  { source, finding, isUnverified }: PolicyContext,
): string | undefined {
  const keysIn = (value: unknown): string[] =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, member]) => [key, ...keysIn(member)])
      : [];
  const own = pointerSteps(finding.location);
  const names = patch
    .flatMap((each) => [
      ...pointerSteps(each.path),
      ...('from' in each ? pointerSteps(each.from) : []),
      ...keysIn('value' in each && each.value),
    ])
    .filter((name) => !own.includes(name) && !name.startsWith('implemented-') && name !== 'satisfied');
  const isOdd = (name: string) => !isName(name) || VERDICT_WORD.test(name) || isUnverified(name);
  const isKnown = (name: string) => source.release.definitions().some(({ byJsonName }) => byJsonName.has(name));
  return names.some((name) => isOdd(name) && !isKnown(name))
    ? 'it uses a property name that is no plain name'
    : undefined;
}

/** Why the patch is refused whole, if it is. */
export function refusalOf({ writes, removals }: PlacedChanges, context: PolicyContext): string | undefined {
  const reasons = [
    ...writes.map((write) => faultOfWrite(write, context)),
    ...removals.map((placed) => faultOfRemoval(placed, context)),
  ];
  const reason = reasons.find(Boolean);
  return reason && REFUSALS[reason];
}

type Fault = keyof typeof REFUSALS | undefined;

function faultOfWrite(write: Write, context: PolicyContext): Fault {
  const { placed, within, replaces, movedFrom } = write;
  const { finding, source } = context;
  const at = placedValueAt(source, finding.location);
  if ((movedFrom !== undefined && isPutInPlace(write, finding, at)) || isRewrapped(write, finding, at))
    return undefined;
  const isOwn = replaces?.pointer === finding.location;
  const text = typeof placed.value === 'object' ? '' : String(placed.value);
  const old = typeof replaces?.value === 'string' ? replaces.value : undefined;
  const fillsGap = isOwn ? !isAboutValue(finding, at) : isAskedFor(write, context, at);

  if (placed.pointer.endsWith('/metadata/oscal-version') && !isOwn && !fillsGap) return 'release';
  if (isOwn && old !== undefined && wordsOf(old) === wordsOf(text)) return undefined;
  if (text.includes(OMITTED)) return 'unseen';
  if (isStatus(placed) || (replaces && isStatus(replaces))) {
    const meant = old === undefined ? undefined : nearest(old, VERDICTS);
    // A placeholder says nothing, and the draft then awaits the author's value.
    if (fillsGap && hasPlaceholder(text) && !writesJudgment(text)) return undefined;
    const isSettled = isOwn && old ? (meant ?? text) === text : (isOwn || fillsGap) && !isVerdict(placed, text);
    if (!isSettled) return 'status';
    if (!/\s/.test(text)) return undefined;
  }
  const addsClaim = CLAIMING_OBJECT.test(placed.pointer.slice(within.pointer.replace(/\/\d+$/, '').lastIndexOf('/')));
  if (addsClaim && typeof within.value === 'object' && !fillsGap && !isOwn) return 'claim';
  if (CLAIMED_ID.test(placed.pointer) && replaces && replaces.value !== at.value) return 'claim';
  return typeof placed.value === 'string' ? faultOfText(placed, text, context) : undefined;
}

function faultOfText(
  { member, pointer }: PlacedValue,
  text: string,
  { source, finding, isUnverified }: PolicyContext,
): Fault {
  const host = /\/\/([^\s/]+)/.exec(text)?.[1];
  // A namespace is only a name, and is listed for the author to confirm.
  if (host && member?.name !== 'ns' && !hasPlaceholder(host) && !source.text.includes(host)) return 'unverified';
  if (isName(text) || /^[\w#./:@%?=&+~-]+$/.test(text)) {
    const isVerdictWord = VERDICT_WORD.test(text) && !isAllowed(text, finding) && member?.name !== 'href';
    if (isVerdictWord) return 'claim';
    if (!member?.datatype.startsWith('markup')) return isName(text) && isUnverified(text) ? 'unverified' : undefined;
  }
  const isNarrative = member?.datatype === 'markup-multiline' && NARRATIVE_PART.test(pointer);
  if (writesJudgment(text) || (isNarrative && !hasPlaceholder(text))) return 'claim';
  return isUnverified(text) ? 'unverified' : undefined;
}

/** Deleting the whole object that a finding is in is reported as a deletion. Deleting any other status is refused. */
function faultOfRemoval(placed: PlacedValue, { finding }: PolicyContext): Fault {
  if (placed.pointer.endsWith('/metadata/oscal-version')) return 'release';
  const sites = [finding, ...finding.related].filter(({ path }) => path === finding.path);
  const holdsFinding = sites.some(({ location }) => isAtOrUnder(location, placed.pointer));
  if (holdsFinding && (!STATUS_MEMBER.test(placed.pointer) || STATUS_MEMBER.test(finding.location))) return undefined;
  return leavesOf(placed).some(isStatus) ? 'status' : undefined;
}

/** The author's own misplaced content, renamed, wrapped or moved up a level. */
function isPutInPlace(
  { movedFrom = '', anchor }: Write,
  { code, location }: Finding,
  { holder }: PlacedValue,
): boolean {
  const isNearby = isAtOrUnder(anchor, holder?.pointer ?? '') || anchor === holder?.holder?.pointer;
  return MISPLACES.includes(code) && isAtOrUnder(movedFrom, location) && isNearby;
}

/** The very value that had the wrong type, now inside the object that it should have been. */
function isRewrapped({ placed, within }: Write, { code, location }: Finding, at: PlacedValue): boolean {
  return code === 'TYPE_MISMATCH' && within.pointer === location && placed.value === at.value;
}

/** Part of what the finding says is lacking: an item of its empty array, or a member that it names. */
function isAskedFor(
  { anchor, within: { member, pointer } }: Write,
  { source, finding }: PolicyContext,
  at: PlacedValue,
): boolean {
  const isNamed = membersToWrite(source, finding).some((lacking) => lacking.member === member);
  const replacesIt = pointer === finding.location && finding.code === 'TYPE_MISMATCH';
  return replacesIt || (anchor === finding.location && (Array.isArray(at.value) || isNamed));
}

function isVerdict({ pointer, holder }: PlacedValue, text: string): boolean {
  return (
    VERDICTS.includes(text.toLowerCase()) ||
    VERDICT_WORD.test(text) ||
    pointer.endsWith('/date-authorized') ||
    holder?.member?.name === 'prop'
  );
}

/** Whether the finding itself lists this among the values that may stand there. */
function isAllowed(text: string, { data }: Finding): boolean {
  if (data.kind === 'value-not-allowed') return data.allowed.includes(text);
  return data.kind === 'missing' && !!data.content && 'values' in data.content && data.content.values.includes(text);
}
