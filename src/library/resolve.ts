import type { Format } from '../document/source-document.ts';
import { convertValue } from '../document/write.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import type { Report } from '../findings/finding.ts';
import { summarize } from '../findings/report.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import type { ImportGraph } from '../imports/import-graph.ts';
import { releaseFor } from '../model/release.ts';
import { asString } from '../text/json.ts';
import { valueAt } from '../text/pointer.ts';
import { hidesIdentifiers } from '../tree/hidden.ts';
import type { Validator } from '../validator/validator.ts';
import type { LostValue } from './convert.ts';
import { validatorFor } from './options.ts';
import { catalogDocument, type Destination } from './resolve-catalog.ts';
import type { ValidateOptions } from './validate.ts';

export interface ResolveOptions extends ValidateOptions, Destination {
  /** By default, the profile's format. */
  readonly to?: Format;
}

/** `report` has the findings of the profile, and of each imported profile that could not be carried out. */
export type ResolveResult = { readonly report: Report } & (
  | {
      /** `incomplete`: a selection or change named nothing, or controls clash, so the catalog is not what was meant. */
      readonly status: 'resolved' | 'incomplete';
      readonly text: string;
      /** How many errors the catalog has, from its sources or from the profile's changes. */
      readonly catalogErrors: number;
    }
  /** `blocked`: an import is missing, guessed or unusable, or the profile is too damaged to follow. */
  | { readonly status: 'unreadable' | 'not-a-profile' | 'blocked' }
  | { readonly status: 'lossy'; readonly format: Format; readonly losses: readonly LostValue[] }
);

/** Resolves a profile to a catalog. It does no I/O of its own: imports come through `options.host`. */
export function resolve(content: string | Uint8Array, options: ResolveOptions = {}): ResolveResult {
  const validator = validatorFor(options);
  return resolveValidated(validator, validator.validateContent(content, options.path ?? 'document'), options);
}

export function resolveValidated(
  validator: Validator,
  result: DocumentResult,
  options: Destination & Pick<ResolveOptions, 'to'>,
): ResolveResult {
  const { graph } = validator;
  const { loaded: profile } = result;
  const stopped = (status: 'unreadable' | 'not-a-profile' | 'blocked') => ({
    status,
    report: validator.report([result]),
  });
  if (!profile) return stopped('unreadable');
  if (profile.source.model !== 'profile') return stopped('not-a-profile');
  if (!isResolvable(profile, graph)) return stopped('blocked');

  const faulty = graph.importedBy(profile).filter((each) => namesWhatIsAbsent(each, graph));
  const others = faulty.map((document) => validator.validate(document.path, () => ({ status: 'loaded', document })));
  const report = validator.report([result, ...others]);

  const catalog = catalogDocument(profile, graph, options);
  const release = releaseFor('catalog', asString(valueAt(catalog, '/catalog/metadata/oscal-version')));
  const format = options.to ?? profile.source.format;
  const converted = convertValue(catalog, release, format);
  if ('losses' in converted) return { status: 'lossy', format, losses: converted.losses, report };
  const { findings } = validator.validateContent(JSON.stringify(catalog), options.out ?? profile.path);
  // A clash in an imported profile counts only if it lasts into this one.
  const hasClashes = graph.resolve(profile).resolution.clashes.length > 0;
  return {
    status: faulty.length > 0 || hasClashes || namesWhatIsAbsent(profile, graph) ? 'incomplete' : 'resolved',
    text: converted.text,
    catalogErrors: summarize(findings).ERROR,
    report,
  };
}

function isResolvable(profile: LoadedDocument, graph: ImportGraph): boolean {
  const isDamaged = profile.tree.faults.some((fault) => fault.kind === 'second-option' || hidesIdentifiers(fault));
  const hasGaps = graph.importsOf(profile).some((each) => graph.branch(each).gaps.length > 0);
  return !isDamaged && !hasGaps && graph.catalogOf(profile) !== undefined;
}

/** A pattern may fairly match nothing, as when one profile serves several editions of a catalog. */
function namesWhatIsAbsent(document: LoadedDocument, graph: ImportGraph): boolean {
  if (document.source.model !== 'profile') return false;
  return graph.resolve(document).resolution.faults.some(({ kind }) => kind !== 'empty-pattern');
}
