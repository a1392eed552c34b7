import type { Definition } from '../model/definition.ts';
import type { Release } from '../model/release.ts';
import type { Rule } from '../model/rule.ts';
import type { RuleCitation } from './finding.ts';

const CONCEPTS = 'https://pages.nist.gov/OSCAL/learn/concepts';
const METASCHEMA = 'https://pages.nist.gov/metaschema/specification';
const RESOLUTION = `${CONCEPTS}/processing/profile-resolution/`;

interface ProseRule extends RuleCitation {
  readonly summary: string;
}

const nist = (id: string, url: string, summary: string): ProseRule => ({ id, url, source: 'nist', summary });
const ours = (id: string, url: string, summary: string): ProseRule => ({ id, url, source: 'oscal-validate', summary });

/** The rules that no Metaschema constraint states. */
export const PROSE_RULES = {
  readable: ours(
    'readable',
    `${CONCEPTS}/validation/`,
    'A document is well-formed JSON, YAML or XML with an OSCAL root.',
  ),
  knownRelease: ours(
    'known-release',
    'https://github.com/usnistgov/OSCAL/releases',
    'A document is judged by the release that it declares.',
  ),
  uniqueKeys: nist('unique-keys', `${METASCHEMA}/syntax/instances/`, 'A property that holds one value is given once.'),
  markup: nist('markup', `${METASCHEMA}/datatypes/`, "Prose uses only Metaschema's markup."),
  uniqueUuid: nist('unique-uuid', `${CONCEPTS}/identifier-use/`, 'A UUID identifies one object.'),
  reference: nist(
    'identifier-reference',
    `${CONCEPTS}/identifier-use/`,
    'A reference names an object of the right kind, in the document or its imports.',
  ),
  inferredReference: ours(
    'inferred-reference',
    `${CONCEPTS}/identifier-use/`,
    'A reference whose target NIST implies, but does not state, names something.',
  ),
  fragment: nist(
    'fragment-reference',
    `${CONCEPTS}/uri-use/`,
    'A `#fragment` names an object in the document or its imports.',
  ),
  oneResponse: ours(
    'one-response',
    `${CONCEPTS}/layer/implementation/ssp/`,
    'A control implementation has one implemented requirement for a control.',
  ),
  parameterChoice: ours(
    'parameter-choice',
    `${CONCEPTS}/layer/control/catalog/`,
    'A parameter that offers choices is given values from among them, and only one unless `how-many` allows more.',
  ),
  importTarget: nist('import-target', `${CONCEPTS}/uri-use/`, 'An import leads to one document of the right model.'),
  importCycle: nist('import-cycle', RESOLUTION, 'Imports form no cycle.'),
  resolution: nist('profile-resolution', RESOLUTION, 'What a profile selects and alters exists in what it imports.'),
} as const;

export function cite(name: keyof typeof PROSE_RULES): RuleCitation {
  const { id, url, source } = PROSE_RULES[name];
  return { id, url, source };
}

export function citeDatatype(datatype: string): RuleCitation {
  return { id: `datatype.${datatype}`, url: `${METASCHEMA}/datatypes/#${datatype}`, source: 'nist' };
}

export function modelRuleId({ key }: Definition): string {
  return `model.${key.replaceAll(/[:/]/g, '.')}`;
}

/** The part of a release's model that says what an object holds. */
export function citeModel(definition: Definition, release: Release): RuleCitation {
  return { id: modelRuleId(definition), url: release.urlOf(definition), source: 'nist' };
}

export function citeConstraint({ id, errata }: Rule, owner: Definition, release: Release): RuleCitation {
  return { id, url: release.urlOf(owner), source: 'nist', ...(errata && { errata }) };
}
