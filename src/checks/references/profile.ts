import { cite } from '../../findings/citations.ts';
import { editionOf, seemsOtherEdition } from '../../findings/edition.ts';
import type { ProfileData } from '../../findings/kinds/profile.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import type { Branch } from '../../imports/import-graph.ts';
import type { Clash, ResolutionFault } from '../../profile/resolution.ts';
import { successorsOf } from '../../profile/withdrawn.ts';
import { symbolsOf } from '../../symbols/table.ts';
import { listIn } from '../../text/collections.ts';
import { isObject } from '../../text/json.ts';
import { IdSuggester } from '../../text/suggest.ts';
import { hidesIdentifiers } from '../../tree/hidden.ts';
import type { Node } from '../../tree/node.ts';
import type { Inspection } from '../inspection.ts';

/** Reports what a profile selects, sets or alters that is not there, and the controls that it takes twice. */
export function checkProfile(inspection: Inspection): void {
  const { document, graph, tree, gaps, branches } = inspection;
  const importNodes = tree.root?.children('import') ?? [];
  const branchesByHref = new Map<string | undefined, Branch>(branches.map((branch) => [branch.start.href, branch]));
  const { resolution, missing } = graph.resolve(document);
  const isWhole = !tree.faults.some(hidesIdentifiers) && missing.size === 0;
  const describer = new FaultDescriber(inspection);
  const absentFrom = new Map<LoadedDocument, ProfileData[]>();

  for (const fault of resolution.faults) {
    const isSelection = fault.kind === 'unknown-control';
    const branch = isSelection ? branchesByHref.get(importNodes[fault.importIndex]?.flagText('href')) : undefined;
    const [gap] = branch?.gaps ?? gaps;
    if (gap) inspection.defer(gap, () => fault.pointer);
    if (gap || !(isSelection ? !missing.has(fault.importIndex) : isWhole)) continue;

    const data = describer.describe(fault, branch);
    const isInferred = fault.kind === 'empty-pattern' || fault.kind === 'unknown-target';
    inspection.report({
      code: 'REFERENCE_UNRESOLVED',
      severity: isInferred || data.kind === 'profile-item-of-ancestor' ? 'WARNING' : 'ERROR',
      pointer: fault.pointer,
      isAboutValue: true,
      rules: [cite(isInferred ? 'inferredReference' : 'resolution')],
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
  for (const clash of resolution.clashes) reportClash(inspection, clash, importNodes);
  if (resolution.isTooLarge) {
    inspection.report({
      code: 'IMPORT_UNUSABLE',
      severity: 'UNVERIFIABLE',
      pointer: '/profile/imports',
      onKey: true,
      rules: [cite('resolution')],
      data: { kind: 'profile-too-large' },
    });
  }
}

function reportClash(inspection: Inspection, { importIndex, ids }: Clash, importNodes: readonly Node[]): void {
  const importNode = importIndex === undefined ? undefined : importNodes[importIndex];
  inspection.report({
    code: 'CONSTRAINT_NOT_UNIQUE',
    severity: 'WARNING',
    pointer: importNode?.pointerTo('href') ?? '/profile/merge/custom',
    rules: [cite('resolution')],
    data: { kind: 'profile-controls-clash', ids, href: importNode?.flagText('href') },
  });
}

/** Works out why an id in a profile names nothing. */
class FaultDescriber {
  readonly #inspection: Inspection;
  readonly #suggesters = new Map<string, IdSuggester>();

  constructor(inspection: Inspection) {
    this.#inspection = inspection;
  }

  /** `branch` is the import that a control is selected from. A change may concern any import. */
  describe(fault: ResolutionFault, branch: Branch | undefined): ProfileData {
    const id = fault.value;
    if (fault.kind === 'empty-pattern') return { kind: 'profile-pattern-matches-nothing', pattern: id };
    if (fault.kind === 'unknown-target') {
      const meant = this.#suggest(fault, fault.controlId);
      return { kind: 'profile-change-has-no-target', id, control: fault.controlId, meant };
    }
    const [selecting = this.#inspection.document] = branch?.documents ?? [];
    const item = fault.kind === 'unknown-param' ? 'parameter' : 'control';
    const named = { id, item, importPath: branch && selecting.path } as const;

    const declared = this.#declaration(item === 'control' ? 'control' : 'param', id, branch);
    if (declared) {
      const control = declared.closest('control');
      const controlId = control?.flagText('id') ?? '';
      if (this.#inspection.graph.impliedControlsOf(selecting).has(controlId))
        return { kind: 'profile-item-of-ancestor', ...named, control: controlId };
      const successors = isObject(control?.value) ? successorsOf(control.value) : undefined;
      return { kind: 'profile-item-not-selected', ...named, successors };
    }
    const group = item === 'control' ? this.#declaration('group', id, branch) : undefined;
    if (group) {
      const controlIds = group.children('control').flatMap((control) => control.flagText('id') ?? []);
      const pattern = controlIds.length > 0 && controlIds.every((each) => each.startsWith(`${id}-`)) && `${id}-*`;
      const isSelection = fault.pointer.includes('/with-ids');
      return { kind: 'profile-names-group', id, ...(isSelection && pattern && { pattern }) };
    }
    return { kind: 'profile-item-absent', ...named, meant: this.#suggest(fault, selecting.path) };
  }

  #declaration(holder: string, id: string, branch: Branch | undefined): Node | undefined {
    for (const { tree } of branch?.documents ?? this.#inspection.imported) {
      const node = symbolsOf(tree).declared(holder).get(id);
      if (node) return node;
    }
    return undefined;
  }

  /** Faults of one kind in one `scope` have the same candidates. */
  #suggest(fault: ResolutionFault, scope: string): string | undefined {
    const key = `${fault.kind} ${scope}`;
    const suggester = this.#suggesters.get(key) ?? new IdSuggester(fault.candidates());
    this.#suggesters.set(key, suggester);
    return suggester.suggest(fault.value);
  }
}
