// js-yaml makes its parser's state as `{ ...defaults, more }`. In Node 20 each such object has a shape of its own, so
// after a few files every access to the state is slow, and a batch parses YAML at half the speed.
import { readFileSync } from 'node:fs';
import { type Plugin, transform } from 'esbuild';

export const yamlWithoutSpread: Plugin = {
  name: 'yaml-without-spread',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]js-yaml\.mjs$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, 'utf8'), { supported: { 'object-rest-spread': false } });
      return { contents: code };
    });
  },
};
