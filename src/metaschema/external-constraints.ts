import type { Rule } from '../model/rule.ts';
import {
  childNamed,
  childrenNamed,
  type Element,
  MetaschemaError,
  parseElements,
  requiredAttribute,
} from './element.ts';
import { readRule } from './read-rule.ts';

/** Something written in a constraint file, and where. */
export interface Written<Value> {
  readonly value: Value;
  readonly at: Element;
}

export interface ExternalRule extends Written<Rule> {
  /** Text with `{expression}` in it. */
  readonly message: string | undefined;
  readonly title: string | undefined;
  readonly description: string | undefined;
  readonly helpUrl: string | undefined;
}

/** Rules for the nodes that `paths` reach: from the document, or from the enclosing context's nodes. */
export interface Context {
  readonly paths: readonly Written<string>[];
  readonly variables: readonly Written<{ readonly name: string; readonly expression: string }>[];
  readonly rules: readonly ExternalRule[];
  readonly contexts: readonly Context[];
}

const ROOT = 'metaschema-meta-constraints';
const IGNORED = new Set(['remarks', 'namespace-binding', 'name', 'version']);

/** Throws a MetaschemaError for the first fault. */
export function readExternalConstraints(xml: string, idPrefix: string): Context[] {
  const root = parseElements(xml);
  if (root.name !== ROOT) throw new MetaschemaError(`the root element must be <${ROOT}>`, root);
  const imported = childNamed(root, 'import');
  if (imported) throw new MetaschemaError('<import> is not supported: pass each file with --constraints', imported);
  return contextsIn(root, idPrefix, []);
}

function contextsIn(parent: Element, idPrefix: string, alsoAllowed: readonly string[]): Context[] {
  const stray = parent.children.find(
    ({ name }) => name !== 'context' && !IGNORED.has(name) && !alsoAllowed.includes(name),
  );
  if (stray) throw new MetaschemaError(`<${stray.name}> does not belong in <${parent.name}>`, stray);
  return childrenNamed(parent, 'context').map((context) => {
    const paths = childrenNamed(context, 'metapath').map((at) => ({ value: requiredAttribute(at, 'target'), at }));
    if (paths.length === 0) throw new MetaschemaError('<context> needs a <metapath>', context);
    const items = childrenNamed(context, 'constraints').flatMap(({ children }) =>
      children.filter(({ name }) => name !== 'remarks'),
    );
    return {
      paths,
      variables: items
        .filter(({ name }) => name === 'let')
        .map((at) => ({
          value: { name: requiredAttribute(at, 'var'), expression: requiredAttribute(at, 'expression') },
          at,
        })),
      rules: items.filter(({ name }) => name !== 'let').map((at) => externalRule(at, idPrefix)),
      contexts: contextsIn(context, idPrefix, ['metapath', 'constraints']),
    };
  });
}

function externalRule(at: Element, idPrefix: string): ExternalRule {
  const text = (name: string) => childNamed(at, name)?.text.trim().replaceAll(/\s+/g, ' ') || undefined;
  const help = childrenNamed(at, 'prop').find(({ attributes }) => attributes.get('name') === 'help-url');
  return {
    value: readRule(at, idPrefix),
    at,
    message: text('message'),
    title: text('formal-name'),
    description: text('description'),
    helpUrl: help?.attributes.get('value'),
  };
}
