import { CODES } from '../../findings/codes.ts';
import type { Finding } from '../../findings/finding.ts';
import type { SourceDocument } from '../../document/source-document.ts';
import { isObject, type JsonValue } from '../../text/json.ts';
import { childPointer, pointerSteps } from '../../text/pointer.ts';
import { quote, shortened } from '../../text/quote.ts';
import { departureOf } from '../departure.ts';
import { childOf, isAboutValue, isName, isStructural, OMITTED, type PlacedValue, placedValueAt } from './disclosure.ts';
import { excerptAround } from './excerpt.ts';
import { EXAMPLE_NAMESPACE } from './instructions.ts';

const LONGEST_VALUE = 600;
const LONGEST_BASE64 = 60;
const LONGEST_WORDING = 400;
const SHOWN_RELATED = 2;
/** The wording of these can name what is in another document. Only the id that the finding suggests is sent. */
const REACHES_IMPORTS = /^(?:IMPORT_|REFERENCE_|UUID_REUSED)/;
/** Of a command that holds a path, only the name is sent. */
const COMMAND = /^`oscal-validate (?:fetch|fix|upgrade|coverage|changes)\b/;
/** A value that itself holds a backtick stands between longer fences. */
const QUOTED_VALUE = /(`{2,}) (.*?) \1(?!`)|`([^`]*)`/g;

/** A finding as a line of an overview. Its value is sent only where `mayShow` allows it; by default, if structural. */
export function outlineFinding(source: SourceDocument, finding: Finding, mayShow = isStructural) {
  const { label, severity, code, location, rules, suggestion } = finding;
  const placed = placedValueAt(source, location);
  const scrub = scrubber(source, finding, placed, isAboutValue(finding, placed) && mayShow(placed));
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
  const placed = placedValueAt(source, finding.location);
  const limit = placed.member?.datatype === 'base64' ? LONGEST_BASE64 : LONGEST_VALUE;
  const value = typeof placed.value === 'string' ? shortened(withoutPassword(placed.value), limit) : placed.value;
  const related = finding.related.filter(({ path }) => path === finding.path).slice(0, SHOWN_RELATED);
  const scrub = scrubber(source, finding, placed, false);
  return {
    ...outlineFinding(source, finding, always),
    value: isAboutValue(finding, placed) ? value : undefined,
    valueType: finding.data.kind === 'undeclared' ? typeOf(placed.value) : undefined,
    excerpt: excerptAround(placed, 2),
    related: related.map(({ location, message }) => ({
      message: scrub(message),
      ...excerptAround(placedValueAt(source, location), 2),
    })),
  };
}

export function describeDocument({ model, format, release }: SourceDocument) {
  return { model, format, oscalVersion: release.version };
}

function typeOf(value: JsonValue | undefined): string {
  return Array.isArray(value) ? 'array' : typeof value;
}

function withoutPassword(text: string): string {
  return text.replace(/(?<=\/\/)[^\s/@]{1,200}@/g, '');
}

/** Messages put every value in backticks. Each is kept only if it could also stand in an excerpt. */
function scrubber(
  source: SourceDocument,
  finding: Finding,
  placed: PlacedValue,
  showsOwn: boolean,
): (text: string) => string {
  const { code, suggestion } = finding;
  const own = typeof placed.value === 'object' ? '' : String(placed.value);
  const near = [placed, ...membersOf(placed), ...membersOf(placed.holder)];
  const hidden = near
    .filter((each) => (each.pointer === placed.pointer ? !showsOwn : !isStructural(each)))
    .flatMap(({ value }) => (value === undefined || typeof value === 'object' ? [] : String(value)));
  hidden.push(...titlesIn(finding.data));
  const isSendable = (span: string) => {
    if (showsOwn && own.includes(span.replace(/…$/, ''))) return true;
    if (hidden.some((value) => value.trim() === span || `"${value}"` === span)) return false;
    if (span === EXAMPLE_NAMESPACE || /^[^\p{L}\d]*$/u.test(span)) return true;
    return isName(span) && (span === suggestion || !REACHES_IMPORTS.test(code) || source.text.includes(span));
  };
  return (text) => {
    const scrubbed = text.replace(QUOTED_VALUE, (whole, _, fenced?: string, plain?: string) =>
      isSendable(fenced ?? plain ?? '') ? whole : (COMMAND.exec(whole)?.[0].concat(' …`') ?? OMITTED),
    );
    return shortened(withoutPassword(scrubbed), LONGEST_WORDING);
  };
}

/** A finding may name another object by its title, and a title of one word would pass for an id. */
function titlesIn(data: unknown): string[] {
  return Object.entries(isObject(data) ? data : {}).flatMap(([key, value]) =>
    typeof value === 'string' && /title$/i.test(key) ? value : titlesIn(value),
  );
}

function membersOf(placed: PlacedValue | undefined): PlacedValue[] {
  return placed && isObject(placed.value) ? Object.keys(placed.value).map((key) => childOf(placed, key)) : [];
}
