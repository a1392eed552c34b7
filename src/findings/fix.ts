import type { JsonValue } from '../text/json.ts';

/** RFC 6902. In XML, moving a value onto itself puts its element where the model wants it. */
export type PatchOperation =
  | { readonly op: 'add' | 'replace' | 'test'; readonly path: string; readonly value: JsonValue }
  | { readonly op: 'remove'; readonly path: string }
  | { readonly op: 'move' | 'copy'; readonly from: string; readonly path: string };

/** The one right answer to a finding. */
export interface Fix {
  readonly description: string;
  readonly patch: readonly PatchOperation[];
}

export function replacement(pointer: string, value: JsonValue, description: string): Fix {
  return { description, patch: [{ op: 'replace', path: pointer, value }] };
}

export function removal(pointer: string, description: string): Fix {
  return { description, patch: [{ op: 'remove', path: pointer }] };
}
