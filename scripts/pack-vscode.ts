// Packs the VS Code extension, with the built server inside. Its one argument is the file to write.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { build } from 'esbuild';
import product from '../package.json' with { type: 'json' };
import manifest from '../vscode/manifest.json' with { type: 'json' };
import { licenceNotices } from './licence-notices.ts';

const { name, version, description, license, keywords } = product;
const packagePath = resolve(process.argv[2] ?? `${name}-${version}.vsix`);
const folder = mkdtempSync(join(tmpdir(), 'oscal-vscode-'));

const { metafile } = await build({
  entryPoints: ['vscode/extension.ts'],
  outfile: join(folder, manifest.main),
  bundle: true,
  minify: true,
  metafile: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
});

// The saved bytecode stays behind: it fits only the Node that made it, and VS Code brings its own.
const texts = readdirSync('dist').filter((file) => file.startsWith('text-'));
for (const file of ['oscal-validate.cjs', 'servers.cjs', ...texts])
  cpSync(`dist/${file}`, join(folder, 'server', file));
cpSync('vscode/README.md', join(folder, 'README.md'));
cpSync('LICENSE', join(folder, 'LICENSE'));
const notices = [readFileSync('dist/THIRD-PARTY-NOTICES.txt', 'utf8'), licenceNotices([metafile])];
writeFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), notices.join('\n'));
const files = readdirSync(folder);
writeFileSync(
  join(folder, 'package.json'),
  JSON.stringify({ name, version, description, license, keywords, ...manifest, files }, null, 2),
);

try {
  await createVSIX({ cwd: folder, packagePath, dependencies: false, allowMissingRepository: true });
} finally {
  rmSync(folder, { recursive: true });
}
