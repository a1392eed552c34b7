import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { PROVIDERS, settingsFor, variable } from '../src/ai/provider/settings.ts';
import { messageOf } from '../src/text/error-message.ts';
import { currentCommit, readResults, RESULTS, writeResults } from './harness/results.ts';
import { runSuite } from './harness/run-suite.ts';
import { ROOT, SHARED } from './harness/paths.ts';
import { auditTable, PAGE, suiteTable, withTables } from './harness/tables.ts';
import { SUITES } from './suites/index.ts';

const USAGE = `Usage: npm run evals -- [SUITE[:CASES]…] [options]

Suites: ${SUITES.map(({ name }) => name).join(', ')}. By default all; without --provider, those that need no model.

  --provider anthropic|bedrock|local
  --model NAME        By default, the commands' own
  --serve COMMAND     Starts the local server, given $PORT and the file $SCHEMA
  --seed TEXT         Chooses the CASES of each suite (default: 1)
  --offline           Score the recorded replies, and send nothing
  --recordings DIR    By default, ~/.cache/oscal-validate-evals
  --results DIR       Write results here, and leave evals/results and the docs alone
`;

function readArguments() {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const { values, positionals } = parseArgs({
    options: {
      provider: text,
      model: text,
      serve: text,
      seed: text,
      recordings: text,
      results: text,
      offline: flag,
      help: flag,
    },
    allowPositionals: true,
  });
  const provider = [...PROVIDERS, 'local' as const].find((each) => each === values.provider);
  if (values.provider && !provider) throw new Error('--provider is anthropic, bedrock or local');
  if (provider === 'local' && !values.model) throw new Error('a local model needs --model, with its true name');
  const runs = positionals.map((operand) => {
    const [, name, size] = /^(\w+)(?::([1-9]\d*))?$/.exec(operand) ?? [];
    const suite = SUITES.find((each) => each.name === name);
    if (!suite) throw new Error(`${operand} names no suite: see --help`);
    if (suite.schemaOf && !provider) throw new Error(`${suite.name} needs --provider`);
    return { suite, sample: size ? { seed: values.seed ?? '1', size: Number(size) } : undefined };
  });
  const everything = SUITES.filter(({ schemaOf }) => provider || !schemaOf).map((suite) => ({
    suite,
    sample: undefined,
  }));
  return {
    ...values,
    provider: provider ?? 'anthropic',
    isHosted: provider && provider !== 'local',
    runs: runs.length > 0 ? runs : everything,
  };
}

async function main(): Promise<void> {
  const { help, runs, provider, isHosted, serve, offline, results: elsewhere, ...given } = readArguments();
  if (help) return void process.stdout.write(USAGE);
  const recordings = resolve(given.recordings ?? join(homedir(), '.cache/oscal-validate-evals'));
  if ((recordings + sep).startsWith(ROOT + sep))
    throw new Error("recordings hold NIST's text: keep them outside the repository");
  const baseUrl = variable(provider === 'bedrock' ? 'ANTHROPIC_BEDROCK_BASE_URL' : 'ANTHROPIC_BASE_URL');
  if (!elsewhere && isHosted && baseUrl) {
    throw new Error("another server's replies are not the provider's: use --provider local");
  }
  const commit = currentCommit();
  if (!elsewhere && commit.endsWith('modified'))
    throw new Error('results name a commit: commit your changes, or use --results');
  if (existsSync(join(SHARED, 'nist'))) process.env.OSCAL_VALIDATE_MIRROR ??= join(SHARED, 'nist');
  const model = provider === 'local' ? (given.model ?? '') : settingsFor({ provider, model: given.model }).model;

  mkdirSync(elsewhere ?? RESULTS, { recursive: true });
  for (const { suite, sample } of runs) {
    const onProgress = (done: number, of: number) => {
      if (suite.schemaOf) process.stderr.write(`${suite.name} ${done}/${of}${process.stderr.isTTY ? '\r' : '\n'}`);
    };
    const results = await runSuite(suite, { provider, model, serve, offline, recordings, commit, sample, onProgress });
    for (const [reason, ids] of Object.entries(results.notRun))
      console.log(`${suite.name}: ${ids.length} not run: ${reason}`);
    // An earlier run's results are worth more than a file that says only that nothing ran.
    if (Object.keys(results.cases).length === 0) throw new Error(`no case of ${suite.name} ran`);
    console.log(`${writeResults(elsewhere ?? RESULTS, results)}\n${suiteTable(suite, [results])}`);
    if (suite.schemaOf) console.log(auditTable([results]));
    if (!elsewhere) writeFileSync(PAGE, withTables(readFileSync(PAGE, 'utf8'), SUITES, readResults()));
  }
}

// So that a local server ends with this process.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

await main().catch((error: unknown) => {
  console.error(`evals: ${messageOf(error)}`);
  process.exit(2);
});
