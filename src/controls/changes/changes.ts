import type { LoadedDocument } from '../../imports/document-store.ts';
import type { ImportGraph } from '../../imports/import-graph.ts';
import type { ModelName } from '../../model/release.ts';
import { objectsIn, scalarText } from '../../text/json.ts';
import { quote, withArticle } from '../../text/quote.ts';
import { controlsOf, isControlSource, rootOf } from '../baseline.ts';
import { titleOf } from '../catalog.ts';
import { MissingBaselineError, UnsuitableInputError } from '../errors.ts';
import { placesOf } from '../place.ts';
import { compareCatalogs } from './by-control.ts';
import { compareObjects, controlsWithEntries } from './by-object.ts';
import { CatalogVersion } from './catalog-version.ts';
import type { PendingChange } from './describe.ts';
import { impactOn } from './impact.ts';
import type { Change, Changes, ControlChanges, Version, WordRun } from './result.ts';
import { markWords } from './words.ts';

export interface ChangesOptions {
  /** A document that builds on the old controls. */
  readonly impact?: LoadedDocument;
  /** Keeps only what is about this control. */
  readonly control?: string;
  /** False leaves `old` and `new` out of the details, which saves a pass over both files. */
  readonly withPlaces?: boolean;
}

interface Comparison extends Pick<Changes, 'comparedBy' | 'controls' | 'setAside' | 'impact'> {
  readonly details: readonly PendingChange[];
  readonly hasWidespread: boolean;
  readonly knownControls: () => string[];
}

/** Throws an UnsuitableInputError for documents that cannot be compared, or a profile that cannot be resolved. */
export function changesBetween(
  before: LoadedDocument,
  after: LoadedDocument,
  graph: ImportGraph,
  options: ChangesOptions = {},
): Changes {
  const whole: Comparison =
    isControlSource(before) && isControlSource(after)
      ? byControl(before, after, graph, options.impact)
      : byObject(before, after, options.impact);
  const { comparedBy, controls, details, setAside, hasWidespread, impact } =
    options.control === undefined ? whole : narrowed(whole, options.control);
  return {
    old: versionOf(before),
    new: versionOf(after),
    comparedBy,
    hasChanges: hasWidespread || details.length > 0,
    controls,
    details: finished(details, options.withPlaces ?? true),
    setAside,
    ...(impact && { impact }),
  };
}

function narrowed(comparison: Comparison, name: string): Comparison {
  const { comparedBy, controls, details, impact, knownControls } = comparison;
  const known = knownControls();
  const id = known.includes(name) ? name : known.find((each) => each.toLowerCase() === name.toLowerCase());
  if (id === undefined)
    throw new UnsuitableInputError(
      `neither version has a ${comparedBy === 'control' ? 'control' : 'response to'} ${quote(name)}`,
    );
  const only = (ids: readonly string[]) => ids.filter((each) => each === id);
  const { added, removed, changed, moved, withdrawn } = controls;
  return {
    ...comparison,
    controls: {
      added: only(added),
      removed: only(removed),
      changed: only(changed),
      moved: only(moved),
      withdrawn: only(withdrawn),
    },
    details: details.filter(({ control }) => control === id),
    impact: impact?.filter(({ control }) => control === id),
    hasWidespread: false,
  };
}

function byControl(
  before: LoadedDocument,
  after: LoadedDocument,
  graph: ImportGraph,
  dependent: LoadedDocument | undefined,
) {
  const resolve = (document: LoadedDocument): CatalogVersion => {
    const controls = controlsOf(document, graph);
    if ('missing' in controls) throw new MissingBaselineError(document, controls.missing);
    return new CatalogVersion(controls);
  };
  const [old, current] = [resolve(before), resolve(after)];
  const comparison = compareCatalogs(old, current, rootMember(before, after, 'catalog'));
  const { details } = comparison;
  const wholeControls = (wanted: Change['kind']) =>
    controlsIn(details.filter(({ kind, subject }) => kind === wanted && subject === 'control'));
  const controls: ControlChanges = {
    added: wholeControls('added'),
    removed: wholeControls('removed'),
    changed: controlsIn(details.filter(({ kind, subject }) => kind === 'withdrawn' || subject !== 'control')),
    moved: wholeControls('moved'),
    withdrawn: wholeControls('withdrawn'),
  };
  const knownControls = () => [...current.outline.byId.keys(), ...old.outline.byId.keys()];
  const impact = dependent && { impact: impactOn(dependent, details, old, current) };
  return { comparedBy: 'control', controls, ...comparison, ...impact, knownControls } as const;
}

function byObject(before: LoadedDocument, after: LoadedDocument, dependent: LoadedDocument | undefined) {
  const { model } = after.source;
  if (before.source.model !== model) {
    const describe = ({ path, source }: LoadedDocument) => `${quote(path, 200)} is ${withArticle(source.model)}`;
    throw new UnsuitableInputError(`${describe(before)} and ${describe(after)}, so they cannot be compared`);
  }
  if (dependent)
    throw new UnsuitableInputError(`an impact follows from two catalogs or profiles, not from ${withArticle(model)}`);
  const comparison = compareObjects(before, after, rootMember(before, after, model));
  const [old, current] = [controlsWithEntries(before), controlsWithEntries(after)];
  const controls: ControlChanges = {
    added: [...current].filter((id) => !old.has(id)),
    removed: [...old].filter((id) => !current.has(id)),
    changed: controlsIn(comparison.details).filter((id) => old.has(id) && current.has(id)),
    moved: [],
    withdrawn: [],
  };
  const hasResponses = model === 'system-security-plan' || model === 'component-definition';
  return {
    comparedBy: hasResponses ? 'response' : 'object',
    controls,
    ...comparison,
    hasWidespread: false,
    knownControls: () => [...current, ...old],
  } as const;
}

/** The later of the two releases reads both, since releases mostly add. */
function rootMember({ source: { release } }: LoadedDocument, { source }: LoadedDocument, model: ModelName) {
  return (source.release.isAtLeast(release.version) ? source.release : release).root(model);
}

function controlsIn(changes: readonly PendingChange[]): string[] {
  return [...new Set(changes.map(({ control }) => control))].filter((control) => control !== undefined);
}

function versionOf(document: LoadedDocument): Version {
  const [metadata] = objectsIn(rootOf(document).metadata);
  return {
    path: document.path,
    model: document.source.model,
    title: titleOf(metadata),
    version: scalarText(metadata?.version) ?? '',
  };
}

function finished(changes: readonly PendingChange[], withPlaces: boolean): Change[] {
  const places = withPlaces ? placesOf(changes.flatMap((change) => [change.old?.(), change.new?.()])) : [];
  return changes.map(({ kind, control, family, parameter, statement, subject, before, after, withdrawnTo }, at) => {
    const [old, current] = [places[2 * at], places[2 * at + 1]];
    const change = {
      kind,
      control,
      family,
      parameter,
      statement: statement || undefined,
      subject,
      before,
      after,
      withdrawnTo,
      old,
      new: current,
    };
    // Marking words is slow, and the text report shows only some changes.
    return kind === 'reworded'
      ? Object.defineProperty(change, 'words', { get: wordsOfChange, enumerable: true })
      : change;
  });
}

function wordsOfChange(this: Change): WordRun[] {
  return markWords(this.before ?? '', this.after ?? '');
}
