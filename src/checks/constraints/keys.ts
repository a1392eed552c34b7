import { percentDecoded } from '../../imports/paths.ts';
import { textOf } from '../../metapath/atoms.ts';
import { flagTexts } from '../../metapath/axes.ts';
import type { Compiler } from '../../metapath/compile.ts';
import { asNode, atomize, type Sequence } from '../../metapath/items.ts';
import { parseMetapath } from '../../metapath/parse.ts';
import type { Scope } from '../../metapath/scope.ts';
import { MetapathError } from '../../metapath/syntax.ts';
import { comparableId } from '../../model/datatypes.ts';
import type { KeyField, KeyRule } from '../../model/rule.ts';
import { indexByFlag, indexByKey, type KeyIndex } from '../../symbols/key-index.ts';
import { Node } from '../../tree/node.ts';

/** The part of a value that is its key. */
export function compileExtraction({ pattern }: KeyField, compiler: Compiler): (text: string) => string {
  if (pattern === undefined) return comparableId;
  const whole = compiler.wholeMatch(pattern, 's');
  return (text) => {
    // NIST's only pattern takes the `#` off a fragment.
    if (pattern === '#(.*)' && text[0] === '#') return comparableId(percentDecoded(text.slice(1)));
    const match = whole(text);
    if (!match) throw new MetapathError(`a key does not match the pattern \`${pattern}\``);
    return comparableId(text.startsWith('#') ? percentDecoded(match[1] ?? text) : (match[1] ?? text));
  };
}

type KeysOf = (targets: Sequence, scope: Scope) => (string | undefined)[];

/** The key of each target; undefined where every part of it is absent. */
export function compileKeys(fields: readonly KeyField[], compiler: Compiler): KeysOf {
  const parts = fields.map((field): KeysOf => {
    const [expression, extract] = [parseMetapath(field.target), compileExtraction(field, compiler)];
    const evaluate = compiler.value(expression);
    return (targets, scope) => {
      const texts =
        expression.type === 'flag'
          ? flagTexts(targets, expression.name)
          : targets.map(
              (target) =>
                atomize(evaluate(asNode(target), scope))
                  .map(textOf)
                  .join(' ') || undefined,
            );
      for (let at = 0; at < texts.length; at++) {
        const text = texts[at];
        if (text !== undefined) texts[at] = extract(text);
      }
      return texts;
    };
  });
  if (parts.length === 1 && parts[0]) return parts[0];
  return (targets, scope) => {
    const columns = parts.map((part) => part(targets, scope));
    const rows = targets.map((_, at) => columns.map((column) => column[at]));
    return rows.map((texts) => (texts.some((text) => text !== undefined) ? JSON.stringify(texts) : undefined));
  };
}

/** The flag that is the whole of a rule's key, if one is. */
export function keyFlagOf({ keys }: KeyRule): string | undefined {
  return keys.length === 1 ? /^@([\w-]+)$/.exec(keys[0]?.target ?? '')?.[1] : undefined;
}

export function compileIndexing(rule: KeyRule, compiler: Compiler): (targets: Sequence, scope: Scope) => KeyIndex {
  const flag = rule.keys[0]?.pattern === undefined ? keyFlagOf(rule) : undefined;
  if (flag !== undefined) return (targets) => indexByFlag(targets, flag);
  const keysOf = compileKeys(rule.keys, compiler);
  return (targets, scope) => indexByKey(targets, keysOf(targets, scope));
}

/** The flag or field that holds a key of one part; else the keyed object. */
export function compileKeyHolders(
  { keys }: KeyRule,
  compiler: Compiler,
): (node: Node, scope: Scope) => readonly Node[] {
  const evaluate = keys.length === 1 && keys[0] ? compiler.value(parseMetapath(keys[0].target)) : undefined;
  return (node, scope) => {
    const items = evaluate?.(node, scope);
    return items?.every((item) => item instanceof Node) ? items : [node];
  };
}
