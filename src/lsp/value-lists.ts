import type { LoadedDocument } from '../imports/document-store.ts';
import { childrenOf, flagsOf } from '../metapath/axes.ts';
import type { AllowedValuesRule } from '../model/rule.ts';
import type { JsonObject, JsonValue } from '../text/json.ts';
import type { Validator } from '../validator/validator.ts';
import { PLACEHOLDER } from './unfinished.ts';

/** The lists of values that reach the placeholder: NIST's and the constraint files', open ones included. */
export function listsAtPlaceholder(validator: Validator, document: LoadedDocument): AllowedValuesRule[] {
  const holders = document.tree.objects.filter(({ value }) =>
    Object.values(value as JsonObject).some(holdsPlaceholder),
  );
  const node = [...holders, ...flagsOf(holders, '*'), ...childrenOf(holders, '*')].find(
    ({ text }) => text === PLACEHOLDER,
  );
  return node ? validator.valueListsAt(document, node) : [];
}

function holdsPlaceholder(value: JsonValue | undefined): boolean {
  return value === PLACEHOLDER || (Array.isArray(value) && value.includes(PLACEHOLDER));
}
