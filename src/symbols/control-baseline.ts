import { OSCAL_NAMESPACE } from '../model/definition.ts';
import { listIn } from '../text/collections.ts';
import { asString, type JsonObject, objectsIn } from '../text/json.ts';
import { IdSuggester } from '../text/suggest.ts';
import type { ControlItemKind } from './kinds.ts';

export interface BaselinePart {
  readonly name: string;
  readonly controlId: string | undefined;
  /** `unknown` under a name from another namespace, whose meaning we cannot tell. */
  readonly role: 'statement' | 'objective' | 'other' | 'unknown';
}

const baselines = new WeakMap<JsonObject, ControlBaseline>();

/** The identifiers of a resolved catalog. */
export class ControlBaseline {
  readonly controls = new Set<string>();
  /** Each with the control that holds it. */
  readonly params = new Map<string, string | undefined>();
  readonly parts = new Map<string, BaselinePart>();
  #owned: Map<string, string[]> | undefined;
  readonly #suggesters = new Map<ControlItemKind, IdSuggester>();

  static of(catalog: JsonObject): ControlBaseline {
    const baseline = baselines.get(catalog) ?? new ControlBaseline(catalog);
    baselines.set(catalog, baseline);
    return baseline;
  }

  private constructor(catalog: JsonObject) {
    this.#addContent(catalog, undefined);
  }

  has(target: ControlItemKind, id: string): boolean {
    return (target === 'control' ? this.controls : target === 'parameter' ? this.params : this.parts).has(id);
  }

  /** All the ids of one kind, in the catalog's order. */
  idsOf(target: ControlItemKind): Iterable<string> {
    if (target === 'control') return this.controls;
    if (target === 'parameter') return this.params.keys();
    return [...this.parts].filter(([, { role }]) => role === target).map(([id]) => id);
  }

  /** For a control's id where a part's belongs, its top part of that kind; else a near miss. */
  suggest(target: ControlItemKind, id: string): string | undefined {
    const ownPart = target === 'parameter' ? undefined : this.ownedBy(id, target)[0];
    if (ownPart !== undefined) return ownPart;
    const suggester = this.#suggesters.get(target) ?? new IdSuggester(this.idsOf(target));
    this.#suggesters.set(target, suggester);
    return suggester.suggest(id);
  }

  /** A control's own parameters, or its parts of one role. */
  ownedBy(controlId: string, target: ControlItemKind): readonly string[] {
    if (!this.#owned) {
      const owned = (this.#owned = new Map());
      for (const [id, owner] of this.params) listIn(owned, `parameter ${owner}`).push(id);
      for (const [id, part] of this.parts) listIn(owned, `${part.role} ${part.controlId}`).push(id);
    }
    return this.#owned.get(`${target} ${controlId}`) ?? [];
  }

  #addContent(holder: JsonObject, controlId: string | undefined): void {
    for (const { id } of objectsIn(holder.params)) if (typeof id === 'string') this.params.set(id, controlId);
    this.#addParts(holder, controlId, 'other');
    for (const group of objectsIn(holder.groups)) this.#addContent(group, undefined);
    for (const control of objectsIn(holder.controls)) {
      const id = asString(control.id);
      if (id !== undefined) this.controls.add(id);
      this.#addContent(control, id);
    }
  }

  #addParts({ parts }: JsonObject, controlId: string | undefined, inherited: BaselinePart['role']): void {
    if (parts === undefined) return;
    for (const part of objectsIn(parts)) {
      const name = asString(part.name) ?? '';
      const isForeign = (part.ns ?? OSCAL_NAMESPACE) !== OSCAL_NAMESPACE;
      const role = isForeign
        ? 'unknown'
        : name === 'statement'
          ? name
          : name.endsWith('objective')
            ? 'objective'
            : inherited;
      if (typeof part.id === 'string') this.parts.set(part.id, { name, controlId, role });
      this.#addParts(part, controlId, role);
    }
  }
}
