// References to controls, parameters, statements and objectives, which are looked up in the resolved baseline.
import { editionOf, seemsOtherEdition } from '../../findings/edition.ts';
import type { ControlReferenceData } from '../../findings/kinds/reference-to-control.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import type { Branch } from '../../imports/import-graph.ts';
import type { Node } from '../../tree/node.ts';
import { cite } from '../../findings/citations.ts';
import { type PendingFinding } from '../../findings/pending.ts';
import type { Absence, Inspection } from '../inspection.ts';
import { ControlBaseline, type ControlItemKind } from '../../symbols/control-baseline.ts';
import { declared } from '../../symbols/declarations.ts';

/** Where the controls of one import come from. */
interface Source {
  readonly branch: Branch;
  readonly document?: LoadedDocument;
  readonly baseline?: ControlBaseline;
  /** The ids that were looked up in it, and those that it lacks. */
  readonly asked: Set<string>;
  readonly absent: AbsentItem[];
}

type Facts = Pick<PendingFinding, 'data' | 'related'>;
type AbsentItem = ControlReferenceData & { readonly kind: 'not-in-baseline' };

const HOLDERS = { control: 'control', parameter: 'param', statement: 'part', objective: 'part' } as const;
const TARGET_TYPES = new Map<string | undefined, ControlItemKind>([
  ['statement-id', 'statement'],
  ['objective-id', 'objective'],
  ['control', 'control'],
  ['statement', 'statement'],
]);

export function checkControlReferences(inspection: Inspection, noImport: Absence | undefined): void {
  const { tree } = inspection;
  const checker = new ControlChecker(inspection, noImport);
  const named = (...names: string[]) => names.flatMap((name) => tree.objectsByName.get(name) ?? []);
  const unresolved = new Set<Node | undefined>();

  for (const owner of named(
    'implemented-requirement',
    'include-control',
    'exclude-control',
    'objectives-and-methods',
  )) {
    const controlId = owner.flagText('control-id');
    if (!checker.check(owner.flag('control-id'), 'control')) {
      unresolved.add(owner);
      continue;
    }
    const statements = [
      ...owner.children('statement').map((each) => each.flag('statement-id')),
      ...owner.children('statement-id'),
    ];
    for (const statement of statements) checker.check(statement, 'statement', { controlId });
  }
  for (const setting of named('set-parameter')) {
    if (!unresolved.has(setting.closest('implemented-requirement')))
      checker.check(setting.flag('param-id'), 'parameter');
  }
  for (const owner of named('include-objective', 'exclude-objective')) {
    checker.check(owner.flag('objective-id'), 'objective', { isInferred: true });
  }
  for (const owner of named('target', 'source')) {
    const target = TARGET_TYPES.get(owner.flagText('type'));
    const mapped = owner.flag('id-ref');
    if (target) checker.check(mapped ?? owner.flag('target-id'), target, { isInferred: mapped !== undefined });
  }
  for (const id of named('unmapped-controls').flatMap((each) => each.children('with-id'))) {
    checker.check(id, 'control', { isInferred: true });
  }
  checker.noteOtherEditions();
}

class ControlChecker {
  readonly #inspection: Inspection;
  readonly #noImport: Absence | undefined;
  readonly #sources = new Map<string, Source>();

  constructor(inspection: Inspection, noImport: Absence | undefined) {
    this.#inspection = inspection;
    this.#noImport = noImport;
    for (const branch of inspection.branches) {
      if (branch.start.expects[0] === 'component-definition') continue;
      // A branch lists its documents from the top, so the first source of controls is the baseline itself.
      const document = branch.documents.find(({ source }) => source.model === 'catalog' || source.model === 'profile');
      this.#sources.set(branch.start.href, {
        branch,
        document,
        asked: new Set(),
        absent: [],
        get baseline() {
          const catalog = document && inspection.graph.catalogOf(document);
          return catalog && ControlBaseline.of(catalog);
        },
      });
    }
  }

  /** False if it was reported, so that what depends on it need not be. */
  check(
    node: Node | undefined,
    target: ControlItemKind,
    how: { controlId?: string; isInferred?: boolean } = {},
  ): boolean {
    if (typeof node?.value !== 'string') return true;
    const id = node.value;
    const source = this.#sourceOf(node);
    const baseline = source?.baseline;
    source?.asked.add(id);
    if (target === 'objective' && this.#isLocalObjective(id)) return true;
    const report = (facts: Facts, isInferred = how.isInferred): boolean => {
      const rules = [cite(isInferred ? 'inferredReference' : 'reference')];
      const severity = isInferred ? 'WARNING' : 'ERROR';
      this.#inspection.report({
        code: 'REFERENCE_UNRESOLVED',
        severity,
        pointer: node.pointer,
        isAboutValue: true,
        rules,
        ...facts,
      });
      return false;
    };

    if (baseline?.has(target, id)) {
      const part = HOLDERS[target] === 'part' ? baseline.parts.get(id) : undefined;
      if (part && part.role !== target && part.role !== 'unknown') {
        return report({ data: { kind: 'wrong-kind-of-part', id, item: target, partName: part.name } });
      }
      if (!part?.controlId || (how.controlId ?? part.controlId) === part.controlId) return true;
      const controls = { control: how.controlId ?? '', actualControl: part.controlId };
      return report({ data: { kind: 'statement-of-other-control', id, item: target, ...controls } }, true);
    }
    this.#inspection.observe?.({
      id,
      kind: { holders: [HOLDERS[target]] },
      documents: [...(source?.branch.documents ?? []), this.#inspection.document],
      candidates: baseline && (() => idsIn(baseline, target, how.controlId)),
      controlId: node.closest('implemented-requirement')?.flagText('control-id'),
    });
    const missing = source ? source.branch.gaps[0] : this.#noImport;
    if (missing) this.#inspection.defer(missing, () => node.pointer);
    return missing !== undefined || !source || !baseline || report(factsOfMiss(node, target, source, baseline));
  }

  noteOtherEditions(): void {
    for (const { document, asked, absent } of this.#sources.values()) {
      if (!document || !seemsOtherEdition(new Set(absent.map(({ id }) => id)).size, asked.size)) continue;
      const edition = editionOf(document);
      for (const data of absent) Object.assign(data, { edition });
    }
  }

  #sourceOf(node: Node): Source | undefined {
    const { model } = this.#inspection.document.source;
    if (model === 'component-definition')
      return this.#sources.get(node.closest('control-implementation')?.flagText('source') ?? '');
    if (model !== 'mapping-collection') return this.#sources.get(this.#inspection.branches[0]?.start.href ?? '');
    const side = (node.closest('source') ?? node.closest('source-gap-summary')) ? 'source-resource' : 'target-resource';
    return this.#sources.get(node.closest('mapping')?.child(side)?.flagText('href') ?? '');
  }

  #isLocalObjective(id: string): boolean {
    const { document, imported } = this.#inspection;
    return [document, ...imported].some(
      ({ source, tree }) => source.model.startsWith('assessment') && declared(tree, 'part').has(id),
    );
  }
}

function idsIn(
  { controls, params, parts }: ControlBaseline,
  target: ControlItemKind,
  controlId: string | undefined,
): Iterable<string> {
  if (HOLDERS[target] !== 'part') return target === 'control' ? controls : params.keys();
  const fitting = [...parts].filter(
    ([, part]) => part.role === target && (controlId ?? part.controlId) === part.controlId,
  );
  return fitting.map(([id]) => id);
}

function factsOfMiss(node: Node, item: ControlItemKind, source: Source, baseline: ControlBaseline): Facts {
  const id = node.text ?? '';
  const common = { id, item, baseline: source.document?.path ?? '' };
  for (const document of source.branch.documents) {
    const unselected = document.source.model === 'catalog' ? declared(document.tree, HOLDERS[item]).get(id) : undefined;
    if (!unselected) continue;
    const control = unselected.closest('control')?.flagText('id');
    const wasRemoved = control === undefined || baseline.controls.has(control);
    return {
      data: { kind: 'not-selected', ...common, control: wasRemoved ? undefined : control },
      related: [{ document, pointer: unselected.pointerTo('id'), message: 'defined here' }],
    };
  }
  const control = (node.closest('implemented-requirement') ?? node.parent)?.flagText('control-id');
  const candidates = baseline.ownedBy(control ?? '', item);
  const data: AbsentItem = {
    kind: 'not-in-baseline',
    ...common,
    meant: baseline.suggest(item, id),
    isControl: (item !== 'control' && baseline.controls.has(id)) || undefined,
    ...(candidates.length > 0 && { control, candidates }),
  };
  if (!data.isControl) source.absent.push(data);
  return { data };
}
