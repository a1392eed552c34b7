import { formatNamed } from '../../document/format-name.ts';
import { OSCAL_XML_NAMESPACE } from '../../model/definition.ts';
import type { ModelName } from '../../model/release.ts';
import { nearest } from '../../text/suggest.ts';
import {
  childNamed,
  childrenNamed,
  type Element,
  MetaschemaError,
  parseElements,
  requiredAttribute,
} from '../element.ts';
import { readRule } from '../read-rule.ts';
import type { ConstraintFileContents, Context, ExternalRule, Written } from './contents.ts';
import { parseJsonElements } from './json-elements.ts';

const META_ROOT = 'metaschema-meta-constraints';
/** The older form, whose rules are grouped by module. */
const MODULE_ROOT = 'METASCHEMA-CONSTRAINTS';
const HEADER = ['import', 'name', 'version', 'namespace-binding'];
const OPTIONAL_NAMES = [
  ['id', 'level', 'target', 'allow-other', 'regex', 'datatype', 'min-occurs', 'max-occurs'],
  ['message', 'description', 'formal-name'],
].flat();
/** What other rule languages call them. */
const OTHER_NAMES = new Map([
  ['severity', 'level'],
  ['context', 'target'],
  ['path', 'target'],
  ['select', 'target'],
  ['pattern', 'regex'],
  ['min', 'min-occurs'],
  ['max', 'max-occurs'],
]);

/** OSCAL's modules by short name, each with the model that it defines, if any. */
const MODULES = new Map<string, ModelName | undefined>([
  ['oscal-catalog', 'catalog'],
  ['oscal-profile', 'profile'],
  ['oscal-mapping', 'mapping-collection'],
  ['oscal-component-definition', 'component-definition'],
  ['oscal-ssp', 'system-security-plan'],
  ['oscal-ap', 'assessment-plan'],
  ['oscal-ar', 'assessment-results'],
  ['oscal-poam', 'plan-of-action-and-milestones'],
  ['oscal-complete', undefined],
  ['oscal-metadata', undefined],
  ['oscal-control-common', undefined],
  ['oscal-catalog-common', undefined],
  ['oscal-mapping-common', undefined],
  ['oscal-implementation-common', undefined],
  ['oscal-assessment-common', undefined],
]);

/** Throws a MetaschemaError for the first fault. `idPrefix` starts the id of each rule that has none. */
export function readConstraintFile(text: string, path: string, idPrefix: string): ConstraintFileContents {
  const root = rootOf(text, path);
  const imports = childrenNamed(root, 'import').map((element) => written(element, 'href'));
  if (root.name === MODULE_ROOT) {
    allowOnly(root, [...HEADER, 'scope']);
    return { imports, contexts: childrenNamed(root, 'scope').flatMap((scope) => readScope(scope, idPrefix)) };
  }
  if (root.name !== META_ROOT)
    throw new MetaschemaError(
      `this is no constraint file: its root must be \`${META_ROOT}\` or \`${MODULE_ROOT}\``,
      root,
    );
  allowOnly(root, [...HEADER, 'definition-context', 'context']);
  const onDefinitions = childrenNamed(root, 'definition-context').map((each) => readDefinitionContext(each, idPrefix));
  return { imports, contexts: [...onDefinitions, ...readContexts(root, idPrefix)] };
}

/** The content decides the format. Only the name tells YAML in braces from JSON. */
function rootOf(text: string, path: string): Element {
  const opening = text.trimStart().charAt(0);
  if (opening === '') throw new MetaschemaError('the file is empty', { offset: 0 });
  if (opening === '<') return parseElements(text);
  return parseJsonElements(text, opening === '{' && formatNamed(path) !== 'yaml' ? 'json' : 'yaml');
}

function allowOnly(parent: Element, names: readonly string[]): void {
  const stray = parent.children.find(({ name }) => name !== 'remarks' && !names.includes(name));
  if (!stray) return;
  const meant = nearest(stray.name, names);
  const advice = meant ? `; did you mean <${meant}>?` : '';
  throw new MetaschemaError(`<${stray.name}> does not belong in <${parent.name}>${advice}`, stray);
}

function written(element: Element, attribute: string): Written {
  const text = requiredAttribute(element, attribute);
  return { text, offset: element.valueOffsets.get(attribute) ?? element.offset, element };
}

function readContexts(parent: Element, idPrefix: string): Context[] {
  return childrenNamed(parent, 'context').map((context) => {
    allowOnly(context, ['metapath', 'constraints', 'context', ...HEADER.slice(1)]);
    const paths = childrenNamed(context, 'metapath').map((element) => written(element, 'target'));
    if (paths.length === 0) throw new MetaschemaError('<context> needs a <metapath>', context);
    const own = readRules(childrenNamed(context, 'constraints'), idPrefix);
    return { paths, ...own, contexts: readContexts(context, idPrefix) };
  });
}

function readDefinitionContext(context: Element, idPrefix: string): Context {
  allowOnly(context, ['constraints']);
  return {
    paths: [written(context, 'name')],
    startsAtDefinition: true,
    foreign: unlessAmong(written(context, 'namespace'), [OSCAL_XML_NAMESPACE]),
    ...readRules(childrenNamed(context, 'constraints'), idPrefix),
    contexts: [],
  };
}

function readScope(scope: Element, idPrefix: string): Context[] {
  allowOnly(scope, ['assembly', 'field', 'flag']);
  const module = written(scope, 'metaschema-short-name');
  const foreign =
    unlessAmong(written(scope, 'metaschema-namespace'), [OSCAL_XML_NAMESPACE]) ??
    unlessAmong(module, [...MODULES.keys()]);
  return scope.children
    .filter(({ name }) => name !== 'remarks')
    .map((target) => ({
      paths: [written(target, 'target')],
      startsAtDefinition: true,
      model: MODULES.get(module.text),
      foreign,
      ...readRules([target], idPrefix),
      contexts: [],
    }));
}

function unlessAmong(name: Written, expected: readonly string[]): Context['foreign'] {
  return expected.includes(name.text) ? undefined : { name, expected };
}

function readRules(holders: readonly Element[], idPrefix: string): Pick<Context, 'variables' | 'rules'> {
  const items = holders.flatMap(({ children }) => children.filter(({ name }) => name !== 'remarks'));
  return {
    variables: items
      .filter(({ name }) => name === 'let')
      .map((element) => ({ name: requiredAttribute(element, 'var'), expression: written(element, 'expression') })),
    rules: items.filter(({ name }) => name !== 'let').map((element) => readExternalRule(element, idPrefix)),
  };
}

function readExternalRule(element: Element, idPrefix: string): ExternalRule {
  if (element.name === 'rules') throw new MetaschemaError('a rule needs an `object-type`, such as `expect`', element);
  refuseMisspeltAttribute(element);
  const rule = readRule(element, idPrefix);
  const textOf = (name: string) => childNamed(element, name)?.text.trim().replaceAll(/\s+/g, ' ') || undefined;
  const [message, messageText] = [childNamed(element, 'message'), textOf('message')];
  const help = childrenNamed(element, 'prop').find(({ attributes }) => attributes.get('name') === 'help-url');
  return {
    rule,
    element,
    target: { text: rule.target, offset: element.valueOffsets.get('target') ?? element.offset, element },
    test: rule.kind === 'expect' ? written(element, 'test') : undefined,
    keys: 'keys' in rule ? childrenNamed(element, 'key-field').map((key) => written(key, 'target')) : [],
    message: message && messageText ? { text: messageText, offset: message.offset, element } : undefined,
    title: textOf('formal-name'),
    description: textOf('description'),
    helpUrl: help?.attributes.get('value'),
  };
}

/** With `traget` or `context` for `target`, a rule would quietly check something else. */
function refuseMisspeltAttribute(element: Element): void {
  const names = new Set([...element.attributes.keys(), ...element.children.map(({ name }) => name)]);
  const absent = OPTIONAL_NAMES.filter((name) => !names.has(name));
  for (const name of [...names].filter((each) => !OPTIONAL_NAMES.includes(each))) {
    const meant = absent.find((each) => each === OTHER_NAMES.get(name)) ?? nearest(name, absent);
    if (meant) throw new MetaschemaError(`<${element.name}> has no \`${name}\`; did you mean \`${meant}\`?`, element);
  }
}
