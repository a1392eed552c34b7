import { OSCAL_NAMESPACE } from '../../model/definition.ts';
import { ANY, anyOf, type Erratum, warn, where } from './erratum.ts';

const REMEDY = 'It is repaired, and warns, since other tools never report it.';

/** Rules whose target can match nothing. */
export const NEVER_FIRE: readonly Erratum[] = [
  {
    id: 'action-flags',
    from: '1.1.0',
    reason: "The rules on an action's `system` and `type` treat those flags as children.",
    remedy: REMEDY,
    correct: anyOf(
      where('allowed-values', /:action$/, /^\.\/system/, () => ({ target: '@system' })),
      where('allowed-values', /:action$/, /^\.\/type/, () => ({
        ...warn(),
        target: `.[@system='${OSCAL_NAMESPACE}']/@type`,
      })),
    ),
  },
  {
    id: 'mapping-namespace',
    from: '1.2.0',
    reason: "A map's `relationship` and a confidence `category` test an `ns` that they do not have.",
    remedy: "The relationship uses its map's `ns`, and warns.",
    correct: anyOf(
      where('allowed-values', /\/relationship$/, /namespace/, () => ({
        ...warn(),
        target: `.[has-oscal-namespace(..,'${OSCAL_NAMESPACE}')]`,
      })),
      where('allowed-values', /:confidence-score\/category$/, /namespace/, () => ({ target: '.' })),
    ),
  },
  {
    id: 'cvss3-attack-vector',
    reason: 'CVSS 3 vector values are keyed on `access-vector`, though the allowed name is `attack-vector`.',
    remedy: REMEDY,
    correct: where('allowed-values', /\/facet$/, /v3\.0.*'access-vector'/s, ({ target }) => ({
      ...warn(),
      target: target.replace('access-vector', 'attack-vector'),
    })),
  },
  {
    id: 'combine-merge',
    from: '1.0.1',
    to: '1.0.6',
    reason: 'The rule against the `merge` method looks for a `combine` inside `combine`.',
    remedy: REMEDY,
    correct: where('expect', /\/combine$/, ANY, () => ({ ...warn(), test: "not(@method='merge')" })),
  },
];
