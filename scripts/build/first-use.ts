// Some libraries take most of a millisecond to set up, and most runs never call them. The readers are synchronous, so
// they cannot use `import()`. In a bundle, `require` can put off the setting up until the first call.
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';

/** Each module that wraps such a library, and the one function that it exports. */
const WRAPPERS = new Map([
  [resolve('src/document/yaml/parse.ts'), 'parseYaml'],
  [resolve('src/document/json/syntax-fault.ts'), 'jsonSyntaxFault'],
  [resolve('src/document/xml/parse.ts'), 'parseXml'],
]);

export const loadingOnFirstUse: Plugin = {
  name: 'load-on-first-use',
  setup(bundler) {
    const namespace = 'first-use';
    bundler.onResolve({ filter: /(?:parse|syntax-fault)\.ts$/ }, ({ kind, path, resolveDir }) => {
      const file = resolve(resolveDir, path);
      return kind === 'import-statement' && WRAPPERS.has(file) ? { path: file, namespace } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace }, ({ path }) => {
      const name = WRAPPERS.get(path);
      const contents = `export const ${name} = (...args) => require(${JSON.stringify(path)}).${name}(...args);`;
      return { contents, resolveDir: '.' };
    });
  },
};
