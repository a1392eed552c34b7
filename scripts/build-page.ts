// The HTML report and the page carry their own scripts and style sheets. This bundles those for a browser.
import { resolve } from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';
import { licenceNotices } from './licence-notices.ts';

const SUFFIX = '?bundled';

async function bundleForBrowser(entry: string): Promise<{ text: string; metafile: Metafile }> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: 'iife',
    target: ['chrome120', 'firefox121', 'safari17.2'],
    mainFields: ['browser', 'module', 'main'],
    legalComments: 'none',
    logLevel: 'warning',
  });
  return { text: outputFiles[0]?.text.trim() ?? '', metafile };
}

/**
 * Makes `import text, { notices } from './main.ts?bundled'` give that script or style sheet, bundled, as text, with the
 * licences of the libraries in it. What went into each bundle is added to `metafiles`.
 */
export function browserBundles(metafiles: Metafile[]): Plugin {
  const bundles = new Map<string, ReturnType<typeof bundleForBrowser>>();
  return {
    name: 'browser-bundles',
    setup(bundler) {
      bundler.onResolve({ filter: /\?bundled$/ }, ({ path, resolveDir }) => ({
        path: resolve(resolveDir, path.slice(0, -SUFFIX.length)),
        suffix: SUFFIX,
      }));
      bundler.onLoad({ filter: /[\\/](page|html)[\\/]/ }, async ({ path, suffix }) => {
        if (suffix !== SUFFIX) return undefined;
        const bundle = bundles.get(path) ?? bundleForBrowser(path);
        bundles.set(path, bundle);
        const { text, metafile } = await bundle;
        metafiles.push(metafile);
        const notices = JSON.stringify(licenceNotices([metafile]));
        return { contents: `export default ${JSON.stringify(text)}; export const notices = ${notices};`, loader: 'js' };
      });
    },
  };
}
