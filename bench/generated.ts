import { rev5 } from './inputs.ts';
import { scratchFile } from './measure.ts';

const WHEN = '2026-03-01T09:30:00Z';
const PROSE = 'The scanner reported this on the host during the monthly run, and the team reviewed it. ';
const COMPONENTS = 200;
const BYTES_PER_ITEM = { results: 1780, poam: 1420 };

const metadata = { title: 'Generated', 'last-modified': WHEN, version: '1', 'oscal-version': '1.2.3' };
const hex = (value: number, digits: number) => (value >>> 0).toString(16).padStart(8, '0').slice(-digits);
const uuid = (kind: number, n: number) =>
  `${hex(Math.imul(n + 1, 2654435761) + kind * 7919, 8)}-${hex(kind, 4)}-4000-8000-${hex(kind, 4)}${hex(n, 8)}`;
const times = <Item>(count: number, make: (n: number) => Item) => Array.from({ length: count }, (_, n) => make(n));
const component = (n: number) => ({
  uuid: uuid(1, n),
  type: 'software',
  title: `Part ${n}`,
  description: PROSE,
  status: { state: 'operational' },
});
const save = (name: string, document: object) => scratchFile(name, JSON.stringify(document, null, 2));

/** Observations, risks and findings or items that all refer to each other. With `isBroken`, two links of each dangle. */
export function assessment(model: 'results' | 'poam', megabytes: number, isBroken = false): string {
  const count = Math.round((megabytes * 1e6) / BYTES_PER_ITEM[model]);
  const seen = (n: number) => [{ 'observation-uuid': uuid(isBroken ? 9 : 2, (n * 7) % count) }];
  const shared = {
    'local-definitions': { components: times(COMPONENTS, component) },
    observations: times(count, (n) => ({
      uuid: uuid(2, n),
      description: PROSE,
      methods: ['TEST'],
      subjects: [{ 'subject-uuid': uuid(1, n % COMPONENTS), type: 'component' }],
      collected: WHEN,
    })),
    risks: times(count, (n) => ({
      uuid: uuid(3, n),
      title: `Risk ${n}`,
      description: PROSE,
      statement: PROSE,
      status: 'open',
      'related-observations': seen(n),
    })),
  };
  const item = (n: number) => ({
    uuid: uuid(4, n),
    title: `Item ${n}`,
    description: PROSE,
    'related-observations': seen(n + 1),
    'related-risks': [{ 'risk-uuid': uuid(3, n) }],
  });
  const name = `${model}-${megabytes}${isBroken ? '-broken' : ''}.json`;
  if (model === 'poam')
    return save(name, {
      'plan-of-action-and-milestones': {
        uuid: uuid(0, 0),
        metadata,
        'import-ssp': { href: 'absent.json' },
        ...shared,
        'poam-items': times(count, item),
      },
    });
  const findings = times(count, (n) => ({
    ...item(n),
    target: { type: 'statement-id', 'target-id': 'ac-1_smt', status: { state: 'satisfied' } },
  }));
  const result = {
    uuid: uuid(0, 1),
    title: 'Run',
    description: PROSE,
    start: WHEN,
    'reviewed-controls': { 'control-selections': [{ 'include-all': {} }] },
    ...shared,
    findings,
  };
  return save(name, {
    'assessment-results': { uuid: uuid(0, 0), metadata, 'import-ap': { href: 'absent.json' }, results: [result] },
  });
}

/** A plan on NIST's LOW profile, whose chain ends in the whole SP 800-53 catalog. About 1 MB for a `size` of 400. */
export function planOnCatalog(size: number): string {
  const components = Math.ceil(size / 2);
  const controls = ['ac-1', 'ac-2', 'ac-3', 'at-1', 'au-2', 'cm-2', 'ia-2', 'ra-5', 'sc-7', 'si-2'];
  const response = (n: number) => ({
    'component-uuid': uuid(1, n % components),
    uuid: uuid(6, n),
    description: PROSE.repeat(3),
  });
  const requirement = (n: number) => ({
    uuid: uuid(5, n),
    'control-id': controls[n],
    statements: [
      {
        'statement-id': `${controls[n]}_smt`,
        uuid: uuid(7, n),
        'by-components': times(components, (at) => response(n * components + at)),
      },
    ],
  });
  return save(`plan-${size}.json`, {
    'system-security-plan': {
      uuid: uuid(0, 0),
      metadata,
      'import-profile': { href: rev5('LOW-baseline_profile') },
      'system-characteristics': {
        'system-ids': [{ id: 'generated' }],
        'system-name': 'Generated',
        description: PROSE,
        'system-information': { 'information-types': [{ uuid: uuid(0, 1), title: 'Records', description: PROSE }] },
        status: { state: 'operational' },
        'authorization-boundary': { description: PROSE },
      },
      'system-implementation': { components: times(components, component) },
      'control-implementation': { description: PROSE, 'implemented-requirements': times(controls.length, requirement) },
    },
  });
}
