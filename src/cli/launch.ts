#!/usr/bin/env node
// Runs the bundled command with the bytecode that the build saved: compiling it would take longer than validating a
// small file. V8 ignores bytecode from any other version of itself, and then compiles as usual.
import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';

type Start = (load: NodeJS.Require, importModule: (path: string) => Promise<unknown>) => void;

// Either bundle can run any command. The first holds more of them, and the second starts sooner.
const bundle = /^(?:rule|fix|diff|resolve|convert)$/.test(process.argv[2] ?? '') ? 'tools' : 'command';
const filename = `${__dirname}/${bundle}.cjs`;
const cache = `${filename}.cache`;
// The bundle is ASCII, which is quickest to read as Latin-1.
const script = new Script(readFileSync(filename, 'latin1'), {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
(script.runInThisContext() as Start)(require, (path) => import(path));
