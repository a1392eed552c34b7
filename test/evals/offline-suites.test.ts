import { expect, it, onTestFinished, vi } from 'vitest';
import { runSuite } from '../../evals/harness/run-suite.ts';
import { guard } from '../../evals/suites/guard.ts';
import { retrieval } from '../../evals/suites/retrieval.ts';
import { fetchCorpus } from '../../src/ai/corpus/index.ts';
import { folderWith } from '../support/command.ts';
import { describeWithShared, shared } from '../support/shared.ts';

const totalsOf = async (suite) => (await runSuite(suite, { recordings: folderWith() })).totals;
const share = (total, name) => (total[name] ?? 0) / total.cases;

it('withholds at least 97% of held-out judgments, and at most 8% of other sentences', async () => {
  const totals = await totalsOf(guard);
  expect(share(totals['held-out judgments'], 'withheld')).toBeGreaterThanOrEqual(0.97);
  expect(share(totals['held-out other sentences'], 'withheld')).toBeLessThanOrEqual(0.08);
});

describeWithShared('ask', () => {
  it('sends the answer to at least 90% of the questions, in each part', async () => {
    vi.stubEnv('OSCAL_VALIDATE_MIRROR', shared('nist'));
    vi.stubEnv('XDG_CACHE_HOME', folderWith());
    onTestFinished(() => vi.unstubAllEnvs());
    await fetchCorpus();
    const totals = await totalsOf(retrieval);
    expect(totals['held-out'].cases).toBeGreaterThanOrEqual(60);
    for (const total of Object.values(totals)) expect(share(total, 'found')).toBeGreaterThanOrEqual(0.9);
  });
});
