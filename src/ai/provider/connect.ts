// The only file that loads an SDK or reads a credential.
import { createProxiedFetch } from '../../download/proxy.ts';
import { errorCode } from '../../node/errors.ts';
import { Stopped } from '../stopped.ts';
import type { ModelRequest } from './request.ts';
import { type Settings, variable } from './settings.ts';

export type Send = (request: ModelRequest) => Promise<unknown>;

const SECRETS = [
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_AUTH_TOKEN',
  'AWS_ACCESS_KEY_ID',
  'AWS_SECRET_ACCESS_KEY',
  'AWS_SESSION_TOKEN',
  'AWS_BEARER_TOKEN_BEDROCK',
];
const LONGEST_RETRY_WAIT_MS = 30_000;

/** A server sees the key, and could say it back. A dummy key that is a plain word is no secret. */
export function withoutSecrets(text: string): string {
  return SECRETS.flatMap((name) => variable(name) ?? [])
    .filter((secret) => secret.length >= 8 && !/^[a-z]{1,12}$/.test(secret))
    .reduce((rest, secret) => rest.replaceAll(secret, '(credential)'), text);
}

/** Credentials are always passed, since an SDK that gets none turns to profile files and instance metadata. */
export async function connect(settings: Settings, send = createProxiedFetch()): Promise<Send> {
  const options = {
    baseURL: settings.baseUrl,
    timeout: settings.timeout * 1000,
    logLevel: 'off',
    openTelemetry: false,
    fetchOptions: { redirect: 'manual' },
    fetch: async (...request: Parameters<typeof fetch>) => withoutLongWait(await send(...request)),
  } as const;
  if (settings.provider === 'bedrock') {
    const { AnthropicBedrock } = await loaded('@anthropic-ai/bedrock-sdk', import('@anthropic-ai/bedrock-sdk'));
    const common = { ...options, awsRegion: settings.region };
    const apiKey = variable('AWS_BEARER_TOKEN_BEDROCK');
    const client = apiKey
      ? new AnthropicBedrock({ ...common, apiKey })
      : new AnthropicBedrock({ ...common, apiKey: null, ...awsKeys() });
    return (request) => client.messages.create(request);
  }
  const { Anthropic } = await loaded('@anthropic-ai/sdk', import('@anthropic-ai/sdk'));
  const apiKey = variable('ANTHROPIC_API_KEY');
  const authToken = variable('ANTHROPIC_AUTH_TOKEN');
  if (!apiKey && !authToken) {
    throw new Stopped('there is no key: set ANTHROPIC_API_KEY (to any word, for a local server that needs none)');
  }
  const client = new Anthropic({ ...options, ...(apiKey ? { apiKey } : { authToken }) });
  return (request) => client.messages.create(request);
}

function awsKeys() {
  const [awsAccessKey, awsSecretKey] = [variable('AWS_ACCESS_KEY_ID'), variable('AWS_SECRET_ACCESS_KEY')];
  if (awsAccessKey && awsSecretKey)
    return { awsAccessKey, awsSecretKey, awsSessionToken: variable('AWS_SESSION_TOKEN') };
  throw new Stopped(
    'there is no key: set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_BEARER_TOKEN_BEDROCK. Profile files and instance metadata are never read',
  );
}

async function loaded<Sdk>(name: string, loading: Promise<Sdk>): Promise<Sdk> {
  try {
    return await loading;
  } catch (error) {
    const state = errorCode(error) === 'ERR_MODULE_NOT_FOUND' ? 'is not installed' : 'could not be loaded';
    throw new Stopped(
      `this command needs ${name}, which ${state}. Install it beside oscal-validate (with -g if that is global):\n  npm install ${name}`,
    );
  }
}

/** The SDKs obey `Retry-After` however long it is. */
function withoutLongWait(response: Response): Response {
  const after = response.headers.get('retry-after') ?? '';
  const wait =
    Number(response.headers.get('retry-after-ms')) || Number.parseFloat(after) * 1000 || Date.parse(after) - Date.now();
  if (response.ok || !(wait > LONGEST_RETRY_WAIT_MS)) return response;
  return new Response(response.body, { status: response.status, headers: { 'x-should-retry': 'false' } });
}
