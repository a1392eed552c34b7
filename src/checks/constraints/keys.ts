import { percentDecoded } from '../../imports/paths.ts';
import { compile } from '../../metapath/compile.ts';
import { atomize, textOf } from '../../metapath/items.ts';
import { parseMetapath } from '../../metapath/parse.ts';
import { compileWholePattern } from '../../metapath/pattern.ts';
import type { Scope } from '../../metapath/scope.ts';
import { MetapathError } from '../../metapath/syntax.ts';
import { comparableId } from '../../model/datatypes.ts';
import type { KeyField, KeyRule } from '../../model/rule.ts';
import { Node } from '../../tree/node.ts';

/** The part of a value that is its key. */
export function compileExtraction({ pattern }: KeyField): (text: string) => string {
  if (pattern === undefined) return comparableId;
  const whole = compileWholePattern(pattern, 's');
  return (text) => {
    const match = whole.exec(text);
    if (!match) throw new MetapathError(`a key does not match the pattern \`${pattern}\``);
    return comparableId(text.startsWith('#') ? percentDecoded(match[1] ?? text) : (match[1] ?? text));
  };
}

type KeyOf = (node: Node, scope: Scope) => string | undefined;

/** Undefined where every part of the key is absent. */
export function compileKey(fields: readonly KeyField[]): KeyOf {
  const parts = fields.map((field): KeyOf => {
    const [expression, extract] = [parseMetapath(field.target), compileExtraction(field)];
    const evaluate = compile(expression);
    return (node, scope) => {
      const text =
        expression.type === 'flag'
          ? node.flagText(expression.name)
          : atomize(evaluate(node, scope)).map(textOf).join(' ') || undefined;
      return text === undefined ? undefined : extract(text);
    };
  });
  if (parts.length === 1 && parts[0]) return parts[0];
  return (node, scope) => {
    const texts = parts.map((part) => part(node, scope));
    return texts.some((text) => text !== undefined) ? JSON.stringify(texts) : undefined;
  };
}

/** The flag or field that holds a key of one part; else the keyed object. */
export function compileKeyHolders({ keys }: KeyRule): (node: Node, scope: Scope) => readonly Node[] {
  const evaluate = keys.length === 1 && keys[0] ? compile(parseMetapath(keys[0].target)) : undefined;
  return (node, scope) => {
    const items = evaluate?.(node, scope);
    return items?.every((item) => item instanceof Node) ? items : [node];
  };
}
