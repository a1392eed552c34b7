import { alsoAllow, ANY, anyOf, type Erratum, IN_OSCAL_NAMESPACE, inOscalNamespace, warn, where } from './erratum.ts';

const ONLY_FRAGMENTS = "[starts-with(@href,'#')]";
const COMPONENTS = 'index-system-implementation-component-uuid';

/** Rules that reject correct documents. */
export const FALSE_ERRORS: readonly Erratum[] = [
  {
    id: 'cross-document-references',
    reason: 'Roles, parties, locations and resources are looked up locally, though imported ones may be cited.',
    remedy: 'The import chain is searched too.',
  },
  {
    id: 'absent-keys',
    reason: 'A lookup fails when its optional key is absent, as on a `responsible-role` without `party-uuid`.',
    remedy: 'An entry with no key is skipped.',
  },
  {
    id: 'component-link-fragments',
    reason: 'Links between SSP components are looked up by their raw `href`, so `#uuid` never matches.',
    remedy: 'The `#` is stripped, and other URIs are skipped.',
    correct: where('index-has-key', /^ssp:system-implementation$/, /\/link\[/, ({ target }) => ({
      target: target.includes('starts-with') ? target : target + ONLY_FRAGMENTS,
      keys: [{ target: '@href', pattern: '#(.*)' }],
    })),
  },
  {
    id: 'service-provider',
    to: '1.1.2',
    reason: "A service's `provided-by` link is looked up in an index of software that holds only services.",
    remedy: 'Any component is accepted.',
    correct: where('index-has-key', /^ssp:system-implementation$/, /provided-by/, () => ({ index: COMPONENTS })),
  },
  {
    id: 'assessment-part-method',
    from: '1.0.1',
    reason: 'The `method` that an objective needs is demanded of every assessment part.',
    remedy: 'It is demanded of objectives only.',
    correct: where('has-cardinality', /:assessment-part$/, ANY, ({ target }) => splitAfterFirstStep(target)),
  },
  {
    id: 'objective-props',
    from: '1.0.1',
    reason: '`objectives-and-methods` requires the part props `method` and `method-id`, which parts may not have.',
    remedy: 'Both names are allowed there.',
    add: {
      owner: 'assessment-common:local-objective',
      rule: {
        kind: 'allowed-values',
        id: 'assessment-common.local-objective.allowed-values.part-prop-name',
        level: 'ERROR',
        target: `part/prop[${IN_OSCAL_NAMESPACE}]/@name`,
        open: true,
        values: ['method', 'method-id'],
      },
    },
  },
  {
    id: 'objective-counts',
    reason: '`objectives-and-methods` counts props and parts across all its parts, so two methods, or none, fail.',
    remedy: 'They are counted within each part.',
    correct: where('has-cardinality', /:local-objective$/, /\]\//, ({ target }) => splitAfterFirstStep(target)),
  },
  {
    id: 'objective-part-names',
    to: '1.0.6',
    reason: 'The list of part names in `objectives-and-methods` targets the part instead of its name.',
    remedy: 'It targets `name`.',
    correct: where('allowed-values', /:local-objective$/, /^part(\[.*\])?$/, ({ target }) => ({
      target: `${target}/@name`,
    })),
  },
  {
    id: 'provided-index',
    to: '1.0.6',
    reason: 'The index of `provided` entries omits those under statements; in 1.0.0 it is empty.',
    remedy: 'All are indexed, as from 1.1.0.',
    correct: anyOf(
      where('index', /^ssp:by-component\/export$/, ANY, () => ({ target: 'provided' })),
      where('index', /^ssp:control-implementation$/, ANY, ({ target }) => ({ target: target.replace('/', '//') })),
    ),
  },
  {
    id: 'leveraged-ssp-index',
    from: '1.1.0',
    reason: 'The index of `by-component` entries breaks on a leveraged SSP that is unavailable or linked by `#uuid`.',
    remedy: 'Local entries are always indexed, each leveraged SSP is searched on its own, and other URIs are skipped.',
    correct: anyOf(
      where('index', /^ssp:system-security-plan$/, /\|doc\(/, ({ target }) => ({ target: target.split('|')[0] })),
      where('index-has-key', /^ssp:by-component$/, ANY, ({ target }) => ({ target: target + ONLY_FRAGMENTS })),
    ),
  },
  {
    id: 'hash-lengths',
    from: '1.1.0',
    to: '1.1.2',
    reason: 'Hash patterns demand half the true number of hex digits.',
    remedy: 'The true lengths apply, as from 1.1.3.',
    correct: where('matches', /^metadata:hash$/, ANY, ({ regex }) => ({
      regex: regex?.replace(/\{(\d+)\}/, (_, half: string) => `{${Number(half) * 2}}`),
    })),
  },
  {
    id: 'port-ranges',
    from: '1.1.0',
    to: '1.1.2',
    reason: 'The port range warnings contradict each other, so every range gets at least two.',
    remedy: 'Those of 1.1.3 apply.',
    correct: where('expect', /:port-range$/, ANY, ({ test }) => ({ test: PORT_RANGE_TESTS.get(test) })),
  },
  {
    id: 'country-code',
    to: '1.0.2',
    reason: 'The country pattern has `(2)` for `{2}`.',
    remedy: 'Two capital letters are required.',
    correct: where('matches', /\/country$/, ANY, () => ({ regex: '[A-Z]{2}' })),
  },
  {
    id: 'namespace-ignored',
    reason:
      'Rules on prop and part names ignore `ns`: most in 1.0.x, and later those on `physical-location`, ' +
      '`leveraged-authorization-uuid` and assurance levels.',
    remedy: "They apply in OSCAL's namespace only.",
    correct: anyOf(
      where('allowed-values', ANY, ANY, inOscalNamespace),
      where('matches', ANY, ANY, inOscalNamespace),
      where('index-has-key', ANY, ANY, inOscalNamespace),
    ),
  },
  {
    id: 'closed-link-relations',
    to: '1.0.6',
    reason: 'Four lists of link relations are closed, and `rlink` entries that differ only in media type collide.',
    remedy: 'The rules of 1.1.0 apply.',
    correct: anyOf(
      where('allowed-values', ANY, /link\/@rel$/, ({ open }) => (open ? undefined : { open: true })),
      where('is-unique', ANY, /^rlink$/, ({ keys }) => ({ keys: [...keys, { target: '@media-type' }] })),
    ),
  },
  {
    id: 'constrained-but-unlisted-props',
    from: '1.1.0',
    reason:
      'Inventory items may have `vendor-name` only under a `type` that they lack. Defined components have rules ' +
      'for `implementation-point` and `inherited-uuid`, but may not use those names.',
    remedy: 'The names are allowed.',
    correct: anyOf(
      where('allowed-values', /:inventory-item$/, /@type/, () => ({ target: `prop[${IN_OSCAL_NAMESPACE}]/@name` })),
      where(
        'allowed-values',
        /:defined-component$/,
        /^prop.*@name$/,
        alsoAllow('implementation-point', 'inherited-uuid'),
      ),
    ),
  },
  {
    id: 'resolution-props',
    reason: 'Profile resolution relies on the props `keep` and `source-profile`, which closed lists reject.',
    remedy: "`keep` is allowed anywhere, and `source-profile` in a catalog's metadata.",
    correct: anyOf(
      where('allowed-values', /^metadata:property(\/@name)?$/, ANY, alsoAllow('keep')),
      where('allowed-values', /^catalog:catalog$/, /^metadata\/prop/, alsoAllow('source-profile')),
    ),
  },
  {
    id: 'repeated-set-parameter',
    from: '1.0.1',
    reason: 'A profile may not set one parameter twice, though the resolution specification says how to apply that.',
    remedy: 'It is a warning, and the settings apply in order.',
    correct: where('is-unique', /^profile:modify$/, /^set-parameter$/, warn),
  },
  {
    id: 'link-resource-fragment',
    from: '1.1.0',
    to: '1.2.2',
    reason: 'Metadata links that differ only in `resource-fragment` count as duplicates.',
    remedy: 'It is part of the key, as in 1.2.3.',
    correct: where('is-unique', /^metadata:metadata$/, /^link$/, ({ keys }) => ({
      keys: [...keys, { target: '@resource-fragment' }],
    })),
  },
  {
    id: 'cvss4-value-density',
    from: '1.1.3',
    reason: 'The CVSS 4 metric `v` lists the values of `r`.',
    remedy: 'Any value is accepted.',
    correct: where('allowed-values', /\/facet$/, /@name='v'/, () => ({ open: true })),
  },
];

const PORT_RANGE_TESTS = new Map([
  ['exists(@start) and exists(@end)', 'true()'],
  ['exists(@start) and not(exists(@end))', 'exists(@end)'],
  ['not(exists(@start)) and exists(@end)', 'exists(@start)'],
  ['@start <= @end', 'not(@start > @end)'],
]);

function splitAfterFirstStep(path: string): { scope: string; target: string } {
  const end = path.indexOf(']/') + 1;
  return { scope: path.slice(0, end), target: path.slice(end + 1) };
}
