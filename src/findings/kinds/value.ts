// One value that does not have its data type or pattern, or is not in its list.
import type { DatatypeName } from '../../model/datatype-names.ts';
import { releaseFor } from '../../model/release.ts';
import { quote, quotedList, withArticle } from '../../text/quote.ts';
import { adviseOn, bareUuid, describeDatatype } from '../datatype-advice.ts';
import { replacement } from '../fix.ts';
import { distinct, type Explanation, type FindingPlace, offering, type Wordings } from '../wording.ts';

interface Value {
  /** The flag or field that holds it. */
  readonly name: string;
  readonly value: string;
  /** The object that has that flag or field, and the object's own `name` flag. */
  readonly object?: string;
  readonly objectName?: string;
  /** A constraint file's own message. */
  readonly ruleMessage?: string;
  /** It lies in another document than the finding, so no fix can reach it. */
  readonly isElsewhere?: boolean;
}

interface DatatypeData extends Value {
  readonly kind: 'datatype';
  readonly datatype: DatatypeName;
  /** The model lets it be left out. */
  readonly isOptional?: boolean;
  /** The `rel` of the link that needs this type. */
  readonly relation?: string;
}

interface PatternData extends Value {
  readonly kind: 'pattern';
  readonly pattern: string;
  /** The algorithm of a hash. */
  readonly algorithm?: string;
}

interface NotAllowedData extends Value {
  readonly kind: 'value-not-allowed';
  readonly allowed: readonly string[];
  /** The allowed value that it nearly is. */
  readonly meant?: string;
  /** Set for the name of a prop or part in OSCAL's own namespace: the object that holds that prop or part. */
  readonly nameIn?: string;
  /** A later release allows it. */
  readonly isAllowedLater?: boolean;
}

export type ValueData = DatatypeData | PatternData | NotAllowedData;

function describeHolder({ name, object, objectName = '' }: Value): string {
  return object === 'prop' ? `the ${quote(objectName)} prop's ${name}` : name;
}

function explainDatatype(data: DatatypeData, { pointer, source }: FindingPlace): Explanation {
  const { value, relation } = data;
  const { problem, help, corrected } = adviseOn(
    value,
    data.datatype,
    source?.release ?? releaseFor('catalog', undefined),
  );
  if (data.name === 'by-ns' && data.datatype === 'token' && value.includes(':')) {
    return {
      message: `by-ns ${quote(value)} is a URI, which it may be only from OSCAL 1.2.0`,
      help: 'keep the namespace, and move the profile to 1.2.0 or later: oscal-validate upgrade',
    };
  }
  const shown = value.trim() || data.object ? ` ${quote(value)}` : '';
  const need = relation ? `, which ${withArticle(quote(relation))} link needs` : '';
  // A new UUID is right for an object, but would leave a reference naming nothing.
  const isReference = data.datatype === 'uuid' && data.name !== 'uuid' && bareUuid(value.trim()) === value;
  const advice = isReference
    ? 'write the UUID of the object that it names; if that is malformed too, mend both alike'
    : help;
  return {
    message: data.ruleMessage ?? `${describeHolder(data)}${shown} ${problem}${need}`,
    help: relation && !corrected ? `${help}, or point at a back-matter resource with \`#uuid\`` : advice,
    fix: corrected === undefined || data.isElsewhere ? undefined : replacement(pointer, corrected, help),
  };
}

const KNOWN_FORMS: Readonly<Record<string, readonly [problem: string, help: string]>> = {
  country: ['is not a two-letter code', 'write the ISO 3166-1 code in capitals, such as `US`'],
  'telephone-number': ['is not 4 to 15 digits', 'write digits only, with no `+`, spaces or dashes'],
  'resource-fragment': [
    'is not a URI fragment',
    'leave out the `#`, and percent-encode spaces and other special characters in capitals',
  ],
};

function describePattern({ name, pattern, algorithm }: PatternData): readonly [problem: string, help: string] {
  const digits = name === 'hash' ? /\{(\d+)\}/.exec(pattern)?.[1] : undefined;
  if (digits) return [`is not a ${algorithm} digest`, `write its ${digits} hexadecimal digits`];
  return KNOWN_FORMS[name] ?? ['does not have the required form', `make it match ${quote(pattern, 200)}`];
}

function describeNotAllowed({ name, value, object, objectName, nameIn, ruleMessage }: NotAllowedData): string {
  if (ruleMessage) return `${quote(value)}: ${ruleMessage}`;
  if (nameIn !== undefined) return `OSCAL defines no ${object} named ${quote(value)} for ${withArticle(nameIn)}`;
  return `${quote(value)} is not an allowed ${name} for ${objectName ? `the ${quote(objectName)}` : 'this'} ${object}`;
}

function explainNotAllowed(data: NotAllowedData, { pointer }: FindingPlace): Explanation {
  const { value, meant } = data;
  const isCaseSlip = meant?.toLowerCase() === value.toLowerCase() && !data.isElsewhere;
  const common = {
    message: describeNotAllowed(data),
    fix: isCaseSlip ? replacement(pointer, meant, `write ${quote(meant)}`) : undefined,
  };
  if (data.isAllowedLater) return { ...common, help: 'a later OSCAL release allows it: consider declaring one' };
  const choice = offering(meant, `use ${quotedList(data.allowed, 'or')}`);
  if (data.nameIn === undefined) return { ...common, ...choice };
  const namespace = 'name of your own, add `ns` with a URI that you control, such as `https://example.org/ns/oscal`';
  const help = meant ? `${choice.help} For a ${namespace}` : `for a ${namespace}; otherwise ${choice.help}`;
  return { ...common, ...choice, help };
}

export const VALUE_WORDINGS: Wordings<ValueData> = {
  datatype: {
    explain: explainDatatype,
    causeKey: (data) => [data.datatype, data.datatype === 'uuid' ? '' : describeHolder(data), data.value.trim() === ''],
    causeSummary(data, all) {
      if (data.value.trim() === '') return `${data.datatype === 'uuid' ? 'a UUID' : describeHolder(data)} is empty`;
      if (data.datatype !== 'uuid') return `${describeHolder(data)} is not ${describeDatatype(data.datatype)[0]}`;
      return `malformed UUIDs: ${quotedList(
        distinct(all, ({ value }) => value),
        'and',
        1,
      )}`;
    },
  },
  pattern: {
    explain(data) {
      const [problem, help] = describePattern(data);
      return { message: data.ruleMessage ?? `${describeHolder(data)} ${quote(data.value)} ${problem}`, help };
    },
    causeKey: (data) => [describeHolder(data), data.pattern],
    causeSummary: (data) => `${describeHolder(data)} ${describePattern(data)[0]}`,
  },
  'value-not-allowed': {
    explain: explainNotAllowed,
    causeKey: ({ name, value, object, objectName, nameIn }) => [name, value, object, objectName, nameIn === undefined],
    causeSummary: (data) =>
      data.nameIn === undefined || data.ruleMessage || data.isAllowedLater
        ? describeNotAllowed(data)
        : `a ${data.object} named ${quote(data.value)} has no \`ns\``,
  },
};
