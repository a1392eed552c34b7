// The HTML report and the page carry their own scripts and style sheets. This bundles those for a browser.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';
import { licenceNotices } from './licence-notices.ts';

const SUFFIX = '?bundled';
const CODE = /\.(tsx?|css)$/;

interface Bundle {
  readonly text: string;
  readonly metafiles: readonly Metafile[];
}

const bundles = new Map<string, Promise<Bundle>>();

async function bundleForBrowser(entry: string): Promise<Bundle> {
  if (!CODE.test(entry)) return { text: readFileSync(entry, 'utf8'), metafiles: [] };
  const inner: Metafile[] = [];
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: 'iife',
    target: ['chrome120', 'firefox125', 'safari18'],
    mainFields: ['browser', 'module', 'main'],
    legalComments: 'none',
    logLevel: 'warning',
    plugins: [browserBundles(inner)],
  });
  return { text: outputFiles[0]?.text.trim() ?? '', metafiles: [metafile, ...inner] };
}

/**
 * Serves the imports that end in `?bundled`, as src/report/html/bundled.d.ts describes them. What went into each bundle
 * is added to `metafiles`. `embed` writes the expression that gives a text.
 */
export function browserBundles(metafiles: Metafile[], embed: (text: string) => string = JSON.stringify): Plugin {
  return {
    name: 'browser-bundles',
    setup(bundler) {
      bundler.onResolve({ filter: /\?bundled$/ }, ({ path, resolveDir }) => ({
        path: relative('.', resolve(resolveDir, path.slice(0, -SUFFIX.length))),
        namespace: 'bundled',
      }));
      bundler.onLoad({ filter: /./, namespace: 'bundled' }, async ({ path }) => {
        const started = bundles.get(path) ?? bundleForBrowser(path);
        bundles.set(path, started);
        const bundle = await started;
        metafiles.push(...bundle.metafiles);
        const hash = `sha256-${createHash('sha256').update(bundle.text).digest('base64')}`;
        const contents = `export const bundle = { text: ${embed(bundle.text)}, hash: '${hash}' };
          export const notices = ${embed(licenceNotices(bundle.metafiles))};`;
        return { contents, loader: 'js' };
      });
    },
  };
}
