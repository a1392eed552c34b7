import { CODES } from '../../findings/codes.ts';
import type { Finding } from '../../findings/finding.ts';
import type { SourceDocument } from '../../document/source-document.ts';
import { isObject } from '../../text/json.ts';
import { childPointer, pointerSteps } from '../../text/pointer.ts';
import { quote, shortened } from '../../text/quote.ts';
import { departureOf } from '../departure.ts';
import { childSpot, isAboutValue, isName, isStructural, OMITTED, type Spot, spotAt } from './disclosure.ts';
import { excerptAround } from './excerpt.ts';

const LONGEST_VALUE = 600;
const LONGEST_BASE64 = 60;
const LONGEST_WORDING = 400;
const SHOWN_RELATED = 2;
/** The wording of these can name what is in another document. Only the id that the finding suggests is sent. */
const REACHES_IMPORTS = /^(?:IMPORT_|REFERENCE_|UUID_REUSED)/;
const EXAMPLE_ADDRESS = 'https://example.org/ns/oscal';

/** A finding as a line of an overview. Its value is sent only where `mayShow` allows it; by default, if structural. */
export function outlineFinding(source: SourceDocument, finding: Finding, mayShow = isStructural) {
  const { label, severity, code, location, rules, suggestion } = finding;
  const spot = spotAt(source, location);
  const scrub = scrubber(source, finding, spot, isAboutValue(finding, spot) && mayShow(spot));
  // These messages are not ours, or hold an evaluator's, so there is no telling what they repeat.
  const isForeign = code === 'CONSTRAINT_NOT_EVALUATED' || rules.some((rule) => rule.source === 'constraints');
  const { summary, remedy } = CODES[code];
  return {
    label,
    severity,
    code,
    location: pointerSteps(location)
      .map((step) => (isName(step) || mayShow === always ? shortened(step, 80) : OMITTED))
      .reduce(childPointer, ''),
    message: isForeign ? summary : scrub(finding.message),
    help: isForeign ? remedy : scrub(finding.help),
    suggestion: !isForeign && suggestion && scrub(quote(suggestion)) !== OMITTED ? suggestion : undefined,
    ours: departureOf(finding),
  };
}

const always = () => true;

/** A finding with the value that it is about, and the structure around it. */
export function detailFinding(source: SourceDocument, finding: Finding) {
  const spot = spotAt(source, finding.location);
  const limit = spot.member?.datatype === 'base64' ? LONGEST_BASE64 : LONGEST_VALUE;
  const value = typeof spot.value === 'string' ? shortened(withoutPassword(spot.value), limit) : spot.value;
  const related = finding.related.filter(({ path }) => path === finding.path).slice(0, SHOWN_RELATED);
  const scrub = scrubber(source, finding, spot, false);
  return {
    ...outlineFinding(source, finding, always),
    value: isAboutValue(finding, spot) ? value : undefined,
    excerpt: excerptAround(spot, 2),
    related: related.map(({ location, message }) => ({
      message: scrub(message),
      ...excerptAround(spotAt(source, location), 1),
    })),
  };
}

export function describeDocument({ model, format, release }: SourceDocument) {
  return { model, format, oscalVersion: release.version };
}

function withoutPassword(text: string): string {
  return text.replace(/(?<=\/\/)[^\s/@]{1,200}@/g, '');
}

/** Messages put every value in backticks. Each is kept only if it could also stand in an excerpt. */
function scrubber(source: SourceDocument, finding: Finding, spot: Spot, showsOwn: boolean): (text: string) => string {
  const { code, suggestion } = finding;
  const own = typeof spot.value === 'object' ? '' : String(spot.value);
  const near = [spot, ...membersOf(spot), ...membersOf(spot.holder)];
  const hidden = near
    .filter((each) => (each.pointer === spot.pointer ? !showsOwn : !isStructural(each)))
    .flatMap(({ value }) => (value === undefined || typeof value === 'object' ? [] : String(value)));
  const isSendable = (span: string) => {
    if (showsOwn && own.includes(span.replace(/…$/, ''))) return true;
    if (hidden.some((value) => value.trim() === span || `"${value}"` === span)) return false;
    if (span === EXAMPLE_ADDRESS || /^[^\p{L}\d]*$/u.test(span)) return true;
    return isName(span) && (span === suggestion || !REACHES_IMPORTS.test(code) || source.text.includes(span));
  };
  return (text) => {
    // A value that holds a backtick would put the rest of itself outside the span.
    const ticked = [...hidden, ...pointerSteps(spot.pointer)].filter((value) => value.includes('`'));
    const paired = ticked.reduce((rest, value) => rest.replaceAll(quote(value), OMITTED), text);
    const scrubbed = paired.replace(/`([^`]*)`/g, (whole, span: string) => (isSendable(span) ? whole : OMITTED));
    return shortened(withoutPassword(scrubbed), LONGEST_WORDING);
  };
}

function membersOf(spot: Spot | undefined): Spot[] {
  return spot && isObject(spot.value) ? Object.keys(spot.value).map((key) => childSpot(spot, key)) : [];
}
