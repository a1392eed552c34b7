import { browserBundles } from '../build-page.ts';
import { bundle } from './bundler.ts';

/**
 * The three entries share their modules, so that a class is the same from each. Their dependencies stay outside, where
 * `npm audit` and overrides can see them.
 */
export async function buildLibrary(): Promise<void> {
  await bundle({
    entryPoints: { index: 'src/index.ts', node: 'src/node/index.ts', ai: 'src/ai/index.ts' },
    outdir: 'dist',
    format: 'esm',
    splitting: true,
    packages: 'external',
    plugins: [browserBundles([])],
  });
  // Bundling the main entry for no platform proves that it, and what it depends on, needs nothing of Node.
  await bundle({ entryPoints: ['dist/index.js'], platform: 'neutral', format: 'esm', write: false });
}
