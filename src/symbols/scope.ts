import type { LoadedDocument } from '../imports/document-store.ts';
import type { Branch, ImportGraph } from '../imports/import-graph.ts';
import { comparableId } from '../model/datatypes.ts';
import type { Node } from '../tree/node.ts';
import { controlNamerOf } from './control-references.ts';
import { ControlSources } from './control-sources.ts';
import { type Declaration, declarationOf, findIn } from './declaration.ts';
import { type Kind, KINDS } from './kinds.ts';
import type { Reference } from './reference.ts';
import { symbolsOf } from './table.ts';

/** The plans of the systems that an SSP leverages. They are linked, not imported, and often not available. */
export interface LeveragedPlans {
  readonly documents: readonly LoadedDocument[];
  /** The leveraged authorizations whose plan is not there. */
  readonly lacking: readonly Node[];
}

/** Says what the references of one document mean, or could mean, in it and in what it imports. */
export class SymbolScope {
  readonly document: LoadedDocument;
  readonly branches: readonly Branch[];
  /** Everything imported, directly or not, nearest first. */
  readonly imported: readonly LoadedDocument[];
  readonly controlSources: ControlSources;
  readonly #graph: ImportGraph;
  #leveraged: LeveragedPlans | undefined;

  constructor(document: LoadedDocument, graph: ImportGraph) {
    this.document = document;
    this.#graph = graph;
    this.branches = graph.importsOf(document).map((each) => graph.branch(each));
    this.imported = [...new Set(this.branches.flatMap(({ documents }) => documents))];
    this.controlSources = new ControlSources(document, graph, this.branches);
  }

  get leveraged(): LeveragedPlans {
    return (this.#leveraged ??= leveragedPlans(this.document, this.#graph));
  }

  /** The documents that may declare an object of this kind, nearest first. */
  documentsFor(kind: Kind): readonly LoadedDocument[] {
    if (kind.isLeveraged) return [this.document, ...this.leveraged.documents];
    return kind.through.length > 0 ? [this.document, ...this.imported] : [this.document];
  }

  /**
   * The object that a reference names. That may be one that the checks refuse: a control that the profile does not
   * select, or an object of the wrong kind, since a UUID can name only one thing.
   */
  meaningOf(reference: Reference): Declaration | undefined {
    const { kind, id } = reference;
    const documents = this.#documentsOf(reference);
    const found = findIn(documents, kind, id);
    if (found || kind.controlItem || kind === KINDS.role || kind === KINDS.param) return found;
    for (const document of reference.documentHref === undefined ? [...documents, ...this.imported] : documents) {
      const node = symbolsOf(document.tree).uuids.get(comparableId(id));
      if (node) return declarationOf(document, node);
    }
    return undefined;
  }

  /** Every object that would be right in a reference's place, nearest first, with those of its own control ahead. */
  candidatesFor(reference: Reference): Declaration[] {
    const { kind } = reference;
    const isSelected = this.#selectionFor(reference);
    const byId = new Map<string, Declaration>();
    for (const document of this.#documentsOf(reference)) {
      for (const [id, node] of symbolsOf(document.tree).allOf(kind))
        if (!byId.has(id) && isSelected(id)) byId.set(id, declarationOf(document, node));
    }
    const controlId = controlIdOf(reference.owner);
    const namer = controlNamerOf(reference);
    const isOwn = ({ node }: Declaration) => controlId !== undefined && controlIdOf(node) === controlId;
    const own = [...byId.values()].filter(isOwn);
    if (namer && (kind === KINDS.statement || kind === KINDS.controlContent)) return own;
    const comesFirst = kind.holders[0] === 'param' || kind === KINDS.objective;
    return comesFirst ? [...own, ...[...byId.values()].filter((each) => !isOwn(each))] : [...byId.values()];
  }

  /** This document's references to an object, which may be its own or another document's. */
  referencesTo({ document, id, pointer }: Declaration): Reference[] {
    return symbolsOf(this.document.tree)
      .referencesNamed(id)
      .filter((reference) => {
        const meant = this.meaningOf(reference);
        // One file may have been read twice, as an editor's buffer and as an import.
        return meant?.document.identity === document.identity && meant.pointer === pointer;
      });
  }

  #documentsOf({ kind, owner, documentHref }: Reference): readonly LoadedDocument[] {
    if (documentHref !== undefined) {
      const found = this.#graph.finder.find(documentHref, this.document, undefined);
      return found.status === 'loaded' ? [found.document] : [];
    }
    if (!kind.controlItem) return this.documentsFor(kind);
    const documents = this.controlSources.at(owner)?.documents ?? [];
    // An assessment may add objectives of its own.
    return kind === KINDS.objective ? [this.document, ...documents] : documents;
  }

  /** Whether an id is among those that the profile selects. Without the whole profile, any may be. */
  #selectionFor({ kind, owner }: Reference): (id: string) => boolean {
    const item = kind.controlItem;
    const baseline = item && this.controlSources.at(owner)?.baseline;
    if (!baseline || item === 'content') return () => true;
    const selected = new Set(baseline.idsOf(item));
    return (id) => selected.has(id) || (item === 'objective' && this.isLocalObjective(id));
  }

  /** Whether an assessment declares this objective itself. */
  isLocalObjective(id: string): boolean {
    return [this.document, ...this.imported].some(
      ({ source, tree }) => source.model.startsWith('assessment') && symbolsOf(tree).declared('part').has(id),
    );
  }
}

/** The control that a node lies in, answers or alters. */
function controlIdOf(node: Node | undefined): string | undefined {
  return node && (node.flagText(node.name === 'control' ? 'id' : 'control-id') ?? controlIdOf(node.parent));
}

function leveragedPlans(document: LoadedDocument, { finder }: ImportGraph): LeveragedPlans {
  const authorizations = document.tree.objectsByName.get('leveraged-authorization') ?? [];
  const plans = authorizations.map((authorization) =>
    authorization
      .children('link')
      .filter((link) => link.flagText('rel') === 'system-security-plan')
      .map((link) => finder.find(link.flagText('href') ?? '', document, ['system-security-plan']))
      .flatMap((found) => (found.status === 'loaded' ? [found.document] : [])),
  );
  return { documents: plans.flat(), lacking: authorizations.filter((_, at) => plans[at]?.length === 0) };
}
