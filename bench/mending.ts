import { readdirSync } from 'node:fs';
import { writeDocument } from '../src/document/write.ts';
import { releaseFor } from '../src/model/release.ts';
import { ours, published } from './inputs.ts';
import { interleave, milliseconds, printTable, ratio, scratchFile } from './measure.ts';

const EVERY_FIX = ['--unsafe', '--ns', 'https://example.org/ns/oscal'];
const SIZES = [10_000, 100_000];
const VERSION = '1.2.3';
const LARGE_ROUNDS = 3;

export function mending(rounds: number): void {
  folders(rounds);
  manyFixes(Math.min(rounds, LARGE_ROUNDS));
}

function folders(rounds: number): void {
  const owners = readdirSync(published('.'), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const rows = [...owners.map(({ name }) => name), '.'].map((owner) => {
    const folder = published(owner);
    const { validate, fix } = interleave({ validate: ours(folder), fix: ours('fix', folder, ...EVERY_FIX) }, rounds);
    return [
      owner === '.' ? 'All together' : owner,
      milliseconds(validate.ms),
      milliseconds(fix.ms),
      ratio(fix.ms, validate.ms),
    ];
  });
  printTable('Fixing a folder with every class of fix', ['Folder', 'Validate', 'Fix', 'Ratio'], rows);
}

/** Each control has one name that needs a namespace, and one prop whose UUID is malformed. */
function catalogNeeding(fixes: number) {
  const controls = Array.from({ length: fixes / 2 }, (_, at) => ({
    id: `c-${at}`,
    title: `Control ${at}`,
    props: [{ name: 'team', uuid: `00000000-0000-0000-0000-${String(at).padStart(12, '0')}`, value: 'blue' }],
    parts: [{ name: 'statement' }],
  }));
  const metadata = {
    title: 'Catalog',
    'last-modified': '2026-03-01T09:30:00Z',
    version: '1',
    'oscal-version': VERSION,
  };
  return { catalog: { uuid: '00000000-0000-4000-8000-000000000001', metadata, controls } };
}

function manyFixes(rounds: number): void {
  const rows = (['json', 'yaml', 'xml'] as const).map((format) => {
    const [small = NaN, large = NaN] = SIZES.map((fixes) => {
      const text = writeDocument(catalogNeeding(fixes), releaseFor('catalog', VERSION), format);
      const job = { ...ours('fix', scratchFile(`fixes-${fixes}.${format}`, text), ...EVERY_FIX), exits: [0] };
      return interleave({ job }, rounds).job.ms;
    });
    return [format.toUpperCase(), milliseconds(small), milliseconds(large), ratio(large, small)];
  });
  printTable(
    'Many fixes in one file',
    ['Format', ...SIZES.map((size) => `${size.toLocaleString('en')} fixes`), 'Growth'],
    rows,
  );
}
