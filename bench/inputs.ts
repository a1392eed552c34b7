import { join, resolve } from 'node:path';
import { type Job, scratchFile } from './measure.ts';

export const SHARED = resolve('../shared');
export const COMMAND = resolve('dist/oscal-validate.cjs');
const NIST = join(SHARED, 'documents/usnistgov/oscal-content');

export const published = (path: string) => join(SHARED, 'documents', path);
export const rev5 = (name: string, format = 'json') =>
  join(NIST, `nist.gov/SP800-53/rev5/${format}/NIST_SP-800-53_rev5_${name}.${format}`);
export const moderateCatalog = (format = 'json') => rev5('MODERATE-baseline-resolved-profile_catalog', format);
export const SMALL_SSP = join(NIST, 'examples/ssp/json/ssp-example.json');

export const ours = (...args: string[]): Job => ({ argv: [process.execPath, COMMAND, ...args] });

const FLOOR = scratchFile(
  'floor.cjs',
  "for (const path of process.argv.slice(2)) JSON.parse(require('fs').readFileSync(path, 'utf8'));",
);
export const floor = (...paths: string[]): Job => ({ argv: [process.execPath, FLOOR, ...paths], exits: [0] });
