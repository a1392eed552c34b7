// Validates one object alone, by putting it where it belongs in an otherwise empty document.
import type { Format, SourceDocument } from '../../document/source-document.ts';
import { writeDocument } from '../../document/write.ts';
import { writeXmlMember } from '../../document/xml/write.ts';
import type { Finding } from '../../findings/finding.ts';
import type { Member } from '../../model/definition.ts';
import type { Release } from '../../model/release.ts';
import { isObject, type JsonObject, type JsonValue } from '../../text/json.ts';
import { pointerSteps } from '../../text/pointer.ts';
import { quote } from '../../text/quote.ts';
import { Validator } from '../../validator/validator.ts';
import type { Example } from '../answer.ts';
import { type PlacedValue, placedValueAt } from '../prompt/disclosure.ts';
import { type MemberPlace, placeIn, placesOf } from '../prompt/places.ts';

/** What an example is for. */
export interface ExampleSetting {
  readonly release: Release;
  readonly source?: SourceDocument;
  /** The location of the finding that is being explained. */
  readonly location?: string;
}

const SHOWN_PROBLEMS = 3;
/** An object on its own cannot hold what it refers to. */
const NEEDS_A_DOCUMENT = /^(?:REFERENCE|IMPORT)_/;

/** The example as it is shown, or what is wrong with it. Where several places take the object, one must accept it. */
export function validateExample(name: string, value: JsonValue, setting: ExampleSetting): Example | string {
  const { release, source } = setting;
  const validator = new Validator({ oscalVersion: release.version });
  let fewest: string[] | undefined;
  for (const place of placesFor(name, setting)) {
    const { member, holder } = place;
    // A model may repeat the object's name around it, or give a list of them.
    const bare = isObject(value) && Object.keys(value).join() === member.jsonName ? value[member.jsonName] : value;
    const isWrapped = !member.definition.byJsonName.has(member.jsonName);
    const own = (isWrapped ? bare : value) ?? null;
    const written = member.repeats && !Array.isArray(own) ? [own] : own;
    const problems = problemsAt(place, written, validator, source);
    const format = source?.format ?? 'json';
    const text = problems.length === 0 ? write(member, written, release, format) : undefined;
    if (text !== undefined) {
      return { of: member.name, within: holder?.name, oscalVersion: release.version, value: own, format, text };
    }
    if (!fewest || problems.length < fewest.length) fewest = problems;
  }
  if (!fewest) return `OSCAL ${release.version} has no object named ${quote(name)}.`;
  return `The validator says: ${fewest.slice(0, SHOWN_PROBLEMS).join('; ') || 'XML cannot hold it'}.`;
}

/** The place nearest the finding, if one takes the object. Otherwise those of the document's model, or else of any. */
function placesFor(name: string, { release, source, location }: ExampleSetting): MemberPlace[] {
  let around: PlacedValue | undefined = source && location !== undefined ? placedValueAt(source, location) : undefined;
  for (; around; around = around.holder) {
    const holder = isObject(around.value) ? around.member : undefined;
    const member = holder?.definition.children.get(name) ?? holder?.definition.byJsonName.get(name);
    if (holder && member && member.kind !== 'flag') return [placeIn(around.pointer, holder, member)];
  }
  const inModel = source ? placesOf(name, release, source.model) : [];
  return inModel.length > 0 ? inModel : placesOf(name, release);
}

function problemsAt(place: MemberPlace, written: JsonValue, validator: Validator, source?: SourceDocument): string[] {
  const steps = pointerSteps(place.pointer).slice(0, place.member.repeats ? -1 : undefined);
  const { loaded, findings } = validator.validateContent(
    JSON.stringify(nested(steps, written, source?.value)),
    'example.json',
  );
  if (!loaded) return ['it cannot be read'];
  const pointer = steps.map((step) => (/^\d+$/.test(step) ? '/0' : `/${step}`)).join('');
  const isInside = ({ location }: Pick<Finding, 'location'>) => `${location}/`.startsWith(`${pointer}/`);
  return findings
    .filter((finding) => finding.severity === 'ERROR' && !NEEDS_A_DOCUMENT.test(finding.code) && isInside(finding))
    .map(({ message }) => message);
}

/** `value` under those steps. Each object on the way keeps the `type` and `name` that it has in `real`: rules read them. */
function nested([step, ...rest]: readonly string[], value: JsonValue, real: JsonValue | undefined): JsonValue {
  if (step === undefined) return value;
  if (/^\d+$/.test(step)) return [nested(rest, value, Array.isArray(real) ? real[Number(step)] : undefined)];
  const { type, name, ns, [step]: inner }: JsonObject = isObject(real) ? real : {};
  return { type, name, ns, [step]: nested(rest, value, inner) };
}

function write(member: Member, written: JsonValue, release: Release, format: Format): string | undefined {
  if (format === 'xml') {
    const { text, losses } = writeXmlMember(member, written, release);
    return losses.length === 0 ? text : undefined;
  }
  const text = writeDocument({ [member.jsonName]: written }, release, format);
  return text.replace(/^---\n/, '').trimEnd();
}
