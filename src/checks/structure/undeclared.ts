import type { Format } from '../../document/source-document.ts';
import { RELEASES } from '../../model/release.ts';
import { quote, quotedList, withArticle } from '../../text/quote.ts';
import { displacedKey, intendedKey } from '../../tree/hidden.ts';
import type { Node } from '../../tree/node.ts';
import { type Explanation, offering } from '../../findings/pending.ts';

/** Says what an unknown property probably is: a slip, a visitor from another release, or one level off. */
export function describeUndeclared(owner: Node, key: string, format: Format): Explanation {
  if (!owner.parent)
    return {
      message: `${quote(key)} may not stand beside the document's root`,
      help: 'move it inside the root, or remove it',
    };
  const { definition, tree } = owner;
  const message = `${quote(key)} is not ${format === 'xml' ? 'an element or attribute' : 'a property'} of ${withArticle(owner.name)}`;
  const spelt = (jsonName: string) => (format === 'xml' && definition.byJsonName.get(jsonName)?.name) || jsonName;
  const knowing = RELEASES.filter((release) => {
    const known = release.definition(definition.key);
    return known?.byJsonName.has(key) || (format === 'xml' && known?.children.has(key));
  });
  const [first, last] = [knowing[0], knowing.at(-1)];
  if (first && last && !knowing.includes(tree.release)) {
    const isLater = !tree.release.isAtLeast(first.version);
    const history = isLater ? `arrived in OSCAL ${first.version}` : `was last in OSCAL ${last.version}`;
    const renamed = isLater ? undefined : intendedKey(owner, key);
    const step = isLater
      ? 'declare that release or a later one'
      : renamed
        ? `write ${quote(spelt(renamed))}`
        : 'remove it';
    return { message: `${message} in OSCAL ${tree.release.version}`, help: `it ${history}: ${step}` };
  }
  const intended = intendedKey(owner, key);
  if (intended !== undefined) {
    const isSlip =
      format !== 'xml' &&
      intended === displacedKey(owner, key) &&
      intended.replaceAll('-', '') === key.toLowerCase().replaceAll(/[-_ ]/g, '');
    const rename = { op: 'move', from: owner.pointerTo(key), path: owner.pointerTo(intended) } as const;
    return {
      message,
      ...offering(spelt(intended), ''),
      fix: isSlip ? { description: `rename it ${quote(intended)}`, patch: [rename] } : undefined,
    };
  }
  const home = owner.parent.definition.byJsonName.has(key) && owner.parent.parent ? owner.parent : undefined;
  if (home) return { message, help: `it belongs one level up, in the ${home.name}` };
  const allowed = `${withArticle(owner.name)} takes ${quotedList([...definition.byJsonName.keys()].map(spelt), 'and', 14)}`;
  return {
    message,
    help: definition.children.has('prop')
      ? `remove it, or keep it as a prop with an \`ns\` of your own; ${allowed}`
      : `remove it; ${allowed}`,
  };
}
