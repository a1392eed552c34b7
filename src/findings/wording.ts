import type { SourceDocument } from '../document/source-document.ts';
import { quote } from '../text/quote.ts';
import type { Fix } from './fix.ts';

/** Where a finding is. A file that could not be read has no source. */
export interface FindingPlace {
  readonly pointer: string;
  readonly source?: SourceDocument;
}

export interface Explanation {
  readonly message: string;
  readonly help: string;
  readonly suggestion?: string;
  readonly fix?: Fix;
}

/** All that is said of one kind of finding. */
export interface Wording<Data> {
  explain(data: Data, place: FindingPlace): Explanation;
  /** Findings that agree in these facts are settled by one decision, and so share a cause. By default they all do. */
  causeKey?(data: Data): readonly unknown[];
  /** Kinds that name the same family share their causes. */
  readonly causeFamily?: string;
  /** Describes a cause from the data of its findings. */
  causeSummary(first: Data, all: readonly Data[]): string;
  /** What settles the cause, where `fix` does not and the first finding's help would speak of that finding alone. */
  causeRemedy?(first: Data, all: readonly Data[]): string | undefined;
}

export type Wordings<Data extends { readonly kind: string }> = {
  readonly [Kind in Data['kind']]: Wording<Data & { readonly kind: Kind }>;
};

export function offering(suggestion: string | undefined, otherwise: string): Pick<Explanation, 'help' | 'suggestion'> {
  return suggestion === undefined ? { help: otherwise } : { help: `did you mean ${quote(suggestion)}?`, suggestion };
}

export function distinct<Data>(all: readonly Data[], factOf: (data: Data) => string): string[] {
  return [...new Set(all.map(factOf))];
}
