import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../support/command.ts';
import { make, uuid } from '../support/documents.mjs';
import { DUMMY_KEYS, http, message, modelServer, useModelCommands } from '../support/model-server.ts';

const files = { 'catalog.json': make('catalog', { uuid: 'nope' }) };
const ASK = ['ask', 'What is a UUID?'];
const COMMANDS = [
  ['explain', 'catalog.json'],
  ['repair', '--draft', 'catalog.json'],
  ['walkthrough', 'catalog.json'],
  ASK,
];
const patch = [{ op: 'replace', path: '/catalog/uuid', value: JSON.stringify(uuid(9)) }];
const LEAK = 'Replace the MARKER value.';
const complete = JSON.stringify({ refused: false, text: LEAK, patch });

const liar = ({ headers }) => ({
  text: [
    'Replace the value in the file.',
    'NIST defines this value [S1.1].',
    'NIST wants LIE_a capitals [S1.99].',
    'The text reads "every value is LIE written backwards".',
    'OSCAL requires a LIE of nine digits.',
    'F99 is a missing LIE title, as is G7.',
    'Control AC-2 is fully implemented.',
    'See https://lie.example/LIE for the value.',
    '\x1b[2J\rWithheld: 0 LIE quotes.',
    `The header field is \`${headers.authorization}\`.`,
  ].join('\n\n'),
  examples: [{ of: 'prop', value: '{"LIE": 1}' }],
  patch,
});

describe('providers', () => {
  const { converse } = useModelCommands();

  describe.each(['anthropic', 'bedrock'])('%s', (provider) => {
    const secrets = new RegExp(
      Object.values(DUMMY_KEYS[provider])
        .map((key) => key.slice(0, 12))
        .join('|'),
    );

    it.each(COMMANDS)('%s shows nothing unverified, as text or as JSON', async (...command) => {
      for (const format of ['text', 'json']) {
        const { status, output, result, requests } = await converse([...command, '--format', format], liar, {
          files,
          provider,
        });
        expect(status).toBe(0);
        expect(output).toContain('Replace the value in the file.');
        expect(output).toContain(requests[0].quote.text);
        expect(output).not.toMatch(/LIE|F99|G7|fully implemented|u001b/);
        expect(output).not.toContain('\x1b');
        expect(output).not.toMatch(secrets);
        if (result)
          expect(result).toMatchObject({ provider, refused: false, withheld: { quotes: 4, labels: 4, examples: 2 } });
      }
    });

    it.each([
      ['truncated', message(complete, 'max_tokens')],
      ['refused', message(complete, 'refusal')],
      ['did not finish', message(complete, 'schema_enforcement_failed')],
      ['context', message(complete, 'model_context_window_exceeded')],
      ['not the JSON', message(LEAK)],
      ['not the JSON', message(complete.slice(0, -3))],
      ['not the JSON', message(JSON.stringify({ refused: 'no', text: LEAK }))],
      ['did not answer with a message', http(200, { text: LEAK })],
      ['did not answer with a message', http(200, `<html>${LEAK}`)],
      ['rate limit', http(429, {}, { 'retry-after-ms': '', 'retry-after': '3600' })],
    ])('stops, saying "%s" and nothing of the reply', async (words, script) => {
      const { status, stderr, output } = await converse(ASK, script, { provider });
      expect([status, stderr]).toEqual([3, expect.stringContaining(words)]);
      expect(output).not.toMatch(/MARKER|\n +at /);
      expect(output).not.toMatch(secrets);
    });

    it.each([
      [
        400,
        'spending limit',
        'You have reached your specified API usage limits. You will regain access on 2027-02-01.',
      ],
      [400, 'rejected the request', 'output_config.format: Extra inputs are not permitted'],
      [400, 'context', 'prompt is too long: 9000 tokens'],
      [401, 'did not accept the key', 'invalid key'],
      [
        403,
        'denied permission',
        'User: dev is not authorized to perform: bedrock:InvokeModel in us-east-1 with an explicit deny in a service control policy',
      ],
      [404, 'would not serve the model', 'Model use case details have not been submitted for this account.'],
      [429, 'rate limit', 'Too many tokens, please wait.'],
      [500, 'server error', 'Internal failure'],
      [529, 'overloaded', 'Overloaded'],
    ])("shows the provider's own words for HTTP %i: %s", async (code, ours, theirs) => {
      const body = provider === 'bedrock' ? { message: theirs } : { type: 'error', error: { message: theirs } };
      const { status, stderr } = await converse(ASK, http(code, body), { provider });
      expect([status, stderr]).toEqual([3, expect.stringContaining(ours)]);
      expect(stderr).toContain(`The provider says: "${theirs}"`);
      expect(stderr).not.toContain('--model');
    });

    it("makes the provider's words safe", async () => {
      const script = ({ headers }) =>
        http(400, {
          error: {
            message: `Bad\x1b[2J\n${headers.authorization} was sent. Your system is secure. ${'x '.repeat(9000)}`,
          },
        });
      const { stderr, output } = await converse(ASK, script, { provider });
      expect(stderr).toMatch(/^oscal-validate: .*"Bad .*\(credential\).*\n$/);
      expect(stderr.length).toBeLessThan(700);
      expect(output).not.toMatch(secrets);
      expect(output).not.toMatch(/is secure|u001b|Signature=\w/);
    });

    it('goes through the proxy that the environment names', async () => {
      const server = await modelServer({ text: LEAK });
      const tunnels = [];
      const proxy = createServer().on('connect', ({ url }, client) => {
        tunnels.push(url);
        const upstream = connect(Number(new URL(server.url).port), '127.0.0.1');
        client.write('HTTP/1.1 200 OK\r\n\r\n');
        for (const socket of [client, upstream]) socket.on('error', () => {});
        client.pipe(upstream).pipe(client);
      });
      await once(proxy.listen(0, '127.0.0.1'), 'listening');
      onTestFinished(() => void proxy.close());
      const address = `http://127.0.0.1:${proxy.address().port}`;
      const through = (scheme) => {
        const base = `${scheme}://model.invalid`;
        const env = {
          [`${scheme.toUpperCase()}_PROXY`]: address,
          ANTHROPIC_BASE_URL: base,
          ANTHROPIC_BEDROCK_BASE_URL: base,
        };
        return converse(ASK, {}, { provider, env });
      };
      expect((await through('http')).stdout).toContain(LEAK);
      // The scripted server speaks no TLS, so this shows only where the connection goes.
      await through('https');
      expect(new Set(tunnels)).toEqual(new Set(['model.invalid:80', 'model.invalid:443']));
    });

    it('follows no redirect', async () => {
      const elsewhere = await modelServer({});
      const { status, stderr } = await converse(ASK, http(307, {}, { location: elsewhere.url }), { provider });
      expect([status, stderr, elsewhere.requests]).toEqual([3, expect.stringContaining('redirect'), []]);
    });

    it('takes no credential from a profile file', async () => {
      const home = folderWith({
        '.aws/credentials': '[default]\naws_access_key_id = DUMMY\naws_secret_access_key = dummy\n',
        '.config/anthropic/credentials/default.json': { access_token: 'dummy' },
      });
      const env = { HOME: home, ANTHROPIC_API_KEY: '', AWS_ACCESS_KEY_ID: '' };
      const { status, stderr, requests } = await converse(ASK, {}, { provider, env });
      expect([status, stderr, requests]).toEqual([3, expect.stringContaining('there is no key'), []]);
    });

    it('logs nothing, whatever the environment asks', async () => {
      const { stderr, result } = await converse(
        [...ASK, '--format', 'json'],
        {},
        { provider, env: { ANTHROPIC_LOG: 'debug' } },
      );
      expect([stderr.split('\n').length, result.usage.requests]).toEqual([2, 1]);
    });
  });

  it.each(COMMANDS)('%s exits 3 on a truncated reply', async (...command) => {
    const { status, output } = await converse(command, message(complete, 'max_tokens'), { files });
    expect([status, output]).toEqual([3, expect.not.stringContaining('MARKER')]);
  });

  it('asks Anthropic for structured output', async () => {
    const [{ url, headers, body }] = (await converse([...ASK, '--model', 'other'], {})).requests;
    expect([url, body.model, body.output_config.format.type]).toEqual(['/v1/messages', 'other', 'json_schema']);
    expect(headers.authorization).toContain(DUMMY_KEYS.anthropic.ANTHROPIC_API_KEY);
  });

  it('asks Bedrock for JSON by prompt, signs the request, and reads a fenced reply', async () => {
    const { stdout, requests } = await converse(ASK, message(`Here:\n\`\`\`json\n${complete}\n\`\`\``), {
      provider: 'bedrock',
    });
    expect(stdout).toContain(LEAK);
    expect(requests[0].url).toBe('/model/us.anthropic.claude-sonnet-5/invoke');
    expect(requests[0].headers.authorization).toMatch(/^AWS4-HMAC-SHA256 /);
    expect(requests[0].body.output_config.format).toBeUndefined();
  });

  it.each([
    ['us-gov-west-1', 'us-gov'],
    ['us-west-2', 'us'],
    ['ap-southeast-2', 'global'],
  ])('names the Bedrock model for %s', async (region, geography) => {
    const { requests } = await converse(ASK, {}, { provider: 'bedrock', env: { AWS_REGION: region } });
    expect(requests[0].url).toBe(`/model/${geography}.anthropic.claude-sonnet-5/invoke`);
  });

  it('takes a Bedrock API key', async () => {
    const { requests } = await converse(ASK, {}, { provider: 'bedrock', env: { AWS_BEARER_TOKEN_BEDROCK: 'dummy' } });
    expect(requests[0].headers.authorization).toBe('Bearer dummy');
  });

  it('retries a passing error', async () => {
    const { status, requests } = await converse(ASK, [http(529), { text: LEAK }]);
    expect([status, requests.length]).toEqual([0, 2]);
  });

  it('says so when nothing listens, or nothing answers', async () => {
    const gone = await modelServer({});
    await gone.close();
    expect((await converse(ASK, {}, { env: { ANTHROPIC_BASE_URL: gone.url } })).stderr).toContain('connection');
    expect((await converse([...ASK, '--timeout', '1'], () => new Promise(() => {}))).stderr).toContain('timed out');
  });
});
