import { EVENT_ID } from 'js-yaml';
import type { Span } from '../source-document.ts';
import { clearPlaces, type PointerNode } from '../pointer-tree.ts';
import type { Events } from './events.ts';

/** What an alias or a merge brings in is found where its anchor wrote it. */
export function searchYaml(events: Events, rootNode: number, root: PointerNode): void {
  function visit(target: PointerNode, written: number, key: Span | undefined, ifEmpty: Span): void {
    const node = events.resolve(written);
    const type = events.list[node]?.type;
    const value = events.spanOf(type === EVENT_ID.SCALAR ? node : written) ?? ifEmpty;
    clearPlaces(target);
    target.place = key ? { value, key } : { value };
    if (target.steps.size === 0) return;
    if (type === EVENT_ID.MAPPING) visitPairs(target, node, value);
    else if (type === EVENT_ID.SEQUENCE) visitItems(target, node, value);
  }

  function visitItems(target: PointerNode, sequence: number, opening: Span): void {
    let dash = { start: 0, end: 0 };
    for (let item = sequence + 1, index = 0; !events.closes(item); item = events.after(item), index++) {
      const event = events.list[item];
      const isEmpty = event?.type === EVENT_ID.SCALAR && event.valueStart < 0;
      if (isEmpty) dash = events.dashOf(item, dash.end);
      const step = target.steps.get(String(index));
      if (step) visit(step, item, undefined, isEmpty ? dash : opening);
    }
  }

  /** Later visits replace earlier ones, so merges go first, from the weakest. */
  function visitPairs(target: PointerNode, mapping: number, opening: Span): void {
    const own: [PointerNode, number][] = [];
    const merged: number[] = [];
    for (let key = mapping + 1; !events.closes(key); key = events.after(key + 1)) {
      const name = events.keyAt(key);
      const step = target.steps.get(name ?? '');
      if (events.isMergeKey(key, name)) collectMerged(events.resolve(key + 1), merged);
      else if (step) own.push([step, key]);
    }
    for (const source of merged.reverse()) visitPairs(target, source, opening);
    for (const [step, key] of own) {
      const span = events.spanOf(key) ?? opening;
      visit(step, key + 1, span, span);
    }
  }

  function collectMerged(node: number, merged: number[]): void {
    if (events.list[node]?.type === EVENT_ID.MAPPING) return void merged.push(node);
    for (let item = node + 1; !events.closes(item); item = events.after(item)) merged.push(events.resolve(item));
  }

  visit(root, rootNode, undefined, { start: 0, end: 1 });
}
