import type { LoadedDocument } from '../../imports/document-store.ts';
import { type Gap, type Import, type ImportGraph, MAX_IMPORT_DEPTH } from '../../imports/import-graph.ts';
import { fileName, pathOfHref } from '../../imports/paths.ts';
import { Lines } from '../../text/lines.ts';
import { counted, listed, quote, quotedList, shortened, withArticle } from '../../text/quote.ts';
import { hidesIdentifiers } from '../../tree/hidden.ts';
import { cite } from '../../findings/citations.ts';
import type { PendingFinding, RelatedSite } from '../../findings/pending.ts';
import type { ImportReport } from '../../findings/finding.ts';
import type { Inspection, Waiting } from '../inspection.ts';

const PATH_LENGTH = 200;
const quotePath = (path: string) => quote(path, PATH_LENGTH);

type Wording = Pick<PendingFinding, 'code' | 'severity' | 'message' | 'help'> & Partial<PendingFinding>;

/** Reports each break in the import chain once, with the references that wait on it. Runs after the other checks. */
export function checkImports(inspection: Inspection): void {
  const gaps = new Map(inspection.gaps.toReversed().map((gap) => [gap.at, gap]));
  for (const gap of [...gaps.values()].reverse()) {
    const { at, via } = gap;
    const { pointer } = via.node;
    const related: RelatedSite[] =
      at === via ? [] : [{ document: at.from, pointer: at.node.pointer, message: 'imported here' }];
    const wording = word(gap);
    const waiting = inspection.waiting.get(at);
    const isMissing = wording.code === 'IMPORT_NOT_SUPPLIED';
    const tally =
      waiting && !isMissing ? { message: `${wording.message}; ${unchecked(waiting)}`, count: waiting.count } : {};
    inspection.report({ pointer, rules: [cite('importTarget')], related, ...wording, ...tally });
    if (waiting && isMissing)
      reportWaiting(
        inspection,
        waiting,
        pointer,
        `the imported ${noun(at)} ${quotePath(wantedHref(at))}`,
        wording.help,
      );
  }
  for (const [cause, waiting] of inspection.waiting) {
    if ('what' in cause && !cause.isFollowOn) reportWaiting(inspection, waiting, cause.pointer, cause.what, cause.help);
  }
  reportFaultyImports(inspection);
}

function unchecked({ count }: Waiting): string {
  return `${counted(count, 'reference')} cannot be checked`;
}

function reportWaiting(inspection: Inspection, waiting: Waiting, pointer: string, what: string, help: string): void {
  inspection.report({
    code: 'REFERENCE_UNVERIFIABLE',
    severity: 'UNVERIFIABLE',
    pointer,
    count: waiting.count,
    message: `${unchecked(waiting)} without ${what}`,
    help,
    rules: [cite('reference')],
    related: waiting.examples
      .filter((example) => example !== pointer)
      .map((example) => ({ pointer: example, message: 'one of them' })),
  });
}

function noun({ expects }: Import): string {
  return listed(expects, 'or');
}

function wantedHref({ found, href }: Import): string {
  return (found.status === 'missing' && found.hrefs[0]) || href;
}

function word({ cause, at, via }: Gap): Wording {
  const { found } = at;
  const importer = at === via ? '' : `, which ${quotePath(at.from.path)} imports,`;
  const unusable = (path: string, problem: string, help: string, isWrong = false): Wording => ({
    code: 'IMPORT_UNUSABLE',
    severity: isWrong && at === via ? 'ERROR' : 'UNVERIFIABLE',
    message: `the import ${quotePath(path)}${importer} ${problem}`,
    help,
  });
  switch (found.status) {
    case 'loaded': {
      const { path, tree } = found.document;
      if (cause === 'too-deep')
        return unusable(path, `lies more than ${MAX_IMPORT_DEPTH} imports deep`, 'shorten the chain of imports');
      if (cause === 'damaged') {
        const fault = tree.faults.find(hidesIdentifiers);
        const related = fault && [
          {
            document: found.document,
            pointer: fault.owner.pointerTo(fault.key, fault.index),
            message: 'the first of them',
          },
        ];
        return {
          ...unusable(
            path,
            'has structural errors that hide part of it',
            `validate ${quotePath(path)} and mend it first`,
          ),
          related,
        };
      }
      return {
        code: 'IMPORT_CIRCULAR',
        severity: 'ERROR',
        message:
          at.from.identity === found.document.identity
            ? `${quotePath(path)} imports itself`
            : `the imports form a circle: ${quotePath(at.from.path)} leads back to ${quotePath(path)}`,
        help: 'point one of these imports at the document that it should build on',
        rules: [cite('importCycle')],
      };
    }
    case 'missing': {
      const href = wantedHref(at);
      const name = fileName(pathOfHref(href));
      const path = found.paths.find((each) => fileName(each) === name);
      const supply = `pass ${name ? `a file named ${quotePath(name)}` : 'it'} (in any format) with --resolve`;
      return {
        code: 'IMPORT_NOT_SUPPLIED',
        severity: 'UNVERIFIABLE',
        message: `the ${noun(at)} ${quotePath(href)}${importer} was not supplied`,
        help: !name
          ? `point ${found.hrefs.length === 0 ? 'an `rlink` of that resource' : 'the href'} at the ${noun(at)}'s file`
          : path === undefined
            ? `nothing is fetched from a network: get a copy, and ${supply}`
            : `put it at ${quotePath(path)}, or ${supply}`,
      };
    }
    case 'no-resource':
      if (at !== via)
        return unusable(
          at.href,
          'names no back-matter resource',
          `validate ${quotePath(at.from.path)} and mend it first`,
        );
      return {
        code: 'REFERENCE_UNRESOLVED',
        severity: 'ERROR',
        message: `the import ${quote(at.href)} names no back-matter resource`,
        help: `add a resource with that UUID and an \`rlink\` to the ${noun(at)}, or give the file's path here`,
        rules: [cite('fragment')],
      };
    case 'ambiguous':
      return {
        code: 'IMPORT_AMBIGUOUS',
        severity: 'UNVERIFIABLE',
        message: `the import ${quotePath(at.href)}${importer} matches ${quotedList(found.paths, 'and', 4, PATH_LENGTH)}`,
        help: 'pass only the right one with --resolve',
      };
    case 'unusable': {
      const { opened, path, isDirect } = found;
      const repoint = `point the import at ${withArticle(noun(at))}`;
      if (opened.status === 'refused')
        return unusable(
          path,
          `cannot be read: ${opened.reason}`,
          'supply it as a regular, readable file inside the root',
        );
      if (opened.status === 'loaded')
        return unusable(
          path,
          `is ${withArticle(opened.document.source.model)}, not ${withArticle(noun(at))}`,
          repoint,
          isDirect,
        );
      const { reason, message, text, span } = opened.unreadable;
      if (reason === 'foreign') return unusable(path, 'is not an OSCAL document', repoint);
      return unusable(
        path,
        `cannot be read: ${message} (line ${new Lines(text).at(span.start).line})`,
        `validate ${quotePath(path)} and mend it first`,
      );
    }
  }
}

function reportFaultyImports(inspection: Inspection): void {
  const reported = new Set(inspection.gaps.map(({ at: { found } }) => found.status === 'loaded' && found.document));
  for (const { start, documents } of inspection.branches) {
    for (const document of documents) {
      if (document.tree.faults.length + document.source.anomalies.length === 0 || reported.has(document)) continue;
      reported.add(document);
      inspection.report({
        code: 'IMPORT_HAS_ERRORS',
        severity: 'INFO',
        pointer: start.node.pointer,
        message: `the import ${quotePath(document.path)} has structural errors of its own`,
        help: `validate ${quotePath(document.path)} too`,
        rules: [cite('importTarget')],
      });
    }
  }
}

/** The tree of a document's imports. Each document's own are listed once. */
export function describeImports(
  from: LoadedDocument,
  graph: ImportGraph,
  above: readonly string[] = [],
  listedAlready = new Set<LoadedDocument>(),
): ImportReport[] {
  const trail = [...above, from.identity];
  const imports = graph.importsOf(from).filter(({ isPrivate }) => above.length === 0 || !isPrivate);
  return imports.map((each): ImportReport => {
    const { found } = each;
    const href = shortened(wantedHref(each), 2000);
    if (found.status === 'unusable') return { href, status: 'unusable', path: found.path, imports: [] };
    if (found.status !== 'loaded')
      return { href, status: found.status === 'ambiguous' ? 'ambiguous' : 'missing', imports: [] };
    const { document } = found;
    const isCircular = trail.includes(document.identity);
    const isNew = !isCircular && !listedAlready.has(document) && trail.length <= MAX_IMPORT_DEPTH;
    listedAlready.add(document);
    const nested = isNew ? describeImports(document, graph, trail, listedAlready) : [];
    return {
      href,
      status: isCircular ? 'circular' : 'loaded',
      path: document.path,
      model: document.source.model,
      imports: nested,
    };
  });
}
