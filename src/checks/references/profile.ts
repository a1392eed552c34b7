import { editionOf, seemsOtherEdition } from '../../findings/edition.ts';
import type { ProfileData } from '../../findings/kinds/profile.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import { listIn } from '../../text/collections.ts';
import type { ResolutionFault } from '../../profile/resolution.ts';
import { IdSuggester } from '../../text/suggest.ts';
import { hidesIdentifiers } from '../../tree/hidden.ts';
import { cite } from '../../findings/citations.ts';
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
  const absentFrom = new Map<LoadedDocument, ProfileData[]>();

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
    const meant = isUnselected || fault.kind === 'empty-pattern' ? undefined : suggester.suggest(fault.value);
    const data = dataOf(fault, branch?.documents[0]?.path ?? '', isUnselected, meant);
    const isWarning = fault.kind === 'empty-pattern' || fault.kind === 'unknown-target';
    inspection.report({
      code: 'REFERENCE_UNRESOLVED',
      severity: isWarning ? 'WARNING' : 'ERROR',
      pointer: fault.pointer,
      isAboutValue: true,
      rules: [cite(isWarning ? 'inferredReference' : 'resolution')],
      data,
    });
    const [imported] = (branch ?? (branches.length === 1 ? branches[0] : undefined))?.documents ?? [];
    if (imported && data.kind === 'profile-item-absent') listIn(absentFrom, imported).push(data);
  }
  const named = tree.named('with-id').length + tree.named('alter').length + tree.named('set-parameter').length;
  for (const [imported, absent] of absentFrom) {
    const edition = seemsOtherEdition(absent.length, named) && editionOf(imported);
    if (edition) for (const data of absent) Object.assign(data, { edition });
  }
}

function dataOf(fault: ResolutionFault, path: string, isUnselected: boolean, meant: string | undefined): ProfileData {
  const id = fault.value;
  if (fault.kind === 'empty-pattern') return { kind: 'profile-pattern-matches-nothing', pattern: id };
  if (fault.kind === 'unknown-target')
    return { kind: 'profile-change-has-no-target', id, control: fault.controlId, meant };
  const item = fault.kind === 'unknown-param' ? 'parameter' : 'control';
  const importPath = fault.kind === 'unknown-control' ? path : undefined;
  return isUnselected
    ? { kind: 'profile-item-not-selected', id, item, importPath }
    : { kind: 'profile-item-absent', id, item, importPath, meant };
}
