import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assessment, planOnCatalog } from './generated.ts';
import { floor, moderateCatalog, ours, published, rev5, SHARED, SMALL_SSP } from './inputs.ts';
import { interleave, type Job, type Measured, milliseconds, printTable, ratio, scratchFile } from './measure.ts';
import { peerJobs, WITH_LIBRARIES } from './peers.ts';

export function singleFiles(rounds: number, pythonBin: string | undefined): void {
  const ism = published('AustralianCyberSecurityCentre/ism-oscal/ISM_catalog.json');
  const alone = scratchFile('ssp.json', readFileSync(SMALL_SSP, 'utf8'));
  const inputs = [
    ['MODERATE catalog, JSON', moderateCatalog(), moderateCatalog()],
    ['The same, XML', moderateCatalog('xml'), moderateCatalog()],
    ['The same, YAML', moderateCatalog('yaml'), moderateCatalog()],
    ['ISM catalog, JSON', ism, ism],
    ['22 kB SSP, alone', alone, alone],
    ['The same, with the 3.6 MB XML catalog that it imports', SMALL_SSP, SMALL_SSP],
  ] as const;
  const results = inputs.map(([name, path, json]) => {
    const jobs: Record<string, Job> = { floor: floor(json), 'This tool': ours(path), ...peerJobs(path, pythonBin) };
    return [name, interleave(jobs, rounds)] as const;
  });
  const tools = [...new Set(results.flatMap(([, measured]) => Object.keys(measured)))].slice(1);
  const rows = results.map(([name, measured]) => {
    const base = measured.floor?.ms ?? NaN;
    return [name, milliseconds(base), ...tools.map((tool) => (measured[tool] ? ratio(measured[tool].ms, base) : '–'))];
  });
  printTable('One file, in multiples of the floor', ['Input', 'Floor', ...tools], rows);
}

const COMPARISON = ['Work', 'Base', 'This tool', 'Ratio', 'Peak memory'];

function compared(name: string, { base, job }: Record<'base' | 'job', Measured>): string[] {
  const memory = job.mib && base.mib ? `${job.mib.toFixed(0)} MiB, ${ratio(job.mib, base.mib)}` : '–';
  return [name, milliseconds(base.ms), milliseconds(job.ms), ratio(job.ms, base.ms), memory];
}

const PARSE_ALL = `${WITH_LIBRARIES}
  const [yaml, { SaxesParser }] = [need('js-yaml'), need('saxes')];
  for (const path of process.argv.slice(2)) {
    const text = require('fs').readFileSync(path, 'utf8').replace(/^\\uFEFF/, '');
    if (path.endsWith('.json')) JSON.parse(text);
    else if (path.endsWith('.xml')) new SaxesParser({ xmlns: true }).write(text).close();
    else yaml.load(text);
  }`;

export function batches(rounds: number): void {
  const manifest = JSON.parse(readFileSync(published('MANIFEST.json'), 'utf8')) as { path: string }[];
  const parseAll = [
    process.execPath,
    scratchFile('parse-all.cjs', PARSE_ALL),
    ...manifest.map(({ path }) => published(path)),
  ];
  const all = { base: { argv: parseAll, exits: [0] }, job: ours(join(SHARED, 'documents')) };
  const chain = { base: ours(rev5('catalog')), job: ours(planOnCatalog(10)) };
  printTable('Many files', COMPARISON, [
    compared('All 507 published documents; base: reading and parsing them', interleave(all, Math.min(rounds, 5))),
    compared('A small SSP on the SP 800-53 catalog; base: this tool on that catalog', interleave(chain, rounds)),
  ]);
}

export function largeFiles(rounds: number): void {
  const rows = (['results', 'poam'] as const).flatMap((model) =>
    [10, 100].map((megabytes) => {
      const path = assessment(model, megabytes);
      const name = `${model === 'poam' ? 'POA&M' : 'Assessment results'}, ${megabytes} MB`;
      return compared(name, interleave({ base: floor(path), job: ours(path) }, Math.min(rounds, 3)));
    }),
  );
  printTable('Generated files full of references; base: the floor', COMPARISON, rows);
}
