// Runs the bundled command on the examples, then saves the bytecode of all that it used, for src/cli/launch.ts.
const { readFileSync, writeFileSync } = require('node:fs');
const { devNull } = require('node:os');
const { Script } = require('node:vm');

const filename = 'dist/command.cjs';
const source = readFileSync(filename, 'latin1');
const script = new Script(source, { filename });
process.argv.splice(2, Infinity, 'examples', '--output', devNull);
script.runInThisContext()(require);
process.on('exit', () => {
  writeFileSync(`${filename}.cache`, script.createCachedData());
  process.exitCode = 0;
});
