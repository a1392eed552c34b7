import { existsSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import formats from 'ajv-formats';
import { shared } from './shared.ts';

const compiled = new Map();

/** Ajv with NIST's complete JSON Schema of a release. */
export function nistSchema(version) {
  if (!compiled.has(version)) {
    const file = [
      shared(`nist/raw.githubusercontent.com/usnistgov/OSCAL/v${version}/json/schema/oscal_complete_schema.json`),
      shared(`nist/github.com/usnistgov/OSCAL/releases/download/v${version}/oscal_complete_schema.json`),
    ].find(existsSync);
    const ajv = new Ajv({ strict: false, logger: false });
    formats.default(ajv);
    compiled.set(version, ajv.compile(JSON.parse(readFileSync(file, 'utf8'))));
  }
  return compiled.get(version);
}
