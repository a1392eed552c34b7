import type { LoadedDocument } from '../imports/document-store.ts';
import { scalarText } from '../text/json.ts';
import { valueAt } from '../text/pointer.ts';
import { quote } from '../text/quote.ts';

/** Which edition of a catalog or baseline a document was held against. */
export interface Edition {
  readonly path: string;
  readonly title?: string;
  readonly version?: string;
}

const LEAST_ABSENT = 10;
const LEAST_SHARE = 0.1;

export function editionOf({ path, source, isOutsideProject }: LoadedDocument): Edition {
  if (isOutsideProject) return { path };
  const metadata = (key: string) => scalarText(valueAt(source.value, `/${source.model}/metadata/${key}`));
  return { path, title: metadata('title'), version: metadata('version') };
}

/** Whether so many of a document's distinct ids are absent from its baseline that slips do not explain it. */
export function seemsOtherEdition(absent: number, total: number): boolean {
  return absent >= LEAST_ABSENT && absent >= total * LEAST_SHARE;
}

export function describeOtherEdition({ path, title, version }: Edition): string {
  const name = `${quote(title ?? path, 120)}${version ? `, version ${quote(version)}` : ''}`;
  return `it seems written for another edition than ${name}`;
}

export const OTHER_EDITION_REMEDY = 'import the edition that it was written for, or move its ids to this one';
