import { OSCAL_NAMESPACE } from '../model/definition.ts';
import type { Rule } from '../model/rule.ts';
import { DOCUMENT_KEY, type MemberFacts, type MemberKind, type ShapeFacts } from '../model/table-format.ts';
import { childNamed, type Element, MetaschemaError, requiredAttribute } from './element.ts';
import type { Module } from './read-modules.ts';
import { readCount, readDatatype, readRule } from './read-rule.ts';

/** A member together with the elements that declare it, where NIST's descriptions are. */
export interface CompiledMember {
  readonly facts: MemberFacts;
  readonly use: Element;
  readonly definitionKey: string;
}

export interface CompiledDefinition {
  readonly key: string;
  readonly module: Module | undefined;
  readonly element: Element | undefined;
  readonly members: readonly CompiledMember[];
  readonly valueKey: ShapeFacts['valueKey'];
  /** As NIST published them, before any erratum. */
  readonly rules: readonly { readonly rule: Rule; readonly element: Element }[];
}

interface Found {
  readonly key: string;
  readonly element: Element;
}

const KINDS: readonly MemberKind[] = ['flag', 'field', 'assembly'];
const kindOf = ({ name }: Element) => KINDS.find((kind) => name === kind || name === `define-${kind}`);
const isDefinition = ({ name }: Element) => name.startsWith('define-');
const textOf = (parent: Element, name: string) => childNamed(parent, name)?.text.trim();
const flagsOf = (definition: Element) => definition.children.filter((child) => kindOf(child) === 'flag');

/** Compiles every definition of one release's modules, inline ones included. */
export function compileModules(modules: readonly Module[]): CompiledDefinition[] {
  const compiled: CompiledDefinition[] = [];
  const roots: CompiledMember[] = [];

  function compile(module: Module, { key, element }: Found): void {
    const uses = [...flagsOf(element).map((use) => ({ use, choice: undefined })), ...modelOf(element)];
    const members = uses.map(({ use, choice }) => {
      const found = isDefinition(use) ? { key: keyOf(`${key}/`, use), element: use } : resolve(module, use);
      if (isDefinition(use)) compile(module, found);
      return { facts: memberFacts(use, found, choice), use, definitionKey: found.key };
    });
    const hasValueKey = kindOf(element) === 'field' && members.length > 0;
    const valueKey = hasValueKey ? (textOf(element, 'json-value-key') ?? 'STRVALUE') : undefined;
    const rules = rulesOf(childNamed(element, 'constraint'), key.replace('@', '').replaceAll(/[:/]/g, '.'));
    compiled.push({ key, module, element, members, valueKey, rules });
  }

  for (const module of modules) {
    for (const element of module.root.children.filter(isDefinition)) {
      const key = keyOf(`${module.name}:`, element);
      compile(module, { key, element });
      const name = textOf(element, 'root-name');
      if (name) roots.push({ facts: { kind: 'assembly', name, definition: key }, use: element, definitionKey: key });
    }
  }
  const document = { key: DOCUMENT_KEY, module: undefined, element: undefined, valueKey: undefined, rules: [] };
  return [...compiled, { ...document, members: roots.toSorted((a, b) => (a.facts.name < b.facts.name ? -1 : 1)) }];
}

/** Flags have a name space of their own, so their keys are marked. */
function keyOf(prefix: string, definition: Element): string {
  return `${prefix}${kindOf(definition) === 'flag' ? '@' : ''}${requiredAttribute(definition, 'name')}`;
}

function modelOf(definition: Element): { use: Element; choice: number | undefined }[] {
  let choices = 0;
  return (childNamed(definition, 'model')?.children ?? []).flatMap((child) => {
    const choice = child.name === 'choice' ? choices++ : undefined;
    return (choice === undefined ? [child] : child.children).filter(kindOf).map((use) => ({ use, choice }));
  });
}

function resolve(module: Module, use: Element): Found {
  const name = requiredAttribute(use, 'ref');
  const search = (within: Module): Found | undefined => {
    const element = within.root.children.findLast(
      (child) =>
        child.name === `define-${use.name}` &&
        child.attributes.get('name') === name &&
        (within === module || child.attributes.get('scope') !== 'local'),
    );
    // Of several imported definitions with one name, the last shadows the others.
    return element ? { key: keyOf(`${within.name}:`, element), element } : within.imports.map(search).findLast(Boolean);
  };
  const found = search(module);
  if (!found) throw new MetaschemaError(`${module.url} uses the undefined ${use.name} \`${name}\``, use);
  return found;
}

function memberFacts(use: Element, { key, element }: Found, choice: number | undefined): MemberFacts {
  const kind = kindOf(use) ?? 'assembly';
  const name = textOf(use, 'use-name') ?? textOf(element, 'use-name') ?? requiredAttribute(element, 'name');
  const group = (use.attributes.get('max-occurs') ?? '1') === '1' ? undefined : childNamed(use, 'group-as');
  const inJson = group?.attributes.get('in-json');
  if (inJson === 'BY_KEY' || (group && readCount(use, 'max-occurs') !== undefined)) {
    throw new MetaschemaError(`${key}: keyed and bounded groups are not supported`, use);
  }
  const isPlain = kind !== 'assembly' && flagsOf(element).length === 0 && !childNamed(element, 'constraint');
  const datatype = readDatatype(element, 'as-type');
  const isUnwrapped = use.attributes.get('in-xml') === 'UNWRAPPED';
  return {
    kind,
    name,
    definition: isPlain ? undefined : key,
    datatype: datatype === 'string' ? undefined : datatype,
    min: use.attributes.get('required') === 'yes' ? 1 : readCount(use, 'min-occurs') || undefined,
    group: group && requiredAttribute(group, 'name'),
    loneInJson: (group && inJson !== 'ARRAY') || undefined,
    xml: group?.attributes.get('in-xml') === 'GROUPED' ? 'grouped' : isUnwrapped ? 'unwrapped' : undefined,
    choice,
    // The default namespace always held, but the modules declare it only from 1.1.0.
    default: element.attributes.get('default') ?? (kind === 'flag' && name === 'ns' ? OSCAL_NAMESPACE : undefined),
  };
}

/** `require`, which only 1.0.0 has, narrows the rules inside it to the nodes that meet its condition. */
function rulesOf(parent: Element | undefined, idPrefix: string, scope?: string): CompiledDefinition['rules'] {
  return (parent?.children ?? []).flatMap((element) => {
    if (element.name === 'remarks') return [];
    if (element.name !== 'require') return [{ rule: { ...readRule(element, idPrefix), scope }, element }];
    return rulesOf(element, idPrefix, `${scope ?? '.'}[${requiredAttribute(element, 'when')}]`);
  });
}
