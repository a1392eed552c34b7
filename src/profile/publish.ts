import { v4, v5 } from 'uuid';
import type { SourceDocument } from '../document/source-document.ts';
import type { Definition } from '../model/definition.ts';
import type { Release } from '../model/release.ts';
import { isObject, type JsonObject, type JsonValue, objectsIn } from '../text/json.ts';
import { withDependencyLinks } from './depends-on.ts';
import { resolvedMetadata } from './metadata.ts';
import { pruned } from './prune.ts';

/** The namespace of the name-based UUIDs of resolved catalogs. */
const UUID_NAMESPACE = '7c0d3f5e-52b1-4a86-9c47-1e6b8a2d94f3';

type Source = Pick<SourceDocument, 'value' | 'model' | 'release'>;

export interface Publication {
  /** What `resolveProfile` made of the profile. */
  readonly catalog: JsonObject;
  readonly profile: Source;
  /** How the catalog links to its profile: a URI reference, such as its encoded file name. */
  readonly href: string;
  /** Every catalog and profile that it imports, at any depth. */
  readonly imported: readonly Source[];
  /** The time of resolution. By default, the latest `last-modified` of the documents. */
  readonly now?: string | undefined;
}

/** The whole document of a resolved profile. The same inputs always give the same document. */
export function publishCatalog({ catalog, profile, href, imported, now }: Publication): JsonObject {
  const release = imported.reduce(
    (newest, source) => (newest.isAtLeast(source.release.version) ? newest : source.release),
    profile.release,
  );
  const metadata = resolvedMetadata(metadataOf(profile), imported.map(metadataOf), { href, release, now });
  const sources = [profile, ...imported];
  const outgrowsDependsOn = release.isAtLeast('1.0.1') && sources.some((source) => !source.release.isAtLeast('1.0.1'));
  const current = outgrowsDependsOn ? withDependencyLinks(catalog) : catalog;
  const content = inModelOrder(
    pruned({ ...current, metadata, groups: objectsIn(current.groups).map(unmixed) }, contentOf(profile)),
    release.root('catalog')?.definition,
  );
  const name = JSON.stringify([sources.map((source) => contentOf(source).uuid), content]);
  return { catalog: { uuid: uuidFor(name, release), ...content } };
}

function uuidFor(name: string, release: Release): string {
  const bytes = new TextEncoder().encode(name);
  if (release.isAtLeast('1.0.3')) return v5(bytes, UUID_NAMESPACE);
  // Earlier releases allow only version 4, so the hash stands in for its random bits.
  return v4({ random: v5(bytes, UUID_NAMESPACE, new Uint8Array(16)) });
}

function contentOf({ value, model }: Source): JsonObject {
  return objectsIn(value[model])[0] ?? {};
}

function metadataOf(source: Source): JsonObject {
  return objectsIn(contentOf(source).metadata)[0] ?? {};
}

/** A group holds groups or controls. Where merging gave it both, its controls get a subgroup of the same title. */
function unmixed(group: JsonObject): JsonObject {
  const groups = objectsIn(group.groups).map(unmixed);
  if (groups.length === 0) return group;
  const controls = objectsIn(group.controls);
  if (controls.length > 0) groups.unshift({ title: group.title, controls });
  return { ...group, groups, controls: undefined };
}

/** A copy with its keys in canonical order, and without empty arrays. What the model lacks stays, at the end. */
function inModelOrder(object: JsonObject, definition: Definition | undefined): JsonObject {
  const orderOf = (key: string): number => definition?.byJsonName.get(key)?.order ?? Number.MAX_SAFE_INTEGER;
  const entries = Object.entries(object)
    .filter(([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0))
    .sort(([left], [right]) => orderOf(left) - orderOf(right))
    .map(([key, value = null]): [string, JsonValue] => {
      const ordered = (item: JsonValue): JsonValue =>
        isObject(item) ? inModelOrder(item, definition?.byJsonName.get(key)?.definition) : item;
      return [key, Array.isArray(value) ? value.map(ordered) : ordered(value)];
    });
  return Object.fromEntries(entries);
}
