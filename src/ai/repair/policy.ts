// What a drafted patch may not do, however clean the validator would find the result.
import type { Finding, PatchOperation } from '../../findings/finding.ts';
import type { SourceDocument } from '../../document/source-document.ts';
import { isObject } from '../../text/json.ts';
import { pointerSteps } from '../../text/pointer.ts';
import { nearest } from '../../text/suggest.ts';
import { isJudgment } from '../guard/judgment.ts';
import { isAboutValue, isName, OMITTED, type Spot, spotAt } from '../prompt/disclosure.ts';
import { type Effects, isAtOrUnder, leavesOf, type Write } from './effects.ts';

const REFUSALS = {
  claim: 'it writes a claim about an implementation, or a judgment, which only the author or an assessor can make',
  status: 'it sets, changes or removes a status that the finding does not settle',
  release: 'it changes `oscal-version`, which would change the rules instead of meeting them',
  unseen: 'it overwrites content that the model was not shown',
  unverified: 'it writes a finding label, a link or a statement about NIST that cannot be verified',
} as const;

const VERDICTS = [
  'implemented',
  'partial',
  'planned',
  'alternative',
  'not-applicable',
  'satisfied',
  'not-satisfied',
  'pass',
  'fail',
  'closed',
  'completed',
  'deviation-approved',
];
const VERDICT_WORD =
  /(?<![a-z])(?:un|non)?(?:implemented|satisfied|compliant|secure|authori[sz]ed|approved|accredited)(?![a-z])/i;
const STATUS_PROP = /status|state$|implement|complian|authori[sz]|satisf|false-positive|accepted|risk-adjust/i;
const STATUS_MEMBER =
  /\/(?:(?:implementation-)?status(?:\/(?:state|reason))?|status-change|lifecycle|date-authorized)$/;
/** Adding one of these says that something is implemented, inherited or assessed. */
const CLAIMING_OBJECT =
  /\/(?:implemented-requirements|by-components|statements|satisfied|inherited|provided|implemented-components|leveraged-authorizations|findings|attestations)(?:\/|$)/;
/** Changing one of these turns an existing claim on something else. */
const CLAIM_TARGET = /\/(?:control-id|statement-id|target-id|component-uuid)$/;
const PLACEHOLDER =
  /\b(?:TODO|TBD|FIXME|placeholder|REPLACE[_ -]?ME|CHANGE[_ -]?ME)\b|\bexample\.(?:org|com)\b|^[<[][^<>[\]]*[>\]]$/i;
const MISPLACES: readonly Finding['code'][] = ['PROPERTY_UNDECLARED', 'TYPE_MISMATCH', 'ELEMENT_OUT_OF_ORDER'];

export interface Context {
  readonly source: SourceDocument;
  readonly finding: Finding;
  /** Whether new prose holds something that the verifier would withhold from an answer, judgments aside. */
  readonly isUnverified: (text: string) => boolean;
}

export const isPlaceholder = (value: unknown): boolean => typeof value === 'string' && PLACEHOLDER.test(value);

/** Paths are echoed in errors and names in diffs, so a new one must be a plain name. */
export function refusalOfNames(
  patch: readonly PatchOperation[],
  { source, finding, isUnverified }: Context,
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
export function refusalOf({ writes, removals }: Effects, context: Context): string | undefined {
  const reasons = [
    ...writes.map((write) => faultOfWrite(write, context)),
    ...removals.map((spot) => faultOfRemoval(spot, context)),
  ];
  const reason = reasons.find(Boolean);
  return reason && REFUSALS[reason];
}

type Fault = keyof typeof REFUSALS | undefined;

function faultOfWrite(write: Write, context: Context): Fault {
  const { spot, within, replaces, movedFrom } = write;
  const { finding, source } = context;
  const at = spotAt(source, finding.location);
  if ((movedFrom !== undefined && isPutInPlace(write, finding, at)) || isRewrapped(write, finding, at))
    return undefined;
  const isOwn = replaces?.pointer === finding.location;
  const text = typeof spot.value === 'object' ? '' : String(spot.value);
  const old = typeof replaces?.value === 'string' ? replaces.value : undefined;
  const fillsGap = isOwn ? !isAboutValue(finding, at) : isAskedFor(write, finding, at);

  if (spot.pointer.endsWith('/metadata/oscal-version') && !isOwn && !fillsGap) return 'release';
  if (isOwn && old !== undefined && wordsOf(old) === wordsOf(text)) return undefined;
  if (text.includes(OMITTED)) return 'unseen';
  if (isStatus(spot) || (replaces && isStatus(replaces))) {
    const meant = old === undefined ? undefined : nearest(old, VERDICTS);
    const isSettled = isOwn && old ? (meant ?? text) === text : (isOwn || fillsGap) && !isVerdict(spot, text);
    if (!isSettled) return 'status';
    if (!/\s/.test(text)) return undefined;
  }
  const addsClaim = CLAIMING_OBJECT.test(spot.pointer.slice(within.pointer.replace(/\/\d+$/, '').lastIndexOf('/')));
  if (addsClaim && typeof within.value === 'object' && !fillsGap && !isOwn) return 'claim';
  if (CLAIM_TARGET.test(spot.pointer) && replaces && replaces.value !== at.value) return 'claim';
  return typeof spot.value === 'string' ? faultOfText(spot, text, context) : undefined;
}

function faultOfText({ member, pointer }: Spot, text: string, { source, finding, isUnverified }: Context): Fault {
  const host = /\/\/([^\s/]+)/.exec(text)?.[1];
  // A namespace is only a name, and is listed for the author to confirm.
  if (host && member?.name !== 'ns' && !isPlaceholder(host) && !source.text.includes(host)) return 'unverified';
  if (isName(text) || /^[\w#./:@%?=&+~-]+$/.test(text)) {
    const isVerdictWord = VERDICT_WORD.test(text) && !finding.help.includes(`\`${text}\``) && member?.name !== 'href';
    if (isVerdictWord) return 'claim';
    if (!member?.datatype.startsWith('markup')) return isName(text) && isUnverified(text) ? 'unverified' : undefined;
  }
  // In these parts of a document, any narrative is a claim, whatever its words.
  const isNarrative =
    member?.datatype === 'markup-multiline' &&
    /\/(?:control-implementations?|system-\w+|components|results|findings|risks|observations|poam-items)\//.test(
      pointer,
    );
  if (isJudgment(text) || (isNarrative && !isPlaceholder(text))) return 'claim';
  return isUnverified(text) ? 'unverified' : undefined;
}

/** Deleting the whole object that a finding is in is reported as a deletion. Deleting any other status is refused. */
function faultOfRemoval(spot: Spot, { finding }: Context): Fault {
  if (spot.pointer.endsWith('/metadata/oscal-version')) return 'release';
  const sites = [finding, ...finding.related].filter(({ path }) => path === finding.path);
  const holdsFinding = sites.some(({ location }) => isAtOrUnder(location, spot.pointer));
  if (holdsFinding && (!STATUS_MEMBER.test(spot.pointer) || STATUS_MEMBER.test(finding.location))) return undefined;
  return leavesOf(spot).some(isStatus) ? 'status' : undefined;
}

/** The author's own misplaced content, renamed, wrapped or moved up a level. */
function isPutInPlace({ movedFrom = '', anchor }: Write, { code, location }: Finding, { holder }: Spot): boolean {
  const isNearby = isAtOrUnder(anchor, holder?.pointer ?? '') || anchor === holder?.holder?.pointer;
  return MISPLACES.includes(code) && isAtOrUnder(movedFrom, location) && isNearby;
}

/** The very value that had the wrong type, now inside the object that it should have been. */
function isRewrapped({ spot, within }: Write, { code, location }: Finding, at: Spot): boolean {
  return code === 'TYPE_MISMATCH' && within.pointer === location && spot.value === at.value;
}

/** Part of what the finding says is lacking: an item of its empty array, or a member that it names. */
function isAskedFor({ anchor, within: { member, pointer } }: Write, finding: Finding, at: Spot): boolean {
  const isNamed = [member?.name, member?.jsonName].some((name) => finding.message.includes(`\`${name}\``));
  const replacesIt = pointer === finding.location && finding.code === 'TYPE_MISMATCH';
  return replacesIt || (anchor === finding.location && (Array.isArray(at.value) || isNamed));
}

export function isStatus({ pointer, value, holder }: Spot): boolean {
  if (STATUS_MEMBER.test(pointer) || (typeof value === 'string' && VERDICTS.includes(value.toLowerCase()))) return true;
  const prop = holder?.member?.name === 'prop' && isObject(holder.value) ? holder.value : undefined;
  return typeof prop?.name === 'string' && STATUS_PROP.test(prop.name) && /\/(?:name|value)$/.test(pointer);
}

function isVerdict({ pointer, holder }: Spot, text: string): boolean {
  return (
    VERDICTS.includes(text.toLowerCase()) ||
    VERDICT_WORD.test(text) ||
    pointer.endsWith('/date-authorized') ||
    holder?.member?.name === 'prop'
  );
}

/** Prose without its markup, inserts and link targets, which a repair may change while the author's words stay. */
export function wordsOf(text: string): string {
  const bare = text.replace(/<\/?\w+>|\{\{ *insert: *[\w-]+, *[\w.-]+ *\}\}|\]\(#[\w.-]+\)/g, '');
  return bare.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}
