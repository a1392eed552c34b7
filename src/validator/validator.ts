import { answeredControls } from '../controls/coverage/answered-controls.ts';
import { familyFinder } from '../controls/family-finder.ts';
import type { Settings } from '../findings/finding.ts';
import { DocumentStore, type LoadedDocument, type Opened } from '../imports/document-store.ts';
import { Finder, type FinderOptions } from '../imports/finder.ts';
import type { Host } from '../imports/host.ts';
import { ImportGraph } from '../imports/import-graph.ts';
import { type CompiledContext, compileConstraintFile, type ConstraintFile } from '../checks/constraints/external.ts';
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
  readonly constraints?: readonly ConstraintFile[];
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
  readonly #contexts: readonly CompiledContext[];
  #graph: ImportGraph;

  /** Throws a ConstraintFileError for a faulty constraint file. */
  constructor(options: ValidatorOptions, inherited?: { store: DocumentStore; contexts: readonly CompiledContext[] }) {
    this.#options = options;
    this.#contexts = inherited?.contexts ?? (options.constraints ?? []).flatMap(compileConstraintFile);
    this.store = inherited?.store ?? new DocumentStore(options.host, options.oscalVersion);
    this.#graph = this.#newGraph();
  }

  get graph(): ImportGraph {
    return this.#graph;
  }

  get settings(): Settings {
    const { oscalVersion, levels, now } = this.#options;
    return { constraints: [], oscalVersion, levels, now };
  }

  /** A validator that sees these contents in place of their files, and shares all else that this one has read. */
  withDocuments(documents: ReadonlyMap<string, string | LoadedDocument>): Validator {
    return new Validator(this.#options, { store: this.store.withDocuments(documents), contexts: this.#contexts });
  }

  /** A validator for a batch of these files, which shares all that this one has read. */
  withInputs(inputs: readonly string[]): Validator {
    return new Validator({ ...this.#options, inputs }, { store: this.store, contexts: this.#contexts });
  }

  /** The ids of the rules that constraint files add. */
  get externalRuleIds(): string[] {
    const idsIn = ({ rules, contexts }: CompiledContext): string[] => [
      ...rules.map(({ use }) => use.citation.id),
      ...contexts.flatMap(idsIn),
    ];
    return this.#contexts.flatMap(idsIn);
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
      const { now, oscalVersion, levels } = this.#options;
      const pendingFindings = inspect(loaded, this.#graph, {
        contexts: this.#contexts,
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
