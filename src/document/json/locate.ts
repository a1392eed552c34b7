import { isObject, type JsonObject, type JsonValue } from '../../text/json.ts';
import type { PointerNode } from '../pointer-tree.ts';
import type { Span } from '../source-document.ts';
import { countKeys, type KeyEnds } from './keys.ts';
import { Scanner } from './scanner.ts';

/** Passes over a value by counting its keys, which is far quicker than reading its text. */
export function searchJson(
  text: string,
  document: JsonValue,
  ends: KeyEnds,
  hasDuplicates: boolean,
  root: PointerNode,
): void {
  const scanner = new Scanner(text);
  /** The number of keys that lie before the place reached. */
  let passed = 0;

  /** Starts with the scanner just before the value. */
  function visit(target: PointerNode, value: JsonValue, key: Span | undefined): void {
    scanner.next();
    const isContainer = typeof value === 'object' && value !== null;
    const span = isContainer ? { start: scanner.offset, end: ++scanner.offset } : scanner.scalar();
    target.place = key ? { value: span, key } : { value: span };
    if (!isContainer || target.steps.size === 0) pass(value);
    else if (Array.isArray(value)) visitItems(target, value);
    else visitMembers(target, value);
  }

  function pass(value: JsonValue): void {
    if (typeof value === 'object' && value !== null) passed += countKeys(value);
  }

  /** The names come from the text, since an object puts keys that look like numbers first. */
  function visitMembers(target: PointerNode, object: JsonObject): void {
    for (let left = Object.keys(object).length; left > 0; left--) {
      const key = scanner.stringEndingAt(ends[passed++] ?? 0);
      const name = scanner.keyAt(key);
      const step = target.steps.get(name);
      if (step) visit(step, object[name] ?? null, key);
      else pass(object[name] ?? null);
    }
  }

  /**
   * An object opens just before its first key, unless a duplicate has replaced that key. Any other item is reached by
   * reading on from the last one found.
   */
  function visitItems(target: PointerNode, items: readonly JsonValue[]): void {
    let reached = 0;
    let offset = scanner.offset;
    for (let index = 0; index < items.length; index++) {
      const item = items[index] ?? null;
      const step = target.steps.get(String(index));
      if (!step) {
        pass(item);
        continue;
      }
      if (!hasDuplicates && isObject(item) && Object.keys(item).length > 0) {
        scanner.offset = text.lastIndexOf('{', scanner.stringEndingAt(ends[passed] ?? 0).start);
      } else {
        for (scanner.offset = offset; reached < index; reached++) scanner.skipValue();
      }
      reached = index;
      offset = scanner.offset;
      visit(step, item, undefined);
    }
  }

  visit(root, document, undefined);
}
