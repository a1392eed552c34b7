import type { LoadedDocument } from '../imports/document-store.ts';

/** The names by which profiles remove props and parts, in any namespace or only in `ns`. */
export function namesRemovedBy(documents: readonly LoadedDocument[], ns?: string): Set<string> {
  const removals = documents.flatMap(({ tree }) => tree.objectsByName.get('remove') ?? []);
  const inNamespace = removals.filter((remove) => ns === undefined || remove.flagText('by-ns') === ns);
  return new Set(inNamespace.flatMap((remove) => remove.flagText('by-name') ?? []));
}
