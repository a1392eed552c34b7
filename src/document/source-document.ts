import type { ModelName, Release } from '../model/release.ts';
import type { JsonObject } from '../text/json.ts';

export type Format = 'json' | 'yaml' | 'xml';

/** UTF-16 offsets into a document's text; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Where a value is written. */
export interface Place {
  /**
   * A scalar's text, with its quotes in JSON and YAML and without them in XML. For an object or array, only what opens
   * it: the bracket, the first key or dash of a YAML block, or `<name` in XML.
   */
  readonly value: Span;
  /** The key, attribute name or element name. An array item in JSON or YAML has none. */
  readonly key?: Span;
}

/** A fault in how the file is written, which its JSON form cannot show. The checks turn each into a finding. */
export type Anomaly = { readonly pointer: string; readonly span: Span } & (
  | /** A key, or an XML element that may appear once, given again. The later value is kept. */
    { readonly kind: 'duplicate'; readonly name: string; readonly first: Span }
  /** One for each element that must move; `neighbour` is the sibling that it belongs before or after. */
  | {
      readonly kind: 'out-of-order';
      readonly name: string;
      readonly belongs: 'before' | 'after';
      readonly neighbour: string;
      readonly neighbourSpan: Span;
    }
  /** Prose that is not OSCAL's markup; `pointer` is the prose value. */
  | { readonly kind: 'markup'; readonly problem: string; readonly help: string }
  /**
   * XML that has no place in the JSON form: stray text, an element that should be an attribute or the reverse, a JSON
   * group name, a foreign namespace. `meant` is the JSON name of the member that it was surely meant to be. The
   * content is then read as that member, which `pointer` names, unless it is an attribute in place of an object.
   */
  | { readonly kind: 'misplaced'; readonly problem: string; readonly help: string; readonly meant?: string }
);

/** A document in any format, as one plain JSON-shaped value. */
export interface SourceDocument {
  readonly format: Format;
  /** Without a byte order mark. */
  readonly text: string;
  /** The whole document, its root key included. */
  readonly value: JsonObject;
  readonly model: ModelName;
  readonly declaredVersion: string | undefined;
  /** The release that judges it. */
  readonly release: Release;
  readonly anomalies: readonly Anomaly[];
  /** Finds many values in one pass. A pointer to nothing gets the place of its nearest ancestor. */
  locate(pointers: readonly string[]): Place[];
}

export interface ReadOptions {
  /** The file's name, whose extension is a hint to its format. The content decides. */
  readonly name?: string;
  /** Judges by this release, whatever the document declares. */
  readonly oscalVersion?: string;
}

export interface Unreadable {
  /** `foreign`: nothing in it suggests OSCAL, so none of its content may be shown. `damaged`: it is meant as OSCAL. */
  readonly reason: 'foreign' | 'damaged' | 'limit';
  readonly message: string;
  readonly help: string;
  readonly format: Format;
  readonly span: Span;
  /** As far as it could be decoded. */
  readonly text: string;
}

export type ReadResult = { readonly document: SourceDocument } | { readonly unreadable: Unreadable };
