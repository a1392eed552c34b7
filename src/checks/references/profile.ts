import type { ResolutionFault } from '../../profile/resolution.ts';
import { quote } from '../../text/quote.ts';
import { IdSuggester } from '../../text/suggest.ts';
import { hidesIdentifiers } from '../../tree/hidden.ts';
import { cite } from '../../findings/citations.ts';
import { type PendingFinding, offering } from '../../findings/pending.ts';
import type { Inspection } from '../inspection.ts';
import { declared } from '../../symbols/declarations.ts';
import { ID_HOLDERS } from '../../symbols/kinds.ts';

/** Reports what a profile selects, sets or alters that is not there. */
export function checkProfile(inspection: Inspection): void {
  const { document, graph, tree, gaps, branches } = inspection;
  const importNodes = tree.root?.children('import') ?? [];
  const { resolution, missing } = graph.resolve(document);
  const isSpoilt = tree.faults.some(hidesIdentifiers);
  const suggesters = new Map<string, IdSuggester>();

  for (const fault of resolution.faults) {
    const href = fault.kind === 'unknown-control' ? importNodes[fault.importIndex]?.flagText('href') : undefined;
    const branch = branches.find(({ start }) => start.href === href);
    if (fault.kind !== 'empty-pattern') {
      const holders =
        fault.kind === 'unknown-target' ? ID_HOLDERS : [fault.kind === 'unknown-param' ? 'param' : 'control'];
      const documents = branch?.documents ?? [...inspection.imported, document];
      inspection.observe?.({ id: fault.value, kind: { holders }, documents, candidates: fault.candidates });
    }
    const [gap] = branch?.gaps ?? gaps;
    if (gap) inspection.defer(gap, () => fault.pointer);
    const isSettled =
      fault.kind === 'unknown-control' ? !missing.has(fault.importIndex) : !isSpoilt && missing.size === 0;
    if (gap || !isSettled) continue;

    const family = `${fault.kind} ${href} ${fault.kind === 'unknown-target' ? fault.controlId : ''}`;
    const suggester = suggesters.get(family) ?? new IdSuggester(fault.candidates());
    suggesters.set(family, suggester);
    const holder = fault.kind === 'unknown-param' ? 'param' : 'control';
    const isUnselected = (branch?.documents ?? inspection.imported).some((each) =>
      declared(each.tree, holder).has(fault.value),
    );
    const wording = word(fault, branch?.documents[0]?.path ?? '', isUnselected);
    const suggestion = isUnselected || fault.kind === 'empty-pattern' ? undefined : suggester.suggest(fault.value);
    inspection.report({
      code: 'REFERENCE_UNRESOLVED',
      pointer: fault.pointer,
      isAboutValue: true,
      rules: [cite(wording.severity === 'ERROR' ? 'resolution' : 'inferredReference')],
      ...wording,
      ...offering(suggestion, wording.help),
    });
  }
}

function word(
  fault: ResolutionFault,
  importPath: string,
  isUnselected: boolean,
): Pick<PendingFinding, 'severity' | 'message' | 'help'> {
  const value = quote(fault.value);
  if (fault.kind === 'empty-pattern') {
    return {
      severity: 'WARNING',
      message: `the pattern ${value} matches no control`,
      help: 'a pattern must fit the whole id, with `*` and `?` as wildcards',
    };
  }
  if (fault.kind === 'unknown-target') {
    return {
      severity: 'WARNING',
      message: `${value} names nothing in control ${quote(fault.controlId)}, so this change has no effect`,
      help: "use the id of one of that control's parts or parameters",
    };
  }
  const noun = fault.kind === 'unknown-param' ? 'parameter' : 'control';
  const place = fault.kind === 'unknown-control' ? quote(importPath, 200) : undefined;
  if (isUnselected) {
    const select = noun === 'control' ? 'select it' : 'select its control';
    return {
      severity: 'ERROR',
      message: `${noun} ${value} is in the catalog, but not selected by ${place ?? 'this profile'}`,
      help: `${select}, or remove this entry`,
    };
  }
  return {
    severity: 'ERROR',
    message: `${value} names no ${noun} in ${place ?? 'what this profile imports'}`,
    help: 'correct the id, or remove this entry',
  };
}
