import { type DatatypeName, datatypeNamed } from '../model/datatype-names.ts';
import type { KeyField, Rule, RuleLevel } from '../model/rule.ts';
import { childrenNamed, type Element, MetaschemaError, requiredAttribute } from './element.ts';

const LEVELS = new Map<string, RuleLevel>([
  ['CRITICAL', 'ERROR'],
  ['ERROR', 'ERROR'],
  ['WARNING', 'WARNING'],
  ['INFORMATIONAL', 'INFO'],
  ['DEBUG', 'INFO'],
]);

/** Reads one constraint element of a module or an external file, giving it an id of ours if it has none. */
export function readRule(element: Element, idPrefix: string): Rule {
  const { attributes, name: kind } = element;
  const level = LEVELS.get(attributes.get('level') ?? (kind === 'report' ? 'INFORMATIONAL' : 'ERROR'));
  if (!level) throw new MetaschemaError(`\`level\` must be one of ${[...LEVELS.keys()].join(', ')}`, element);
  const target = attributes.get('target')?.trim() || '.';
  const base = { id: attributes.get('id') ?? derivedId(idPrefix, element), level, target };

  switch (kind) {
    case 'allowed-values': {
      const enums = childrenNamed(element, 'enum');
      const valuesOf = (list: Element[]) => list.map((item) => requiredAttribute(item, 'value'));
      const deprecated = valuesOf(enums.filter((item) => item.attributes.has('deprecated')));
      const open = attributes.get('allow-other') === 'yes';
      return { kind, ...base, open, values: valuesOf(enums), ...(deprecated.length > 0 && { deprecated }) };
    }
    case 'matches': {
      const [regex, datatype] = [attributes.get('regex'), readDatatype(element, 'datatype')];
      if (!regex && !datatype) throw new MetaschemaError('<matches> needs a `regex` or a `datatype`', element);
      return { kind, ...base, regex, datatype };
    }
    case 'expect':
      return { kind, ...base, test: requiredAttribute(element, 'test') };
    case 'report':
      // It is an `expect` turned round: it gives a finding where its test is true.
      return { kind: 'expect', ...base, test: `not((${requiredAttribute(element, 'test')}))` };
    case 'has-cardinality':
      return { kind, ...base, min: readCount(element, 'min-occurs'), max: readCount(element, 'max-occurs') };
    case 'is-unique':
      return { kind, ...base, keys: readKeys(element) };
    case 'index':
    case 'index-has-key':
      return { kind, ...base, index: requiredAttribute(element, 'name'), keys: readKeys(element) };
    default:
      throw new MetaschemaError(`<${kind}> is not a kind of constraint`, element);
  }
}

export function readDatatype(element: Element, attribute: string): DatatypeName | undefined {
  const name = element.attributes.get(attribute);
  if (name === undefined) return undefined;
  const datatype = datatypeNamed(name);
  if (!datatype) throw new MetaschemaError(`\`${name}\` is not a Metaschema data type`, element);
  return datatype;
}

/** Undefined where there is no bound. */
export function readCount(element: Element, attribute: string): number | undefined {
  const count = element.attributes.get(attribute);
  if (count === undefined || count === 'unbounded') return undefined;
  if (!/^\d+$/.test(count)) throw new MetaschemaError(`\`${attribute}\` must be a whole number`, element);
  return Number(count);
}

function readKeys(element: Element): KeyField[] {
  const keys = childrenNamed(element, 'key-field');
  if (keys.length === 0) throw new MetaschemaError(`<${element.name}> needs a <key-field>`, element);
  return keys.map((key) => ({ target: requiredAttribute(key, 'target'), pattern: key.attributes.get('pattern') }));
}

/** Built from what the rule says rather than where it stands, so that it survives from release to release. */
function derivedId(prefix: string, { name, attributes }: Element): string {
  const subject = ['name', 'target', 'test'].map((attribute) => attributes.get(attribute) ?? '');
  const words = (subject[0] || subject.join(' '))
    .replaceAll(/has-oscal-namespace\([^)]*\)|https?:\/\/(?:www\.)?|\b(?:and|or|exists|starts-with)\b/g, ' ')
    .match(/[A-Za-z0-9]+/g);
  return [prefix, name, [...new Set(words)].join('-').toLowerCase()].filter(Boolean).join('.');
}
