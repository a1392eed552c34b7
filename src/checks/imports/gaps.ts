import { cite } from '../../findings/citations.ts';
import type { ImportReport } from '../../findings/finding.ts';
import type { ImportFacts, UnusableReason } from '../../findings/kinds/import.ts';
import type { PendingFinding, RelatedSite } from '../../findings/pending.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import { type Gap, type Import, type ImportGraph, MAX_IMPORT_DEPTH } from '../../imports/import-graph.ts';
import { fileName, pathOfHref } from '../../imports/paths.ts';
import { Lines } from '../../text/lines.ts';
import { shortened } from '../../text/quote.ts';
import { hidesIdentifiers } from '../../tree/hidden.ts';
import type { Inspection, Waiting } from '../inspection.ts';

type Facts = Pick<PendingFinding, 'code' | 'severity' | 'data'> & Partial<PendingFinding>;

/** Reports each break in the import chain once, with the references that wait on it. Runs after the other checks. */
export function checkImports(inspection: Inspection): void {
  const gaps = new Map(inspection.gaps.toReversed().map((gap) => [gap.at, gap]));
  for (const gap of [...gaps.values()].reverse()) {
    const { at, via } = gap;
    const { pointer } = via.node;
    const related: RelatedSite[] =
      at === via ? [] : [{ document: at.from, pointer: at.node.pointer, message: 'imported here' }];
    const waiting = inspection.waiting.get(at);
    const facts = factsOf(gap, waiting?.count);
    const { data } = facts;
    const count = data.kind === 'import-missing' ? undefined : waiting?.count;
    inspection.report({ pointer, rules: [cite('importTarget')], related, count, ...facts });
    if (waiting && data.kind === 'import-missing') {
      reportWaiting(inspection, waiting, pointer, { ...data, kind: 'references-need-import' });
    }
  }
  for (const [cause, waiting] of inspection.waiting) {
    if (!('plan' in cause) || cause.isFollowOn) continue;
    reportWaiting(inspection, waiting, cause.pointer, {
      kind: 'references-need-plan',
      count: waiting.count,
      plan: cause.plan,
    });
  }
  reportFaultyImports(inspection);
}

function reportWaiting(inspection: Inspection, waiting: Waiting, pointer: string, data: PendingFinding['data']): void {
  inspection.report({
    code: 'REFERENCE_UNVERIFIABLE',
    severity: 'UNVERIFIABLE',
    pointer,
    count: waiting.count,
    data,
    rules: [cite('reference')],
    related: waiting.examples
      .filter((example) => example !== pointer)
      .map((example) => ({ pointer: example, message: 'one of them' })),
  });
}

function wantedHref({ found, href }: Import): string {
  return (found.status === 'missing' && found.hrefs[0]) || href;
}

function factsOf({ cause, at, via }: Gap, unchecked: number | undefined): Facts {
  const { found } = at;
  const common: ImportFacts = {
    href: wantedHref(at),
    expects: at.expects,
    importer: at === via ? undefined : at.from.path,
    unchecked,
  };
  const unusable = (path: string, reason: UnusableReason, isWrong = false): Facts => ({
    code: 'IMPORT_UNUSABLE',
    severity: isWrong && at === via ? 'ERROR' : 'UNVERIFIABLE',
    data: { kind: 'import-unusable', ...common, path, ...reason },
  });
  switch (found.status) {
    case 'loaded': {
      const { document } = found;
      const { path, tree } = document;
      if (cause === 'too-deep') return unusable(path, { reason: cause });
      if (cause === 'damaged') {
        const fault = tree.faults.find(hidesIdentifiers);
        const pointer = fault?.owner.pointerTo(fault.key, fault.index) ?? '';
        return { ...unusable(path, { reason: cause }), related: [{ document, pointer, message: 'the first of them' }] };
      }
      const from = at.from.identity === document.identity ? undefined : at.from.path;
      return {
        code: 'IMPORT_CIRCULAR',
        severity: 'ERROR',
        data: { kind: 'import-circular', ...common, path, from },
        rules: [cite('importCycle')],
      };
    }
    case 'missing': {
      const name = fileName(pathOfHref(common.href));
      const path = found.paths.find((each) => fileName(each) === name);
      return {
        code: 'IMPORT_NOT_SUPPLIED',
        severity: 'UNVERIFIABLE',
        data: { kind: 'import-missing', ...common, path, lacksLink: found.hrefs.length === 0 || undefined },
      };
    }
    case 'no-resource':
      if (at !== via) return unusable(at.href, { reason: 'no-resource' });
      return {
        code: 'REFERENCE_UNRESOLVED',
        severity: 'ERROR',
        data: { kind: 'import-names-no-resource', ...common },
        rules: [cite('fragment')],
      };
    case 'ambiguous':
      return {
        code: 'IMPORT_AMBIGUOUS',
        severity: 'UNVERIFIABLE',
        data: { kind: 'import-ambiguous', ...common, paths: found.paths },
      };
    case 'unusable': {
      const { opened, path, isDirect } = found;
      if (opened.status === 'refused') return unusable(path, { reason: 'refused', problem: opened.reason });
      if (opened.status === 'loaded')
        return unusable(path, { reason: 'wrong-model', model: opened.document.source.model }, isDirect);
      const { reason, message, text, span } = opened.unreadable;
      if (reason === 'foreign') return unusable(path, { reason });
      return unusable(path, { reason: 'unreadable', problem: message, line: new Lines(text).at(span.start).line });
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
        data: { kind: 'import-has-errors', path: document.path },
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
