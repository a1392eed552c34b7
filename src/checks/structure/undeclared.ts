import type { Format } from '../../document/source-document.ts';
import type { UndeclaredData } from '../../findings/kinds/structure-undeclared.ts';
import { RELEASES } from '../../model/release.ts';
import { displacedKey, intendedKey } from '../../tree/hidden.ts';
import type { Node } from '../../tree/node.ts';

/** What an unknown property probably is: a slip, a member of another release, or one level off. */
export function undeclaredData(owner: Node, key: string, format: Format): UndeclaredData {
  if (!owner.parent) return { kind: 'undeclared', name: key };
  const { definition, tree } = owner;
  const facts = { kind: 'undeclared', name: key, object: owner.name } as const;
  const spelt = (jsonName: string) => (format === 'xml' && definition.byJsonName.get(jsonName)?.name) || jsonName;
  const intended = intendedKey(owner, key);
  const meant = intended === undefined ? undefined : spelt(intended);

  const knowing = RELEASES.filter((release) => {
    const known = release.definition(definition.key);
    return known?.byJsonName.has(key) || (format === 'xml' && known?.children.has(key));
  });
  const [first, last] = [knowing[0], knowing.at(-1)];
  if (first && last && !knowing.includes(tree.release)) {
    return tree.release.isAtLeast(first.version)
      ? { ...facts, until: last.version, meant }
      : { ...facts, since: first.version };
  }
  if (intended !== undefined) {
    const isSameLetters = intended.replaceAll('-', '') === key.toLowerCase().replaceAll(/[-_ ]/g, '');
    return { ...facts, meant, isSlip: format !== 'xml' && isSameLetters && intended === displacedKey(owner, key) };
  }
  if (owner.parent.parent && owner.parent.definition.byJsonName.has(key))
    return { ...facts, belongsIn: owner.parent.name };
  return {
    ...facts,
    allowed: [...definition.byJsonName.keys()].map(spelt),
    takesProps: definition.children.has('prop'),
  };
}
