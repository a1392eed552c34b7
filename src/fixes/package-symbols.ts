import { dependenciesOf } from '../edit/dependencies.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { comparableId } from '../model/datatypes.ts';
import type { Reference } from '../symbols/reference.ts';
import { SymbolScope } from '../symbols/scope.ts';
import { symbolsOf } from '../symbols/table.ts';
import { listIn } from '../text/collections.ts';
import type { Validator } from '../validator/validator.ts';
import { type UnreadReference, unreadReferences } from './unread-references.ts';

export interface ReferenceIn {
  readonly document: LoadedDocument;
  readonly reference: Reference;
}

export interface UnreadReferenceIn extends UnreadReference {
  readonly document: LoadedDocument;
  readonly path: string;
}

/** What the inputs and their imports declare and refer to. Each part is worked out when a fix first needs it. */
export class PackageSymbols {
  readonly #validator: Validator;
  readonly #results: readonly DocumentResult[];
  /** The inputs' paths in the report, by identity. */
  readonly #paths: ReadonlyMap<string | undefined, string>;
  readonly #scopes = new Map<LoadedDocument, SymbolScope>();
  readonly #byPointer = new Map<LoadedDocument, Map<string, Reference[]>>();
  #documents: readonly LoadedDocument[] | undefined;
  #byId: Map<string, ReferenceIn[]> | undefined;
  #unreadById: Map<string, UnreadReferenceIn[]> | undefined;
  #unreadable: { path: string; text: string }[] | undefined;

  constructor(validator: Validator, results: readonly DocumentResult[]) {
    this.#validator = validator;
    this.#results = results;
    this.#paths = new Map(results.map(({ document, loaded }) => [loaded?.identity, document.path]));
  }

  /** The inputs, and then what they import. */
  get documents(): readonly LoadedDocument[] {
    if (!this.#documents) {
      const inputs = this.#results.flatMap(({ loaded }) => loaded ?? []);
      const imported = new Map(inputs.flatMap((input) => [...dependenciesOf(input, this.#validator.graph)]));
      this.#documents = [...inputs, ...[...imported.values()].filter((each) => this.inputPath(each) === undefined)];
    }
    return this.#documents;
  }

  /** Undefined for a document that is only imported, which no fix may edit. */
  inputPath({ identity }: LoadedDocument): string | undefined {
    return this.#paths.get(identity);
  }

  scopeOf(document: LoadedDocument): SymbolScope {
    const scope = this.#scopes.get(document) ?? new SymbolScope(document, this.#validator.graph);
    this.#scopes.set(document, scope);
    return scope;
  }

  /** Every reference that is spelt so, whatever it means. */
  referencesSpelt(id: string): readonly ReferenceIn[] {
    if (!this.#byId) {
      this.#byId = new Map();
      for (const document of this.documents) {
        for (const reference of symbolsOf(document.tree).references)
          listIn(this.#byId, comparableId(reference.id)).push({ document, reference });
      }
    }
    return this.#byId.get(comparableId(id)) ?? [];
  }

  /** The same under the unknown properties of inputs. */
  unreadReferencesSpelt(id: string): readonly UnreadReferenceIn[] {
    if (!this.#unreadById) {
      this.#unreadById = new Map();
      for (const {
        document: { path },
        loaded: document,
      } of this.#results) {
        // What an unknown XML element holds cannot be edited through the JSON form.
        if (!document || document.source.format === 'xml') continue;
        for (const each of unreadReferences(document.tree))
          listIn(this.#unreadById, comparableId(each.id)).push({ ...each, document, path });
      }
    }
    return this.#unreadById.get(comparableId(id)) ?? [];
  }

  referencesAt(document: LoadedDocument, pointer: string): readonly Reference[] {
    let byPointer = this.#byPointer.get(document);
    if (!byPointer) {
      this.#byPointer.set(document, (byPointer = new Map()));
      for (const reference of symbolsOf(document.tree).references) listIn(byPointer, reference.pointer).push(reference);
    }
    return byPointer.get(pointer) ?? [];
  }

  /** The path of an input that could not be read, and that has this text in it. */
  unreadableInputWith(text: string): string | undefined {
    this.#unreadable ??= this.#results.flatMap(({ document: { path }, loaded }) => {
      const opened = loaded ? undefined : this.#validator.store.open(path);
      return opened?.status === 'unreadable' ? [{ path, text: opened.unreadable.text }] : [];
    });
    return this.#unreadable.find((input) => input.text.includes(text))?.path;
  }
}
