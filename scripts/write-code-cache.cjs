// Runs a bundled command with each of the given argument lists, then saves the bytecode of all that it used.
const { readFileSync, writeFileSync } = require('node:fs');
const { Script } = require('node:vm');

const [filename, ...rehearsals] = process.argv.splice(2);
const script = new Script(readFileSync(filename, 'latin1'), { filename });
for (const rehearsal of rehearsals) {
  process.argv.splice(2, Infinity, ...rehearsal.split(' '));
  script.runInThisContext()(require);
}
process.on('exit', () => {
  writeFileSync(`${filename}.cache`, script.createCachedData());
  process.exitCode = 0;
});
