import type { JsonObject, JsonValue } from '../text/json.ts';
import type { SourceDocument } from './source-document.ts';

/** A JSON or YAML file, before anything is known of what it holds. */
export interface Parsed extends Pick<SourceDocument, 'anomalies' | 'locate'> {
  readonly value: JsonValue;
}

/** Plain assignment would take `__proto__` for the prototype. */
export function setKey(object: JsonObject, key: string, value: JsonValue): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}
