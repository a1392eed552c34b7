import { asString, type JsonObject, objectsIn } from '../text/json.ts';
import { alterControls } from './alter.ts';
import { mergedResources } from './back-matter.ts';
import { findClashes } from './clashes.ts';
import { withoutFollowOns } from './follow-on.ts';
import { includeControls } from './include.ts';
import { holdersIn, idsOf, type Located, objectsOf, setItems } from './items.ts';
import { looseParams } from './loose-params.ts';
import { TooManyRepeats } from './repeats.ts';
import type { Resolution, ResolutionFault } from './resolution.ts';
import { setParameters } from './set-parameters.ts';
import { structure } from './structure.ts';

/**
 * Resolves the content of a `profile` key. `catalogs[i]` is the content of the catalog, itself resolved if need be,
 * that `objectsIn(profile.imports)[i]` names. The result has no UUID or metadata and is not pruned: see `publishCatalog`.
 */
export function resolveProfile(profile: JsonObject, catalogs: readonly JsonObject[]): Resolution {
  try {
    return resolveWithinLimit(profile, catalogs);
  } catch (error) {
    if (!(error instanceof TooManyRepeats)) throw error;
    return { catalog: {}, faults: [], clashes: [], excludedIds: new Set(), isTooLarge: true };
  }
}

function resolveWithinLimit(profile: JsonObject, catalogs: readonly JsonObject[]): Resolution {
  const root = { value: profile, pointer: '/profile' };
  const faults: ResolutionFault[] = [];
  const inclusion = includeControls(root, catalogs, faults);
  const catalog = structure(root, inclusion, faults);
  const clashes = findClashes(catalog, inclusion, objectsIn(profile.merge)[0]?.custom !== undefined);
  setItems(catalog, 'params', looseParams(catalog, profile.modify, inclusion));
  for (const directives of objectsOf(root, 'modify')) modify(catalog, directives, faults);

  const resources = mergedResources([...inclusion.sources.keys(), profile]);
  if (resources.length > 0) catalog['back-matter'] = { resources };
  return { catalog, faults: withoutFollowOns(faults, inclusion), clashes, excludedIds: inclusion.excludedIds };
}

function modify(catalog: JsonObject, directives: Located, faults: ResolutionFault[]): void {
  const pending = setParameters(catalog, objectsOf(directives, 'set-parameters'));
  alterControls(catalog, objectsOf(directives, 'alters'), faults);

  let paramIds: string[] | undefined;
  const candidates = (): string[] =>
    (paramIds ??= idsOf(holdersIn(catalog).flatMap(({ params }) => objectsIn(params))));
  // An alter may have added the parameter meanwhile.
  for (const { value: setting, pointer } of setParameters(catalog, pending)) {
    const value = asString(setting['param-id']);
    if (value !== undefined) faults.push({ kind: 'unknown-param', pointer: `${pointer}/param-id`, value, candidates });
  }
}
