import type { Format } from '../document/source-document.ts';
import { convertDocument } from '../document/write.ts';
import type { Finding } from '../findings/finding.ts';
import { locateSites } from '../findings/locate.ts';
import { assembleReport } from '../findings/report.ts';
import type { Opened } from '../imports/document-store.ts';
import { Validator } from '../validator/validator.ts';

export interface ConvertOptions {
  readonly to: Format;
  /** The document's name in findings. Its extension is a hint to the format. */
  readonly path?: string;
  /** Reads it by this release, whatever it declares. */
  readonly oscalVersion?: string;
}

/** A value that the other format cannot hold. It has a line and column where it comes from one file. */
export interface LostValue {
  readonly pointer: string;
  readonly problem: string;
  readonly line?: number;
  readonly column?: number;
}

export type Conversion =
  | { readonly text: string }
  /** Nothing is converted unless all of it can be. */
  | { readonly losses: readonly LostValue[] }
  /** Why the document cannot be read. */
  | { readonly findings: readonly Finding[] };

/** Converts a document between JSON, YAML and XML. */
export function convert(content: string | Uint8Array, options: ConvertOptions): Conversion {
  const { to, path = 'document', oscalVersion } = options;
  const validator = new Validator({ oscalVersion });
  return convertOpened(validator, path, validator.store.parse(content, path), to);
}

export function convertOpened(validator: Validator, path: string, opened: Opened, to: Format): Conversion {
  if (opened.status !== 'loaded')
    return { findings: assembleReport([validator.validate(path, () => opened)]).findings };
  const converted = convertDocument(opened.document.source, to);
  if (!('losses' in converted)) return converted;
  const positions = locateSites(opened.document, path, converted.losses);
  return {
    losses: converted.losses.map((loss, at) => ({ ...loss, line: positions[at]?.line, column: positions[at]?.column })),
  };
}
