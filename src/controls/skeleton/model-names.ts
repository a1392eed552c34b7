import { isModelName, MODEL_NAMES, type ModelName } from '../../model/release.ts';
import { listed, quote } from '../../text/quote.ts';
import { nearest } from '../../text/suggest.ts';
import { UnsuitableInputError } from '../errors.ts';

/** What people call the models. */
const SHORT_NAMES = new Map<string, ModelName>([
  ['ssp', 'system-security-plan'],
  ['poam', 'plan-of-action-and-milestones'],
  ['poa&m', 'plan-of-action-and-milestones'],
  ['ap', 'assessment-plan'],
  ['sap', 'assessment-plan'],
  ['ar', 'assessment-results'],
  ['sar', 'assessment-results'],
  ['results', 'assessment-results'],
  ['component', 'component-definition'],
  ['components', 'component-definition'],
  ['cdef', 'component-definition'],
  ['mapping', 'mapping-collection'],
]);

/** Takes a root name or a short name, in any letter case. */
export function modelNamed(written: string): ModelName {
  const name = written.toLowerCase();
  const model = isModelName(name) ? name : SHORT_NAMES.get(name);
  if (model) return model;
  const meant = nearest(name, [...MODEL_NAMES, ...SHORT_NAMES.keys()]);
  throw new UnsuitableInputError(
    `${quote(written)} is no model; ${meant ? `did you mean ${quote(meant)}?` : `give ${listed(MODEL_NAMES, 'or')}`}`,
  );
}
