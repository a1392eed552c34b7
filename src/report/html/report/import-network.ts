import type { DocumentReport, ImportReport } from '../../../findings/finding.ts';
import { localPaths, normalizePath } from '../../../imports/paths.ts';
import type { ModelName } from '../../../model/release.ts';

/** A document, or an import that led to none. */
export interface Box {
  readonly name: string;
  /** The first import that led here. */
  readonly via?: ImportReport;
  /** Where it is, or where it was looked for. No two boxes of one status share this. */
  readonly place: string;
  readonly status: ImportReport['status'];
  readonly model: ModelName | null | undefined;
  /** How many alike it stands for. */
  count: number;
  readonly importers: Set<Box>;
  readonly imports: Set<Box>;
}

export interface Link {
  readonly from: string;
  readonly to: ImportReport;
}

const MAX_BOXES = 36;
const MAX_ALIKE = 4;

/** Joins the documents' import trees, which repeat each other, into one graph and one list. */
export function importNetwork(documents: readonly DocumentReport[]): { boxes: Box[]; links: Link[] } {
  const boxes = new Map<string, Box>();
  const links = new Map<string, Link>();
  const boxFor = (
    name: string,
    status: Box['status'],
    model: Box['model'],
    identity = normalizePath(name),
    via?: ImportReport,
  ): Box => {
    const key = `${status} ${identity}`;
    const box = boxes.get(key) ?? {
      name,
      via,
      place: identity,
      status,
      model,
      count: 1,
      importers: new Set(),
      imports: new Set(),
    };
    boxes.set(key, box);
    return box;
  };
  const follow = (importer: Box, imports: readonly ImportReport[]): void => {
    for (const to of imports) {
      const { href, path, status, model } = to;
      const identity = path === undefined ? (localPaths(href, importer.name, {})[0] ?? href) : undefined;
      const key = JSON.stringify([importer.name, href]);
      // Seen from another document, the same circle closes at another import: the first view of it stands.
      if ((links.get(key)?.to.status ?? status) !== status) continue;
      links.set(key, { from: importer.name, to });
      const box = boxFor(path ?? href, status, model, identity, to);
      importer.imports.add(box);
      box.importers.add(importer);
      follow(box, to.imports);
    }
  };
  for (const { path, model, imports } of documents) {
    if (imports.length > 0) follow(boxFor(path, 'loaded', model), imports);
  }
  return { boxes: [...boxes.values()], links: [...links.values()] };
}

function remove(box: Box): void {
  for (const importer of box.importers) importer.imports.delete(box);
  for (const imported of box.imports) imported.importers.delete(box);
}

/** Lets one box stand for many of the same kind that have the same neighbours. */
function stackAlike(boxes: readonly Box[]): Box[] {
  const numbers = new Map(boxes.map((box, at) => [box, at]));
  const numbered = (neighbours: Set<Box>) => [...neighbours].map((box) => numbers.get(box) ?? 0).sort((a, b) => a - b);
  const kinds = new Map<string, Box[]>();
  for (const box of boxes) {
    const kind = JSON.stringify([box.status, box.model, numbered(box.importers), numbered(box.imports)]);
    if (!kinds.get(kind)?.push(box)) kinds.set(kind, [box]);
  }
  return [...kinds.values()].flatMap((alike) => {
    const [first, ...others] = alike;
    if (!first || alike.length <= MAX_ALIKE) return alike;
    first.count = alike.length;
    others.forEach(remove);
    return [first];
  });
}

/** Cuts the graph down, in place, to what a picture can hold. What is missing is kept first, with a way to it. */
export function cutToPicture(boxes: readonly Box[]): Box[] {
  const stacked = stackAlike(boxes);
  const kept = new Set<Box>();
  for (const box of stacked.toSorted((a, b) => Number(a.status === 'loaded') - Number(b.status === 'loaded'))) {
    const [imported] = box.imports;
    const trail = new Set<Box>();
    const keepWithImporters = (start: Box | undefined): void => {
      for (let step = start; step && !kept.has(step) && !trail.has(step) && trail.size < MAX_BOXES;) {
        trail.add(step);
        [step] = step.importers;
      }
    };
    keepWithImporters(box);
    // A document is drawn for the sake of its imports, so never without one.
    if (box.importers.size === 0) keepWithImporters(imported);
    if (kept.size + trail.size <= MAX_BOXES) for (const step of trail) kept.add(step);
  }
  stacked.filter((box) => !kept.has(box)).forEach(remove);
  return stacked.filter((box) => kept.has(box));
}
