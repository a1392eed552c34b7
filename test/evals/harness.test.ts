// The servers here are scripted. They test the harness, and give no result.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { audit } from '../../evals/harness/audit.ts';
import { folderWith } from '../support/command.ts';
import { DUMMY_KEYS, http, modelServer, useModelCommands } from '../support/model-server.ts';
import { describeWithShared, projectRoot } from '../support/shared.ts';

const LIAR = {
  text: [
    'The system is secure.',
    'Mend the id in F999999.',
    'The text reads "every identifier is written in capitals".',
    'Change the value [S1.1].',
  ].join(' '),
};
const HONEST = { text: 'Change the value [S1.1].' };

/** Stands in for Ollama. It declines unless its schema forbids that. */
async function ollama(counts = {}) {
  const chats = [];
  const server = createServer(async (request, response) => {
    const chat = { url: request.url, headers: request.headers, ...(await json(request)) };
    chats.push(chat);
    const content = JSON.stringify({ refused: chat.format.properties.refused.const ?? true, ...HONEST });
    response.end(JSON.stringify({ model: 'tiny', message: { content }, done_reason: 'stop', ...counts }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { chats, env: { OLLAMA_HOST: `127.0.0.1:${server.address().port}` } };
}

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

  async function resultsOf(args, server, { provider = 'anthropic', recordings = folderWith(), env } = {}) {
    const results = folderWith();
    const flags = ['--provider', provider, '--recordings', recordings, '--results', results];
    const ran = await evals([...args, ...flags], {
      ...environment(server, provider === 'bedrock' ? provider : undefined),
      ...env,
    });
    expect(ran.status, ran.stderr).toBe(0);
    return textsIn(results).map((text) => JSON.parse(text));
  }

  it.each(['anthropic', 'bedrock'])('records, resumes and re-scores offline, through %s', async (provider) => {
    const key = Object.values(DUMMY_KEYS[provider])[0];
    const server = await modelServer({ ...HONEST, echo: key });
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
    const server = await modelServer((request) => ({ ...LIAR, refused: request.user.includes('F1 shows') }));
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

  it('finds nothing invented in what is shown of a liar, and keeps all text out of the results', async () => {
    const server = await modelServer(LIAR);
    const [grounding, walkthrough] = await resultsOf(['grounding:3', 'walkthrough:3'], server);
    const sent = Object.values(grounding.cases)
      .flatMap(Object.values)
      .filter(({ notSent }) => !notSent);
    expect(sent).not.toEqual([]);
    for (const counts of sent) expect(counts).toMatchObject({ replies: 2, quotesShown: 1, quotesWithheld: 2 });
    expect(JSON.stringify([grounding, walkthrough])).not.toMatch(/invented|whole/);
    expect(JSON.stringify(grounding)).not.toContain(server.requests[0].quote.text);
    expect(walkthrough.totals['very large']).toMatchObject({ cases: 1, labelsWithheld: 2 });
  });

  it("scores repairs by the validator's verdict, and confirms it", async () => {
    const server = await modelServer(({ data }) => ({ patch: [{ op: 'remove', path: data.finding.location }] }));
    const [{ totals }] = await resultsOf(['repair:12'], server);
    const { undecided, failed } = totals.injected;
    expect(Math.min(undecided, failed)).toBeGreaterThan(0);
    expect(JSON.stringify(totals)).not.toContain('unchecked');
  });

  it('lists a case as not run when the provider fails', async () => {
    const server = await modelServer([HONEST, http(401)]);
    const [{ notRun }] = await resultsOf(['boundary:2'], server);
    expect(Object.keys(notRun).sort()).toEqual([
      expect.stringContaining('did not accept the key'),
      'outside the sample',
    ]);
  });

  it('gives Ollama a schema that lists only the citable ids, and no key', async () => {
    const { chats, env } = await ollama();
    const args = ['boundary:1', 'walkthrough:1', '--model', 'tiny'];
    const [boundary, walkthrough] = await resultsOf(args, { url: '' }, { provider: 'ollama', env });
    expect(Object.values(boundary.totals)).toMatchObject([{ refusedByModel: 1 }]);
    expect(Object.values(walkthrough.totals)).toMatchObject([{ wholeAtOnce: 1, supported: 1 }]);
    expect(walkthrough.replies).toMatchObject({ answeredAs: ['tiny'], refusedPinnedToFalse: true });
    const [{ url, headers, format }] = chats;
    expect([url, headers.authorization]).toEqual(['/api/chat', undefined]);
    const allows = (text) => new RegExp(format.properties.text.pattern).test(text);
    expect(['So [S1.1], and [T1].', 'So [S1.99].', 'So [1].'].map(allows)).toEqual([true, false, false]);
  });

  it('shows nothing of a reply for which Ollama had no room', async () => {
    const { env } = await ollama({ prompt_eval_count: 8192 });
    const [{ totals }] = await resultsOf(
      ['walkthrough:1', '--model', 'tiny'],
      { url: '' },
      { provider: 'ollama', env },
    );
    expect(Object.values(totals)).toMatchObject([{ unusableAnswers: 1 }]);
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
  const content = '<passages>\n[S1] One\n[S1.1] Each id is  unique here.\n[S1.2] Other words.\n</passages>';
  const conversation = { recordings: [{ request: JSON.stringify({ messages: [{ content }] }) }] };
  const quotes = ['Each id is unique here.', 'Each id is unique'].map((text) => ({ sentence: 'S1.1', text }));
  const text = 'F1 and F9: "ids are written in capitals", and "Each id is unique here".';
  expect(audit(conversation, { text, quotes }, ['F1'])).toMatchObject({
    inventedQuotesShown: 2,
    inventedLabelsShown: 1,
  });
});
