// The HTML report and the page carry their own scripts and style sheets. This bundles those for a browser.
import { createHash } from 'node:crypto';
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
 * Serves the imports that end in `?bundled`, as src/report/html/bundled.d.ts describes them. What went into each bundle
 * is added to `metafiles`. `embed` writes the expression that gives a text.
 */
export function browserBundles(metafiles: Metafile[], embed: (text: string) => string = JSON.stringify): Plugin {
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
        const hash = `sha256-${createHash('sha256').update(text).digest('base64')}`;
        const contents = `export default { text: ${embed(text)}, hash: '${hash}' };
          export const notices = ${embed(licenceNotices([metafile]))};`;
        return { contents, loader: 'js' };
      });
    },
  };
}
