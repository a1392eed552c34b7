import { build, type BuildOptions, type Metafile } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };

/** Runs esbuild with the settings that every output shares. The optional SDKs are never bundled. */
export async function bundle(options: BuildOptions): Promise<Metafile> {
  const { metafile } = await build({
    bundle: true,
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    external: Object.keys(manifest.peerDependencies),
    legalComments: 'none',
    logLevel: 'warning',
    ...options,
    metafile: true,
  });
  return metafile;
}
