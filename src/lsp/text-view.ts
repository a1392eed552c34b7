import type { Location, Position, Range, TextEdit } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Span } from '../document/source-document.ts';
import type { Splice } from '../edit/text/splices.ts';

/** Converts between offsets into a document's source and the editor's positions. */
export class TextView {
  readonly uri: string;
  readonly #document: TextDocument;
  /** A source has no byte order mark, which some editors keep in the buffer. */
  readonly #shift: number;

  constructor(document: TextDocument) {
    this.uri = document.uri;
    this.#document = document;
    this.#shift = document.getText().startsWith('\uFEFF') ? 1 : 0;
  }

  offsetAt(position: Position): number {
    return Math.max(this.#document.offsetAt(position) - this.#shift, 0);
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.#document.positionAt(start + this.#shift), end: this.#document.positionAt(end + this.#shift) };
  }

  locationOf(span: Span): Location {
    return { uri: this.uri, range: this.rangeOf(span) };
  }

  editsOf(splices: readonly Splice[]): TextEdit[] {
    return splices.map((splice) => ({ range: this.rangeOf(splice), newText: splice.text }));
  }
}
