// The edits that take one document to a later release.
import type { Fix } from '../../findings/fix.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import { OSCAL_NAMESPACE } from '../../model/definition.ts';
import { type Release, releaseNamed, RELEASES } from '../../model/release.ts';
import { dependencyLink } from '../../profile/depends-on.ts';
import { quote, withArticle } from '../../text/quote.ts';
import type { Node } from '../../tree/node.ts';
import { type Rewrite, REWRITES } from './rewrites.ts';

/** Where a document stands towards a release. Only an `earlier` one can move there. */
export type Standing = 'earlier' | 'current' | 'later' | 'no-such-model' | 'no-metadata';

export function standingOf({ source, tree }: LoadedDocument, target: Release): Standing {
  const { declaredVersion = '', release, model } = source;
  if (!target.hasModel(model)) return 'no-such-model';
  if (!tree.root?.child('metadata')) return 'no-metadata';
  const declared = releaseNamed(declaredVersion);
  if (declared === target) return 'current';
  // A number that this tool does not hold comes after the release that judges it, unless it names a draft of the first.
  const isDraftOfFirst = release === RELEASES[0] && /[a-z]$|-/i.test(declaredVersion);
  const isLater = /\d/.test(declaredVersion) && !isDraftOfFirst && (declared ?? release).isAtLeast(target.version);
  return isLater ? 'later' : 'earlier';
}

/** `keptNames` are not changed, since a profile picks props or parts by them. */
export function planUpgrade(document: LoadedDocument, target: Release, keptNames: ReadonlySet<string>): Fix[] {
  const rewrites = REWRITES.filter(
    ({ since, flag, from }) => target.isAtLeast(since) && !(flag === 'name' && keptNames.has(from)),
  );
  return [
    ...rewriteValues(document, rewrites),
    ...linkSetDependencies(document, target),
    ...renameKeys(document, target),
    ...declareRelease(document, target),
  ];
}

function rewriteValues({ tree }: LoadedDocument, rewrites: readonly Rewrite[]): Fix[] {
  const fixes: Fix[] = [];
  // A value may have been replaced twice.
  const rewritten = new Map<Node, string>();
  for (const rewrite of rewrites) {
    const { object, flag, from, to, ns } = rewrite;
    for (const node of tree.named(object)) {
      const value = rewritten.get(node) ?? (flag === undefined ? node.text : node.flagText(flag));
      if (value !== from || !isReachedBy(rewrite, node)) continue;
      if (to !== undefined) {
        rewritten.set(node, to);
        const path = flag === undefined ? node.valuePointer : node.pointerTo(flag);
        const description = `write ${quote(to)} for ${quote(from)} in ${withArticle(object)}`;
        fixes.push({ description, patch: [{ op: 'replace', path, value: to }] });
      }
      if (ns !== undefined) {
        const description = `move the ${object} ${quote(from)} to the namespace ${quote(ns)}`;
        fixes.push({ description, patch: [{ op: 'add', path: node.pointerTo('ns'), value: ns }] });
      }
    }
  }
  return fixes;
}

function isReachedBy({ flag, within, holderNamed }: Rewrite, node: Node): boolean {
  if (flag === 'name' && (node.flagText('ns') ?? OSCAL_NAMESPACE) !== OSCAL_NAMESPACE) return false;
  if (holderNamed && !holderNamed.includes(node.parent?.flagText('name') ?? '')) return false;
  return within?.some((name) => node.parent?.closest(name)) ?? true;
}

/** No release reports a profile's `depends-on`, but from 1.0.1 the parameter that it is set on may not have one. */
function linkSetDependencies({ tree, source }: LoadedDocument, target: Release): Fix[] {
  const settings = source.model === 'profile' && target.isAtLeast('1.0.1') ? tree.named('set-parameter') : [];
  return settings.flatMap((setting) => {
    const id = setting.flagText('depends-on');
    if (id === undefined) return [];
    const [link, links] = [dependencyLink(id), setting.pointerTo('links')];
    const addition = setting.child('link') ? { path: `${links}/-`, value: link } : { path: links, value: [link] };
    const patch: Fix['patch'] = [
      { op: 'remove', path: setting.pointerTo('depends-on') },
      { op: 'add', ...addition },
    ];
    return [{ description: 'turn `depends-on` into a link', patch }];
  });
}

/** Where the tables give the same member another key in JSON and YAML. XML has no such keys. */
function renameKeys({ tree, source }: LoadedDocument, target: Release): Fix[] {
  if (source.format === 'xml') return [];
  const renames = [...tree.objectsByDefinition].flatMap(([definition, nodes]) => {
    const later = target.definition(definition.key);
    const keys = [
      [definition.valueKey, later?.valueKey],
      ...[...definition.children].map(([name, { jsonName }]) => [jsonName, later?.children.get(name)?.jsonName]),
    ];
    return keys.flatMap(([from, to]) => (from && to && from !== to ? nodes.map((node) => ({ node, from, to })) : []));
  });
  const has = (node: Node, key: string) => Object.hasOwn(node.value as object, key);
  // The innermost go first, so that each pointer still holds when its turn comes.
  return renames
    .filter(({ node, from, to }) => has(node, from) && !has(node, to))
    .sort((a, b) => b.node.order - a.node.order)
    .map(({ node, from, to }) => ({
      description: `rename ${quote(from)} to ${quote(to)} in ${withArticle(node.name)}`,
      patch: [{ op: 'move', from: node.pointerTo(from), path: node.pointerTo(to) }],
    }));
}

function declareRelease({ tree }: LoadedDocument, { version }: Release): Fix[] {
  const path = tree.root?.child('metadata')?.pointerTo('oscal-version');
  if (path === undefined) return [];
  return [{ description: `declare OSCAL ${version}`, patch: [{ op: 'add', path, value: version }] }];
}
