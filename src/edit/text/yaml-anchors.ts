import { isEqual } from '../../text/is-equal.ts';
import { isObject, type JsonValue } from '../../text/json.ts';
import type { PatchedValue } from '../patched-value.ts';
import { membersOf } from '../values.ts';
import type { YamlNode } from './yaml-layout.ts';

/** What each anchor stands for so far in the edited text. An alias that would now say something else is written out. */
export class Anchors {
  readonly #values = new Map<string | undefined, JsonValue>();

  declare({ anchor, kind }: YamlNode, patched: PatchedValue): void {
    if (anchor !== undefined && kind !== 'alias') this.#values.set(anchor, patched.value);
  }

  stillMeans(alias: YamlNode, patched: PatchedValue): boolean {
    return isEqual(this.#values.get(alias.anchor), patched.value);
  }

  /** What the `<<` of a mapping bring in. Undefined where they cannot stay, as when they bring what it must not have. */
  inherited({ entries }: YamlNode, mapping: PatchedValue): Map<string, JsonValue> | undefined {
    const inherited = new Map<string, JsonValue>();
    for (const { value } of entries.filter(({ isMerge }) => isMerge)) {
      for (const source of value.kind === 'alias' ? [value] : value.entries.map((entry) => entry.value)) {
        const merged = source.kind === 'alias' ? this.#values.get(source.anchor) : undefined;
        if (!isObject(merged)) return undefined;
        for (const [key, member] of membersOf(merged)) if (!inherited.has(key)) inherited.set(key, member);
      }
    }
    return [...inherited.keys()].every((key) => mapping.members?.has(key)) ? inherited : undefined;
  }
}
