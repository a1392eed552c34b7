import type { Release } from '../model/release.ts';
import { asString, type JsonObject, type JsonValue, objectsIn } from '../text/json.ts';
import { isKeptAlways } from './items.ts';
import { reachableFrom } from './references.ts';

/** Relations that are true of the profile as a document, and so not of its catalog. */
const OWN_RELATIONS = new Set<unknown>([
  'canonical',
  'alternate',
  'latest-version',
  'predecessor-version',
  'successor-version',
  'source-profile',
]);
const DIRECTORY_KEYS = ['roles', 'locations', 'parties'];

interface Provenance {
  readonly href: string;
  readonly release: Release;
  readonly now: string | undefined;
}

/** The metadata of a resolved catalog, from that of its profile and of the documents that the profile imports. */
export function resolvedMetadata(own: JsonObject, imported: readonly JsonObject[], from: Provenance): JsonObject {
  const metadata: JsonObject = {
    title: own.title,
    'last-modified': from.now ?? latestModification([own, ...imported]),
    version: own.version,
    'oscal-version': from.release.version,
    props: [
      ...objectsIn(own.props).filter(({ name }) => name !== 'resolution-tool'),
      { name: 'resolution-tool', value: 'oscal-validate' },
    ],
    links: [
      ...objectsIn(own.links).filter(({ rel }) => !OWN_RELATIONS.has(rel)),
      { href: from.href, rel: 'source-profile' },
    ],
    'responsible-parties': own['responsible-parties'],
    remarks: own.remarks,
  };
  return { ...metadata, ...directory(own, imported) };
}

function latestModification(all: readonly JsonObject[]): string | undefined {
  // Without its zone, a time would be read as the machine's local time.
  const zoned = all
    .flatMap((each) => asString(each['last-modified']) ?? [])
    .filter((time) => /(Z|[+-]\d\d:\d\d)$/.test(time));
  const [latest] = zoned
    .filter((time) => !Number.isNaN(Date.parse(time)))
    .sort((a, b) => Date.parse(b) - Date.parse(a));
  return latest ?? '1970-01-01T00:00:00Z';
}

/** The profile's roles, locations and parties, the imported ones that say `keep`, and those that any of these name. */
function directory(own: JsonObject, imported: readonly JsonObject[]): JsonObject {
  const entriesOf = (metadata: JsonObject): JsonObject[] => DIRECTORY_KEYS.flatMap((key) => objectsIn(metadata[key]));
  const idOf = (entry: JsonObject): unknown => entry.uuid ?? entry.id;
  const others = imported.flatMap(entriesOf);
  const byId = new Map<unknown, JsonObject>();
  for (const entry of [...entriesOf(own), ...others.filter(isKeptAlways), ...others]) {
    if (!byId.has(idOf(entry))) byId.set(idOf(entry), entry);
  }

  const kept = [...entriesOf(own), ...others.filter((entry) => isKeptAlways(entry) && byId.get(idOf(entry)) === entry)];
  const roots = [...objectsIn(own['responsible-parties']), ...kept];
  const named = reachableFrom(roots, findDirectoryReferences, (id) => objectsIn(byId.get(id)));
  const wanted = new Set([...kept, ...named]);
  const listed = (key: string): JsonObject[] => [own, ...imported].flatMap((metadata) => objectsIn(metadata[key]));
  return Object.fromEntries(DIRECTORY_KEYS.map((key) => [key, listed(key).filter((entry) => wanted.delete(entry))]));
}

function findDirectoryReferences(value: JsonValue | undefined, found: (id: string) => void): void {
  for (const entry of objectsIn(value)) {
    const ids = ['role-id', 'party-uuids', 'location-uuids', 'member-of-organizations'].flatMap((key) => entry[key]);
    for (const id of ids) if (typeof id === 'string') found(id);
  }
}
