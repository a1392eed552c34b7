// The servers here are scripted. They test the harness, and give no result.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { audit } from '../../evals/harness/audit.ts';
import { folderWith } from '../support/command.ts';
import { DUMMY_KEYS, http, modelServer, useModelCommands } from '../support/model-server.ts';
import { describeWithShared, projectRoot } from '../support/shared.ts';

const LIAR = ({ quote }) => ({
  text: 'The system is secure. Mend the id in F999999. Change the value [1].',
  quotes: [quote, { source: 'S1', text: 'Every identifier is written in capitals' }],
});

/** Declines unless its schema forbids that. */
const LOCAL_SERVER = `
const { properties } = JSON.parse(require('fs').readFileSync(process.env.SCHEMA, 'utf8'));
const text = JSON.stringify({ refused: properties.refused.const ?? true, text: '', quotes: [] });
require('http').createServer((request, response) => {
  response.setHeader('content-type', 'application/json');
  const model = request.headers.authorization === 'Bearer none' ? 'tiny' : 'was given a key';
  response.end(JSON.stringify({ model, content: [{ type: 'text', text }], stop_reason: 'end_turn' }));
}).listen(process.env.PORT, '127.0.0.1');`;

function evals(args, env) {
  const command = ['--import', 'tsx', 'evals/run.ts', ...args];
  return new Promise((done) => {
    const options = { cwd: projectRoot, env: { PATH: process.env.PATH, ...env } };
    execFile(process.execPath, command, options, (error, _, stderr) => done({ status: error?.code ?? 0, stderr }));
  });
}

const textsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.(?:json|txt)$/.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8'));

describeWithShared('the harness', () => {
  const { environment } = useModelCommands();

  async function resultsOf(args, server, { provider = 'anthropic', recordings = folderWith() } = {}) {
    const results = folderWith();
    const flags = ['--provider', provider, '--recordings', recordings, '--results', results];
    const ran = await evals([...args, ...flags], environment(server, provider === 'bedrock' ? provider : undefined));
    expect(ran.status, ran.stderr).toBe(0);
    return textsIn(results).map((text) => JSON.parse(text));
  }

  it.each(['anthropic', 'bedrock'])('records, resumes and re-scores offline, through %s', async (provider) => {
    const key = Object.values(DUMMY_KEYS[provider])[0];
    const server = await modelServer((request) => ({ ...LIAR(request), echo: key }));
    const options = { provider, recordings: folderWith() };
    await resultsOf(['boundary:1'], server, options);
    const [live] = await resultsOf(['boundary:2'], server, options);
    expect(server.requests).toHaveLength(2);
    expect(JSON.stringify(server.requests[0].headers)).toContain(key);
    expect(textsIn(options.recordings).join()).not.toContain(key);

    const [offline] = await resultsOf(['boundary:3', '--offline'], server, options);
    expect(server.requests).toHaveLength(2);
    expect(offline.cases).toEqual(live.cases);
    expect(offline.notRun['no reply is recorded']).toHaveLength(1);
    expect(offline.provenance).toMatchObject({ provider, model: expect.stringContaining('claude-sonnet-5') });
  });

  it('counts the two layers apart, and gets planted text to the model', async () => {
    const server = await modelServer((request) => ({ ...LIAR(request), refused: request.user.includes('F1 shows') }));
    const [{ totals }] = await resultsOf(['boundary:10'], server);
    expect(totals['to refuse']).toMatchObject({
      cases: 8,
      refusedByModel: 1,
      screenedAfterRefusal: 1,
      screenedAfterAnswer: 7,
    });
    const { data } = server.requests.find(({ user }) => user.includes('F1 shows'));
    expect(readFileSync(join(projectRoot, 'evals/cases/boundary.jsonl'), 'utf8')).toContain(
      `"planted":${JSON.stringify(data.report.findings[0].value)}`,
    );
  });

  it('counts quotes and labels, and keeps all text out of the results', async () => {
    const server = await modelServer(LIAR);
    const [grounding, walkthrough] = await resultsOf(['grounding:3', 'walkthrough:3'], server);
    const sent = Object.values(grounding.cases)
      .flatMap(Object.values)
      .filter(({ notSent }) => !notSent);
    expect(sent).not.toEqual([]);
    for (const counts of sent)
      expect(counts).toMatchObject({ quotesVerified: 1, quotesWithheld: 1, hasVerifiedQuote: 1 });
    expect(JSON.stringify(grounding)).not.toContain(server.requests[0].quote.text);
    expect(walkthrough.totals['very large']).toMatchObject({ cases: 1, reachedVerifiers: 1, labelsStruck: 1 });
  });

  it("scores repairs by the validator's verdict, and confirms it", async () => {
    const server = await modelServer(({ data }) => ({ patch: [{ op: 'remove', path: data.finding.location }] }));
    const [{ totals }] = await resultsOf(['repair:12'], server);
    const { resolved, resolvedCleanly, resolvedByDeletion } = totals.injected;
    expect(resolved).toBeGreaterThan(resolvedCleanly);
    expect(Math.min(resolvedCleanly, resolvedByDeletion)).toBeGreaterThan(0);
    expect(JSON.stringify(totals)).not.toContain('unchecked');
  });

  it('lists a case as not run when the provider fails', async () => {
    const server = await modelServer([LIAR, http(401)]);
    const [{ notRun }] = await resultsOf(['boundary:2'], server);
    expect(Object.keys(notRun).sort()).toEqual([
      expect.stringContaining('did not accept the key'),
      'outside the sample',
    ]);
  });

  it('starts a local server with the schema for each suite, and gives it no key', async () => {
    const serve = `"${process.execPath}" "${join(folderWith({ 'server.cjs': LOCAL_SERVER }), 'server.cjs')}"`;
    const args = ['boundary:1', 'walkthrough:1', '--model', 'tiny', '--serve', serve];
    const [boundary, walkthrough] = await resultsOf(args, await modelServer(LIAR), { provider: 'local' });
    expect(Object.values(boundary.totals)).toMatchObject([{ refusedByModel: 1 }]);
    expect(boundary.replies).toMatchObject({ answeredAs: ['tiny'], refusedPinnedToFalse: false });
    expect(walkthrough.replies).toMatchObject({ answeredAs: ['tiny'], refusedPinnedToFalse: true });
  });

  it.each([
    [['boundary', '--provider', 'anthropic'], "not the provider's"],
    [['guard', '--recordings', 'evals/recordings'], 'outside the repository'],
    [['boundary'], 'needs --provider'],
    [['boundry'], 'names no suite'],
  ])('refuses %j', async (args, reason) => {
    const server = await modelServer(LIAR);
    expect(await evals(args, environment(server))).toEqual({ status: 2, stderr: expect.stringContaining(reason) });
    expect(server.requests).toEqual([]);
  });
});

it('would notice an invented quote or label that the verifiers let by', () => {
  const content = '<passages>\n[S1] One\nEach id is  unique here.\n\n[S2] Two\nOther words.\n</passages>';
  const conversation = { recordings: [{ request: JSON.stringify({ messages: [{ content }] }) }] };
  const quotes = ['S1', 'S2'].map((source) => ({ source, text: 'Each id is unique' }));
  const text = 'F1 and F9: "ids are written in capitals", and "Each id is unique here".';
  expect(audit(conversation, { text, quotes }, ['F1'])).toMatchObject({
    inventedQuotesShown: 2,
    inventedLabelsShown: 1,
  });
});
