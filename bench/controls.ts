// `coverage` and `changes`, against validating the same file.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assessment } from './generated.ts';
import { COMMAND, moderateCatalog, ours, published, rev5, SHARED } from './inputs.ts';
import { interleave, milliseconds, printTable, ratio, scratchFile } from './measure.ts';

const RESPONSE = 'The team follows the written procedure, and the owner reviews the records each month. '.repeat(3);
const MODERATE_CATALOG_MB = 3.9;
const BYTES_PER_RESPONSE = 475;
const OLD_ISM = join(SHARED, 'editions/ISM_catalog-2025-03.json');
const ISM = published('AustralianCyberSecurityCentre/ism-oscal/ISM_catalog.json');
const REV4_MODERATE = rev5('MODERATE-baseline_profile').replaceAll('rev5', 'rev4');

interface Statement {
  'by-components': object[];
}

const read = (path: string) => readFileSync(path, 'utf8');
const uuid = (kind: number, n: number) => `${String(n).padStart(8, '0')}-000${kind}-4000-8000-000000000000`;

/** The skeleton of a plan on the MODERATE profile, with each statement answered by enough components to fill the size. */
function answeredPlan(megabytes: number): string {
  const args = [COMMAND, 'init', 'ssp', '--import', rev5('MODERATE-baseline_profile')];
  const document = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 24 }));
  const plan = document['system-security-plan'];
  const requirements: { statements?: Statement[] }[] = plan['control-implementation']['implemented-requirements'];
  const statements = requirements.flatMap((requirement) => requirement.statements ?? []);
  const length = Math.max(1, Math.round((megabytes * 1e6) / BYTES_PER_RESPONSE / statements.length));
  const [system] = plan['system-implementation'].components;
  const components = Array.from({ length }, (_, n) => ({
    ...system,
    uuid: uuid(1, n),
    type: 'software',
    title: `Part ${n}`,
  }));
  for (const [at, statement] of statements.entries()) {
    statement['by-components'] = components.map((component, n) => ({
      'component-uuid': component.uuid,
      uuid: uuid(2, at * length + n),
      description: RESPONSE,
    }));
  }
  plan['import-profile'].href = rev5('MODERATE-baseline_profile');
  plan['system-implementation'].components = [system, ...components];
  return scratchFile(`answered-${megabytes}.json`, JSON.stringify(document, null, 2));
}

/** Copies of the MODERATE catalog's groups, each with ids of its own. */
function largeCatalog(megabytes: number): string {
  const { catalog } = JSON.parse(read(moderateCatalog()));
  const groups = JSON.stringify(catalog.groups);
  const controlIds = /(?<=["# ])[a-z]{2}(?=-\d)|(?<="id":")[a-z]{2}(?=")/g;
  const copies = Array.from({ length: Math.round(megabytes / MODERATE_CATALOG_MB) }, (_, n) =>
    JSON.parse(groups.replace(controlIds, `$&${n}x`)),
  );
  return scratchFile(
    `catalog-${megabytes}.json`,
    JSON.stringify({ catalog: { ...catalog, groups: copies.flat() } }, null, 2),
  );
}

/** A later version, in which one text of every hundred is reworded. */
function revised(path: string): string {
  let seen = 0;
  const text = read(path).replace(/"(?:description|prose)": "/g, (start) =>
    seen++ % 100 === 0 ? `${start}Revised: ` : start,
  );
  return scratchFile(`revised-${path.split(/[/\\]/).at(-1)}`, text);
}

export function controls(rounds: number): void {
  const few = Math.min(rounds, 3);
  const row = (name: string, command: string, paths: string[], count: number): string[] => {
    const jobs = [ours(command, ...paths), ...paths.map((path) => ours(path))];
    const [job = NaN, ...validations] = Object.values(interleave(Object.fromEntries(jobs.entries()), count)).map(
      ({ ms }) => ms,
    );
    const base = Math.max(...validations);
    return [name, milliseconds(base), milliseconds(job), ratio(job, base)];
  };
  const coverage = (name: string, path: string, count: number) => row(name, 'coverage', [path], count);
  const changes = (name: string, old: string, path: string, count: number) => row(name, 'changes', [old, path], count);
  const withRevision = (name: string, path: string, count: number) => changes(name, path, revised(path), count);
  const [small, medium, large] = [answeredPlan(0.5), answeredPlan(10), answeredPlan(100)];
  printTable(
    '`coverage`',
    ['Document', 'Validating', '`coverage`', 'Ratio'],
    [
      coverage('The example plan', 'examples/ssp.yaml', rounds),
      coverage('A 0.5 MB plan on MODERATE', small, rounds),
      coverage('A 10 MB plan', medium, few),
      coverage('A 100 MB plan', large, few),
    ],
  );
  printTable(
    '`changes`',
    ['Documents', 'Validating the slower', '`changes`', 'Ratio'],
    [
      changes('Two editions of the ISM, 2.5 MB', OLD_ISM, ISM, rounds),
      changes('MODERATE, revisions 4 and 5', REV4_MODERATE, rev5('MODERATE-baseline_profile'), rounds),
      withRevision('A 0.5 MB plan', small, rounds),
      withRevision('A 100 MB plan', large, few),
      withRevision('A 100 MB catalog', largeCatalog(100), few),
      withRevision('100 MB of assessment results', assessment('results', 100), few),
    ],
  );
}
