// What may leave the machine. A value is sent only if it is known to be structural, so that nothing new leaks by default.
import type { Code } from '../../findings/codes.ts';
import type { Finding } from '../../findings/finding.ts';
import type { SourceDocument } from '../../document/source-document.ts';
import { type Definition, type Member, OSCAL_NAMESPACE } from '../../model/definition.ts';
import { isObject, type JsonObject, type JsonValue } from '../../text/json.ts';
import { childPointer, pointerSteps } from '../../text/pointer.ts';

export const OMITTED = '(omitted)';

/** A value with its place in the model. `member` is absent where the model has no such property. */
export interface PlacedValue {
  readonly pointer: string;
  readonly value: JsonValue | undefined;
  readonly member: Member | undefined;
  /** The nearest object around it. */
  readonly holder: PlacedValue | undefined;
}

const STRUCTURAL_TYPE = /^(?:uuid|token|boolean|date.*)$/;
const STRUCTURAL_STRINGS = ['type', 'method', 'unit', 'algorithm', 'media-type', 'oscal-version', 'pattern', 'id-ref'];
const STRUCTURAL_PROPS = ['method', 'status', 'keep', 'type'];
const NAME = /^[#@$]?[\w.:+*/-]{1,80}$/;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;
const IP_OR_MAC_ADDRESS = /\d+(?:[.-]\d+){3}|::|(?:[\da-f]{1,4}:){4}/i;
const HOST_OR_URL = /[\w-]\.[a-z]{2,}(?:$|[:/])|\/\//i;
const FILE_PATH = /^\/|^[a-z]:\/|\/.*\//i;
const TELEPHONE_NUMBER = /\d{3}[.-]?\d{3}[.-]?\d{4}/;
const RUN_OF_BASE64 = /[\w+/]{40}/;
const PRIVATE_FORMS = [IP_OR_MAC_ADDRESS, HOST_OR_URL, FILE_PATH, TELEPHONE_NUMBER, RUN_OF_BASE64];
const ABOUT_A_NAME: readonly Code[] = [
  'PROPERTY_UNDECLARED',
  'DUPLICATE_KEY',
  'ELEMENT_OUT_OF_ORDER',
  'CHOICE_VIOLATED',
];

export function isName(text: string): boolean {
  return NAME.test(text) && !PRIVATE_FORMS.some((form) => form.test(text.replace(UUID, 'u')));
}

function definitionOf({ member }: PlacedValue): Definition | undefined {
  return member?.isObject ? member.definition : undefined;
}

export function childOf(placed: PlacedValue, step: string): PlacedValue {
  const { value, member, holder } = placed;
  const pointer = childPointer(placed.pointer, step);
  if (Array.isArray(value)) return { pointer, value: value[Number(step)], member, holder };
  const definition = definitionOf(placed);
  return {
    pointer,
    value: isObject(value) && Object.hasOwn(value, step) ? value[step] : undefined,
    member: definition?.valueKey === step ? member : definition?.byJsonName.get(step),
    holder: placed,
  };
}

/** `value` is the source's own, or a patched copy of it. */
export function placedValueAt(source: SourceDocument, pointer: string, value: JsonValue = source.value): PlacedValue {
  const top: PlacedValue = { pointer: '', value, member: undefined, holder: undefined };
  const [first, ...rest] = pointerSteps(pointer);
  if (first === undefined) return top;
  const root = { ...childOf(top, first), member: source.release.document.byJsonName.get(first) };
  return rest.reduce(childOf, root);
}

/** Whether a scalar is an identifier, a date or a word of OSCAL's vocabulary. */
export function isStructural({ value, member, holder }: PlacedValue): boolean {
  if (value === null || value === '' || typeof value === 'boolean') return true;
  if (!member || value === undefined || typeof value === 'object') return false;
  if (member.jsonType === 'number') return typeof value === 'number';
  if (member.name === 'ns') return value === OSCAL_NAMESPACE;
  const owner = holder?.value as JsonObject | undefined;
  const isWord =
    STRUCTURAL_TYPE.test(member.datatype) ||
    STRUCTURAL_STRINGS.includes(member.name) ||
    (member.name === 'href' && String(value).startsWith('#')) ||
    (holder?.member?.name === 'prop' && STRUCTURAL_PROPS.some((name) => name === owner?.name) && !owner?.ns);
  return isWord && member.name !== 'filename' && isName(String(value));
}

/** Whether a finding concerns the value at its location, rather than a name, an order or a whole object. */
export function isAboutValue({ code }: Finding, { value }: PlacedValue): boolean {
  return !ABOUT_A_NAME.includes(code) && value !== undefined && (typeof value !== 'object' || value === null);
}
