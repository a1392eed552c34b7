import { type DatatypeName, jsonTypeOf, type JsonType } from './datatype-names.ts';
import type { Rule } from './rule.ts';
import type { MemberFacts, MemberKind, ShapeFacts } from './table-format.ts';

export const OSCAL_XML_NAMESPACE = 'http://csrc.nist.gov/ns/oscal/1.0';
/** The namespace of the prop and part names that NIST defines, and the default of `ns`. */
export const OSCAL_NAMESPACE = 'http://csrc.nist.gov/ns/oscal';

type Lookup = (key: string) => Definition;

/** A flag, field or assembly as it is used inside one definition. */
export class Member {
  readonly kind: MemberKind;
  /** The singular name of XML and Metapath: `prop`. */
  readonly name: string;
  /** The name in JSON and YAML: `props`. */
  readonly jsonName: string;
  /** Position in the model: flags first, then the order that XML requires. */
  readonly order: number;
  readonly min: number;
  readonly repeats: boolean;
  /** JSON may give a lone member without the array. */
  readonly loneInJson: boolean;
  readonly xml: 'plain' | 'grouped' | 'unwrapped';
  readonly choice: number | undefined;
  readonly defaultValue: string | undefined;
  /** The type of a flag's or field's value. Means nothing for an assembly. */
  readonly datatype: DatatypeName;
  readonly jsonType: JsonType;
  readonly #key: string | undefined;
  readonly #lookup: Lookup;
  #definition: Definition | undefined;

  constructor(facts: MemberFacts, order: number, lookup: Lookup) {
    this.kind = facts.kind;
    this.name = facts.name;
    this.jsonName = facts.group ?? facts.name;
    this.order = order;
    this.min = facts.min ?? 0;
    this.repeats = facts.group !== undefined;
    this.loneInJson = facts.loneInJson ?? false;
    this.xml = facts.xml ?? 'plain';
    this.choice = facts.choice;
    this.defaultValue = facts.default;
    this.datatype = facts.datatype ?? 'string';
    this.jsonType = jsonTypeOf(this.datatype);
    this.#key = facts.definition;
    this.#lookup = lookup;
  }

  get definition(): Definition {
    return (this.#definition ??= this.#key === undefined ? PLAIN_VALUE : this.#lookup(this.#key));
  }

  /** Whether JSON writes it as an object: an assembly, or a field whose definition has flags. */
  get isObject(): boolean {
    return this.kind === 'assembly' || this.definition.valueKey !== undefined;
  }
}

/** What one release says of one kind of object or value. */
export class Definition {
  /** `module:name`, with the names of inline definitions appended: `metadata:metadata/party`. */
  readonly key: string;
  readonly members: readonly Member[];
  /** For a field with flags, the JSON property that holds its value. */
  readonly valueKey: string | undefined;
  readonly rules: readonly Rule[];
  readonly byJsonName = new Map<string, Member>();
  readonly flags = new Map<string, Member>();
  /** Fields and assemblies, by singular name. */
  readonly children = new Map<string, Member>();

  constructor(key: string, shape: ShapeFacts, rules: readonly Rule[], lookup: Lookup) {
    this.key = key;
    this.valueKey = shape.valueKey;
    this.rules = rules;
    this.members = shape.members.map((facts, order) => new Member(facts, order, lookup));
    for (const member of this.members) {
      this.byJsonName.set(member.jsonName, member);
      (member.kind === 'flag' ? this.flags : this.children).set(member.name, member);
    }
  }
}

const PLAIN_VALUE: Definition = new Definition('', { members: [] }, [], () => PLAIN_VALUE);
