import { cite } from '../../findings/citations.ts';
import type { Whereabouts } from '../../findings/kinds/import-help.ts';
import type { ImportFacts, UnusableReason } from '../../findings/kinds/import.ts';
import type { PendingFinding, RelatedSite } from '../../findings/pending.ts';
import type { Unusable } from '../../imports/found.ts';
import { type Gap, wantedHref } from '../../imports/import-graph.ts';
import { fileName, pathOfHref, workspacePath } from '../../imports/paths.ts';
import { placeholderIn } from '../../imports/placeholder.ts';
import { webAddress } from '../../imports/urls.ts';
import { Lines } from '../../text/lines.ts';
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

function whereaboutsOf({ at, via }: Gap): Whereabouts {
  const { found, links } = at;
  const href = links[0] || at.href;
  const name = fileName(pathOfHref(href));
  const paths = found.status === 'missing' || found.status === 'guessed' ? found.paths : [];
  return {
    href,
    document: via.from.path,
    url: links.map((link) => webAddress(link)).find(Boolean),
    path: workspacePath(href) === undefined ? paths.find((each) => fileName(each) === name) : undefined,
    lacksLink: links.length === 0 || undefined,
  };
}

function factsOf(gap: Gap, unchecked: number | undefined): Facts {
  const { cause, at, via } = gap;
  const { found } = at;
  const common: ImportFacts = {
    href: wantedHref(at),
    expects: at.expects,
    importer: at === via ? undefined : at.from.path,
    importerHref: at === via ? undefined : at.href,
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
      if (cause === 'too-deep' || cause === 'too-large') return unusable(path, { reason: cause });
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
    case 'missing':
      return {
        code: 'IMPORT_NOT_SUPPLIED',
        severity: 'UNVERIFIABLE',
        data: { kind: 'import-missing', ...common, ...whereaboutsOf(gap) },
      };
    case 'guessed':
      return {
        code: 'IMPORT_GUESSED',
        severity: 'UNVERIFIABLE',
        data: { kind: 'import-guessed', ...common, ...whereaboutsOf(gap), guess: found.guess.path },
      };
    case 'altered':
      return unusable(found.path, { reason: 'altered', url: found.url });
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
        data: {
          kind: 'import-ambiguous',
          ...common,
          ...whereaboutsOf(gap),
          paths: found.paths,
          hasMore: found.hasMore,
        },
      };
    case 'unusable': {
      const reason = unusableReason(found);
      return unusable(found.path, reason, found.isDirect && reason.reason === 'wrong-model');
    }
  }
}

function unusableReason({ opened }: Unusable): UnusableReason {
  if (opened.status === 'refused') return { reason: 'refused', problem: opened.reason };
  if (opened.status === 'loaded') return { reason: 'wrong-model', model: opened.document.source.model };
  const { reason, message, text, span } = opened.unreadable;
  if (reason === 'foreign') return { reason: placeholderIn(text) ?? reason };
  if (opened.isOutsideProject) return { reason: 'unreadable-outside' };
  return { reason: 'unreadable', problem: message, line: new Lines(text).at(span.start).line };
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
