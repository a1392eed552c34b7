import { type DatatypeName, jsonTypeOf, type JsonType } from './datatype-names.ts';
import type { Rule } from './rule.ts';
import type { MemberFacts, MemberKind } from './table-format.ts';

export const OSCAL_XML_NAMESPACE = 'http://csrc.nist.gov/ns/oscal/1.0';
/** The namespace of the prop and part names that NIST defines, and the default of `ns`. */
export const OSCAL_NAMESPACE = 'http://csrc.nist.gov/ns/oscal';

/** Each member of a definition has a `bit` of one small integer. */
export const MAX_MEMBERS = 30;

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
  /** Stands for it in a set of its definition's members. */
  readonly bit: number;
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
  readonly definition: Definition;
  /** Whether JSON writes it as an object: an assembly, or a field whose definition has flags. */
  readonly isObject: boolean;

  constructor(facts: MemberFacts, order: number, lookup: Lookup) {
    this.kind = facts.kind;
    this.name = facts.name;
    this.jsonName = facts.group ?? facts.name;
    this.order = order;
    this.bit = 1 << order;
    this.min = facts.min ?? 0;
    this.repeats = facts.group !== undefined;
    this.loneInJson = facts.loneInJson ?? false;
    this.xml = facts.xml ?? 'plain';
    this.choice = facts.choice;
    this.defaultValue = facts.default;
    this.datatype = facts.datatype ?? 'string';
    this.jsonType = jsonTypeOf(this.datatype);
    this.definition = facts.definition === undefined ? PLAIN_VALUE : lookup(facts.definition);
    this.isObject = facts.kind === 'assembly' || this.definition.valueKey !== undefined;
  }
}

/** What one release says of one kind of object or value. */
export class Definition {
  /** `module:name`, with the names of inline definitions appended: `metadata:metadata/party`. */
  readonly key: string;
  readonly members: Member[] = [];
  /** For a field with flags, the JSON property that holds its value. */
  readonly valueKey: string | undefined;
  readonly rules: readonly Rule[];
  readonly byJsonName = new Map<string, Member>();
  readonly flags = new Map<string, Member>();
  /** Fields and assemblies, by singular name. */
  readonly children = new Map<string, Member>();

  constructor(key: string, valueKey: string | undefined, rules: readonly Rule[]) {
    this.key = key;
    this.valueKey = valueKey;
    this.rules = rules;
  }

  /** Apart from construction, since a definition may contain itself. */
  withMembers(members: readonly MemberFacts[], lookup: Lookup): this {
    for (const facts of members) {
      const member = new Member(facts, this.members.length, lookup);
      this.members.push(member);
      this.byJsonName.set(member.jsonName, member);
      (member.kind === 'flag' ? this.flags : this.children).set(member.name, member);
    }
    return this;
  }
}

const PLAIN_VALUE = new Definition('', undefined, []);
