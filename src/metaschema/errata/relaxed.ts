import { ANY, anyOf, type Erratum, warn, where } from './erratum.ts';

const REMEDY = 'It is a warning.';
const warnIfClosed = ({ open }: { readonly open: boolean }) => (open ? undefined : warn());
const tolerate = (value: string) => () => ({ tolerated: [value] });

/** Rules that NIST relaxed in a later release. */
export const RELAXED: readonly Erratum[] = [
  {
    id: 'control-links',
    from: '1.1.0',
    to: '1.1.3',
    reason: "Links between controls must resolve inside the catalog, which fails NIST's own resolved baselines.",
    remedy: 'It is a warning, as from 1.2.0.',
    correct: where('index-has-key', /^catalog:control$/, ANY, warn),
  },
  {
    id: 'protocols-on-services',
    to: '1.1.3',
    reason: 'Only a service may list protocols. NIST later dropped the rule.',
    remedy: REMEDY,
    correct: where('expect', /-component$/, ANY, ({ test }) => (test.includes('protocol') ? warn() : undefined)),
  },
  {
    id: 'mandatory-asset-id',
    to: '1.1.2',
    reason: 'Every implemented component needs an `asset-id`. NIST later dropped the rule.',
    remedy: REMEDY,
    correct: where('has-cardinality', /\/implemented-component$/, /asset-id/, warn),
  },
  {
    id: 'resource-without-content',
    to: '1.0.0',
    reason: 'A resource with neither `rlink` nor `base64` is an error. NIST later made it a warning.',
    remedy: REMEDY,
    correct: where('has-cardinality', /\/resource$/, /rlink/, warn),
  },
  {
    id: 'lists-later-opened',
    to: '1.2.0',
    reason: 'The lists of asset types (1.0.x), impact levels (to 1.1.0) and location types (from 1.1.0) are closed.',
    remedy: 'Another value is a warning.',
    correct: anyOf(
      where('allowed-values', ANY, /'asset-type'|confidentiality-impact\|/, warnIfClosed),
      where('allowed-values', /\/location$/, /@name='type'/, warnIfClosed),
    ),
  },
  {
    id: 'values-later-added',
    to: '1.1.1',
    reason: 'The deployment model `hybrid-cloud` and the part names `example` and `instruction` are not listed yet.',
    remedy: 'Using one is a warning.',
    correct: anyOf(
      where('allowed-values', ANY, /'cloud-deployment-model'/, tolerate('hybrid-cloud')),
      where('allowed-values', /^catalog:control$/, /^part\[[^\]@]*\]\/@name$/, tolerate('example')),
      where('allowed-values', /^catalog:group$/, /^part\[/, tolerate('instruction')),
    ),
  },
];
