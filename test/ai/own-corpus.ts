// A small corpus in our own words, in place of NIST's text, so that the tests of the commands run anywhere.
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import COMPILED from '../../src/ai/corpus/compiled.json' with { type: 'json' };
import { corpusFileName } from '../../src/ai/corpus/store.ts';
import { RELEASES } from '../../src/model/release.ts';
import { sha256 } from '../../src/node/pinned-file.ts';
import { projectRoot } from '../support/shared.ts';

const pin = (name) => ({ url: `https://corpus.example/${name}`, sha256: sha256(name), retrieved: '2026-01-01' });

const PAGES = [
  [
    'metaschema/datatypes#uuid',
    'Data types > uuid',
    'A UUID is written as five groups of hexadecimal digits. Its version is 4 or 5, unless it was made before the rule, e.g. By hand.',
  ],
  ['metaschema/datatypes#token', 'Data types > token', 'A token starts with a letter and holds no spaces.'],
  ['metaschema/constraints#level', 'Constraints > level', 'Each constraint on a UUID or a title has a level.'],
  [
    'concepts/identifier-use#uniqueness',
    'Identifiers > Uniqueness',
    'A document with a repeated key is invalid. Every identifier is unique within its document.',
  ],
  ['concepts/overview#oscal-extensions', 'Overview > Extensions', 'A name of your own needs a namespace of your own.'],
  ['concepts/overview#referencing-identifiers', 'Overview > References', 'A reference names one declared object.'],
  ['concepts/identifier-use#scope', 'Identifiers > Scope', 'A reference can reach into an imported document.'],
];
const STATES = [
  'implementation-common:implementation-status/@state!oscal-implementation-status-values',
  'Test module > implementation-status > state: allowed-values',
  'implemented\tAll of the control is implemented and in use.\nplanned\tWork on the control has yet to start.',
];

function describeDefinition(key) {
  const name = key.split(/[:/]@?/).at(-1);
  return [key, `Test module > ${name}`, `The test corpus calls this a ${name}.`];
}

function ownCorpus() {
  const keys = [...new Set(RELEASES.flatMap((release) => release.definitions().map(({ key }) => key)))].filter((key) =>
    key.includes(':'),
  );
  const modules = Object.fromEntries(keys.map((key) => key.split(':')[0]).map((name) => [name, pin(name)]));
  return {
    pages: [{ ...pin('pages'), page: 'https://corpus.example/site', passages: PAGES }],
    releases: RELEASES.map(({ version }) => ({ version, letter: 'a', modules })),
    modulePassages: [...keys.map(describeDefinition), STATES].map((passage) => ['a', passage]),
    plainValues: [],
  };
}

/**
 * Installs a copy of the build in `folder`, and gives its `dist`. The product accepts only the corpus whose hash it
 * was built with, so the copy has ours pinned in its place.
 */
export function installWithOwnCorpus(folder, { hasPackages = true, from = join(projectRoot, 'dist') } = {}) {
  const root = join(folder, 'node_modules/oscal-validate');
  const dist = join(root, 'dist');
  cpSync(from, dist, {
    recursive: true,
    filter: (path) => !/(?:bytecode|corpus|types)$/.test(path),
  });
  writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
  if (hasPackages) symlinkSync(join(projectRoot, 'node_modules'), join(root, 'node_modules'), 'junction');
  const json = JSON.stringify(ownCorpus());
  const hash = sha256(json);
  for (const name of readdirSync(dist).filter((each) => /\.(?:c?js|txt)$/.test(each))) {
    const text = readFileSync(join(dist, name), 'utf8');
    if (text.includes(COMPILED.sha256)) writeFileSync(join(dist, name), text.replaceAll(COMPILED.sha256, hash));
  }
  mkdirSync(join(dist, 'corpus'));
  writeFileSync(join(dist, 'corpus', corpusFileName(hash)), json);
  return dist;
}
