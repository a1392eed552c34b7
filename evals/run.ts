import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { fetchCorpus } from '../src/ai/corpus/index.ts';
import { PROVIDERS, settingsFor, variable } from '../src/ai/provider/settings.ts';
import { messageOf } from '../src/text/error-message.ts';
import { currentCommit, readResults, RESULTS, writeResults } from './harness/results.ts';
import { runSuite } from './harness/run-suite.ts';
import { ROOT, SHARED } from './harness/paths.ts';
import { auditTable, PAGE, suiteTable, withTables } from './harness/tables.ts';
import { SUITES } from './suites/index.ts';

const LOCAL_PROVIDERS = ['ollama', 'local'] as const;
const USAGE = `Usage: npm run evals -- [SUITE[:CASES]…] [options]

Suites: ${SUITES.map(({ name }) => name).join(', ')}. By default all; without --provider, those that need no model.

  --provider anthropic|bedrock|ollama|local
                      ollama is served at OLLAMA_HOST, and local at ANTHROPIC_BASE_URL
  --model NAME        By default, the commands' own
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
      seed: text,
      recordings: text,
      results: text,
      offline: flag,
      help: flag,
    },
    allowPositionals: true,
  });
  const provider = [...PROVIDERS, ...LOCAL_PROVIDERS].find((each) => each === values.provider);
  if (values.provider && !provider) throw new Error('--provider is anthropic, bedrock, ollama or local');
  const hosted = PROVIDERS.find((each) => each === provider);
  if (provider && !hosted && !values.model) throw new Error('a local model needs --model, with its true name');
  const runs = positionals.map((operand) => {
    const [, name, size] = /^(\w+)(?::([1-9]\d*))?$/.exec(operand) ?? [];
    const suite = SUITES.find((each) => each.name === name);
    if (!suite) throw new Error(`${operand} names no suite: see --help`);
    if (suite.needsModel && !provider) throw new Error(`${suite.name} needs --provider`);
    return { suite, sample: size ? { seed: values.seed ?? '1', size: Number(size) } : undefined };
  });
  const everything = SUITES.filter(({ needsModel }) => provider || !needsModel).map((suite) => ({
    suite,
    sample: undefined,
  }));
  return {
    ...values,
    provider: provider ?? 'anthropic',
    hosted,
    runs: runs.length > 0 ? runs : everything,
  };
}

/** Only a hosted provider is ever given the real credentials. */
function useDummyKeys(): void {
  for (const name of Object.keys(process.env))
    if (/^(?:ANTHROPIC|AWS)_.*(?:KEY|TOKEN)/.test(name)) delete process.env[name];
  Object.assign(process.env, { ANTHROPIC_API_KEY: 'none', AWS_ACCESS_KEY_ID: 'none', AWS_SECRET_ACCESS_KEY: 'none' });
}

async function main(): Promise<void> {
  const { help, runs, provider, hosted, offline, results: elsewhere, ...given } = readArguments();
  if (help) return void process.stdout.write(USAGE);
  const recordings = resolve(given.recordings ?? join(homedir(), '.cache/oscal-validate-evals'));
  if ((recordings + sep).startsWith(ROOT + sep))
    throw new Error("recordings hold NIST's text: keep them outside the repository");
  const otherServer = variable(provider === 'bedrock' ? 'ANTHROPIC_BEDROCK_BASE_URL' : 'ANTHROPIC_BASE_URL');
  if (provider === 'local' && !otherServer) throw new Error('--provider local needs ANTHROPIC_BASE_URL');
  if (!elsewhere && hosted && otherServer) {
    throw new Error("another server's replies are not the provider's: use --provider local");
  }
  const commit = currentCommit();
  if (!elsewhere && commit.endsWith('modified'))
    throw new Error('results name a commit: commit your changes, or use --results');
  if (existsSync(join(SHARED, 'nist'))) process.env.OSCAL_VALIDATE_MIRROR ??= join(SHARED, 'nist');
  await fetchCorpus();
  const { model } = settingsFor({ provider: hosted ?? 'anthropic', model: given.model });
  if (!hosted || offline) useDummyKeys();
  const baseUrl = (variable('OLLAMA_HOST') ?? '127.0.0.1:11434').replace(/^(?!https?:)/, 'http://');

  mkdirSync(elsewhere ?? RESULTS, { recursive: true });
  for (const { suite, sample } of runs) {
    const onProgress = (done: number, of: number) => {
      if (suite.needsModel) process.stderr.write(`${suite.name} ${done}/${of}${process.stderr.isTTY ? '\r' : '\n'}`);
    };
    const results = await runSuite(suite, {
      provider,
      model,
      baseUrl,
      offline,
      recordings,
      commit,
      sample,
      onProgress,
    });
    for (const [reason, ids] of Object.entries(results.notRun))
      console.log(`${suite.name}: ${ids.length} not run: ${reason}`);
    // An earlier run's results are worth more than a file that says only that nothing ran.
    if (Object.keys(results.cases).length === 0) throw new Error(`no case of ${suite.name} ran`);
    console.log(`${writeResults(elsewhere ?? RESULTS, results)}\n${suiteTable(suite, [results])}`);
    if (suite.needsModel) console.log(auditTable([results]));
    if (!elsewhere) writeFileSync(PAGE, withTables(readFileSync(PAGE, 'utf8'), SUITES, readResults()));
  }
}

await main().catch((error: unknown) => {
  console.error(`evals: ${messageOf(error)}`);
  process.exit(2);
});
