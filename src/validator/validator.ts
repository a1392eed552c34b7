import { answeredControls } from '../controls/coverage/answered-controls.ts';
import { familyFinder } from '../controls/family-finder.ts';
import type { Report, Settings } from '../findings/finding.ts';
import { DocumentStore, type LoadedDocument, type Opened } from '../imports/document-store.ts';
import { Finder, type FinderOptions } from '../imports/finder.ts';
import type { Host } from '../imports/host.ts';
import { ImportGraph } from '../imports/import-graph.ts';
import type { ConstraintSet } from '../checks/constraints/constraint-set.ts';
import { valueListsAt } from '../checks/constraints/value-lists.ts';
import { Inspection } from '../checks/inspection.ts';
import { assembleReport } from '../findings/report.ts';
import type { AllowedValuesRule } from '../model/rule.ts';
import type { Node } from '../tree/node.ts';
import type { RuleObserver } from '../checks/constraints/outcomes.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import { finalize } from '../findings/finalize.ts';
import { describeImports } from '../checks/imports/import-tree.ts';
import { inspect } from './inspect.ts';
import { applyLevels, type Levels } from '../findings/levels.ts';
import { TooManyFindings } from '../findings/too-many.ts';
import { findingsUpToLimit, internalErrorFinding, unreadableFinding } from './unreadable.ts';

export interface ValidatorOptions extends FinderOptions {
  /** Reads imports. Without one, every import is missing. */
  readonly host?: Host;
  /** External Metaschema constraints. */
  readonly constraints?: ConstraintSet;
  /** Judges by this release, whatever each document declares. */
  readonly oscalVersion?: string;
  /** The current time, for constraints that ask: `2026-03-01T09:30:00Z`. The clock is never read. */
  readonly now?: string;
  /** Levels by finding code or rule id. A file that cannot be checked is an error whatever they say. */
  readonly levels?: Levels;
}

/** Validates any number of documents with one set of options, reading what they import once. */
export class Validator {
  readonly store: DocumentStore;
  /** Lets a test see which rules ran. */
  observe: RuleObserver | undefined;
  readonly #options: ValidatorOptions;
  #graph: ImportGraph;

  constructor(options: ValidatorOptions, store = new DocumentStore(options.host, options.oscalVersion)) {
    this.#options = options;
    this.store = store;
    this.#graph = this.#newGraph();
  }

  get graph(): ImportGraph {
    return this.#graph;
  }

  get constraints(): ConstraintSet | undefined {
    return this.#options.constraints;
  }

  get settings(): Settings {
    const { constraints, oscalVersion, levels, now } = this.#options;
    return { constraints: constraints?.files ?? [], oscalVersion, levels, now };
  }

  /** A validator that sees these documents in place of their files, and shares all else that this one has read. */
  withDocuments(documents: ReadonlyMap<string, LoadedDocument>): Validator {
    return new Validator(this.#options, this.store.withDocuments(documents));
  }

  /** A validator for a batch of these files, which shares all that this one has read. */
  withInputs(inputs: readonly string[]): Validator {
    return new Validator({ ...this.#options, inputs }, this.store);
  }

  /** The report of a run. What is wrong with the constraint files themselves is in it once. */
  report(results: readonly DocumentResult[]): Report {
    const { constraints, levels = {} } = this.#options;
    return assembleReport(results, this.settings, applyLevels(constraints?.findings ?? [], levels));
  }

  /** The lists of allowed values that reach a flag or field whose value is a placeholder. */
  valueListsAt(document: LoadedDocument, node: Node): AllowedValuesRule[] {
    return valueListsAt(new Inspection(document, this.#graph), this.#options, node);
  }

  /** Validates content as though it were the file at `path`, such as a patched copy or an editor's buffer. */
  validateContent(content: string | Uint8Array, path: string): DocumentResult {
    return this.validate(path, () => this.store.parse(content, path));
  }

  validate(path: string, open: () => Opened): DocumentResult {
    const unread = { path, model: null, format: null, declaredVersion: null, judgedBy: null, imports: [] };
    try {
      const opened = open();
      if (opened.status !== 'loaded') return { document: unread, findings: [unreadableFinding(path, opened)] };
      const loaded = opened.document;
      const { constraints, now, oscalVersion, levels } = this.#options;
      const pendingFindings = inspect(loaded, this.#graph, {
        constraints,
        now,
        oscalVersion,
        observe: this.observe,
      });
      const { model, format, declaredVersion, release } = loaded.source;
      const declared = declaredVersion?.slice(0, 100) ?? null;
      const imports = describeImports(loaded, this.#graph);
      const controls = answeredControls(loaded, this.#graph);
      const document = {
        path,
        model,
        format,
        declaredVersion: declared,
        judgedBy: release.version,
        imports,
        ...(controls && { controls }),
      };
      const findings = finalize(loaded, path, pendingFindings, familyFinder(loaded, this.#graph));
      return { document, findings, ...(levels && applyLevels(findings, levels)), loaded };
    } catch (error) {
      if (error instanceof TooManyFindings) return { document: unread, findings: findingsUpToLimit(path, error) };
      return { document: unread, findings: [internalErrorFinding(path, error)] };
    }
  }

  /** Call when files have changed, appeared or gone. What was read of other files is kept. */
  refresh(changedPaths: readonly string[]): void {
    for (const path of changedPaths) this.store.forget(path);
    this.#graph = this.#newGraph();
  }

  #newGraph(): ImportGraph {
    return new ImportGraph(new Finder(this.store, this.#options));
  }
}
