// One version of a catalog or profile, as it is compared.
import type { ControlEntry, GroupEntry, Outline } from '../../profile/outline.ts';
import { pruned } from '../../profile/prune.ts';
import { isObject, type JsonObject } from '../../text/json.ts';
import { findInSources, type ResolvedControls, rootOf } from '../baseline.ts';
import { catalogOutline } from '../catalog.ts';
import type { DocumentPointer } from '../place.ts';

export class CatalogVersion {
  readonly resolved: ResolvedControls;
  readonly outline: Outline;
  /** For a profile, what `resolve` would write, with the profile's own UUID and metadata. */
  readonly root: JsonObject;
  readonly #isProfile: boolean;
  readonly #indexes = new Map<unknown[], Map<unknown, number>>();

  constructor(resolved: ResolvedControls) {
    const { document, catalog } = resolved;
    const own = rootOf(document);
    this.resolved = resolved;
    this.outline = catalogOutline(catalog);
    this.#isProfile = document.source.model === 'profile';
    this.root = this.#isProfile ? pruned({ ...catalog, uuid: own.uuid, metadata: own.metadata }, own) : catalog;
  }

  /** Where a control or group is written, or with no entry the root; `inner` leads on from there. */
  placeOf(entry: ControlEntry | GroupEntry | undefined, inner = ''): DocumentPointer {
    const { document } = this.resolved;
    if (!this.#isProfile) return { document, pointer: this.#pointerTo(entry, this.root) + inner };
    // Resolution adds and removes inside a control, so only the control itself is sure to be in its catalog.
    const source = entry && 'id' in entry ? findInSources(this.resolved, entry.id ?? '') : undefined;
    if (source) return { document: source.document, pointer: this.#pointerTo(source.control, rootOf(source.document)) };
    return { document, pointer: `/profile${!entry && inner.startsWith('/metadata') ? inner : ''}` };
  }

  #pointerTo(entry: ControlEntry | GroupEntry | undefined, catalog: JsonObject): string {
    if (!entry) return '/catalog';
    const [holder, key] = 'id' in entry ? [entry.parent ?? entry.group, 'controls'] : [entry.parent, 'groups'];
    const list = (holder?.value ?? catalog)[key];
    const pointer = `${this.#pointerTo(holder, catalog)}/${key}`;
    if (isObject(list) || !Array.isArray(list)) return pointer;
    const indexes = this.#indexes.get(list) ?? new Map(list.map((item, at) => [item, at]));
    this.#indexes.set(list, indexes);
    return `${pointer}/${indexes.get(entry.value)}`;
  }
}
