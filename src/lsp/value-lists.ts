import { SuppliedEnvironment } from '../checks/constraints/environment.ts';
import { Outcomes } from '../checks/constraints/outcomes.ts';
import { planFor } from '../checks/constraints/plan.ts';
import { Inspection } from '../checks/inspection.ts';
import type { Validator } from '../validator/validator.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import type { AllowedValuesRule, Rule } from '../model/rule.ts';
import type { JsonObject } from '../text/json.ts';
import { valueAt } from '../text/pointer.ts';
import { PLACEHOLDER } from './unfinished.ts';

/** NIST's lists of values that reach the marker, open ones included. Only the objects above it can declare one. */
export function nistLists({ graph }: Validator, marked: LoadedDocument): AllowedValuesRule[] {
  const { tree } = marked;
  const inspection = new Inspection(marked, graph);
  const outcomes = new Outcomes(tree.document, inspection.marks, undefined);
  const scope = { environment: new SuppliedEnvironment(inspection, undefined) };
  const holder = tree.objects.find(({ value }) =>
    Object.values(value as JsonObject)
      .flat()
      .includes(PLACEHOLDER),
  );
  for (let node = holder; node; node = node.parent) {
    for (const planned of planFor(node.definition, tree.release)) {
      if (isList(planned.use.rule)) planned.run([node], scope, outcomes);
    }
  }
  return outcomes
    .unlisted()
    .flatMap(({ node, use }) => (node.text === PLACEHOLDER && isList(use.rule) ? [use.rule] : []));
}

/** Validates the marked document, and gives the constraint files' lists that its findings hold against the marker. */
export function externalLists(validator: Validator, marked: LoadedDocument): AllowedValuesRule[] {
  const lists = new Map<string, AllowedValuesRule>();
  validator.observe = ({ rule, citation }) => {
    if (citation.source === 'constraints' && isList(rule)) lists.set(citation.id, rule);
  };
  const { findings } = validator.validate(marked.path, () => ({ status: 'loaded', document: marked }));
  validator.observe = undefined;
  const atMarker = findings.filter(({ location }) => valueAt(marked.source.value, location) === PLACEHOLDER);
  return atMarker.flatMap(({ rules }) => rules.flatMap(({ id }) => lists.get(id) ?? []));
}

function isList(rule: Rule): rule is AllowedValuesRule {
  return rule.kind === 'allowed-values';
}
