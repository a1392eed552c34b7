import { UsageError } from '../../node/errors.ts';
import { quote } from '../../text/quote.ts';

export const PROVIDERS = ['anthropic', 'bedrock'] as const;
export const DEFAULT_CONCURRENCY = 4;
export const LONGEST_TIMEOUT = 300;
export const DEFAULT_MODEL = 'claude-sonnet-5';

export interface ModelOptions {
  readonly provider?: (typeof PROVIDERS)[number];
  readonly model?: string;
  /** Sends nothing, and gives the requests in the result. */
  readonly showRequest?: boolean;
  /** How many requests may be under way at once. */
  readonly concurrency?: number;
  /** Seconds to wait for each reply. */
  readonly timeout?: number;
  /** Sends the requests, in place of the default that honours `HTTPS_PROXY` and `NO_PROXY`. */
  readonly fetch?: typeof fetch;
  /** Is told how many requests were answered, and how many were begun. */
  readonly onProgress?: (answered: number, begun: number) => void;
}

export interface Settings {
  readonly provider: (typeof PROVIDERS)[number];
  readonly model: string;
  readonly region: string;
  readonly baseUrl: string;
  readonly timeout: number;
}

export function variable(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

export function settingsFor(options: ModelOptions): Settings {
  const named = options.provider ?? variable('OSCAL_VALIDATE_AI_PROVIDER')?.toLowerCase() ?? 'anthropic';
  const provider = PROVIDERS.find((each) => each === named);
  if (!provider) throw new UsageError(`the provider must be anthropic or bedrock, not ${quote(named)}`);
  const region = variable('AWS_REGION') ?? variable('AWS_DEFAULT_REGION') ?? 'us-east-1';
  const isBedrock = provider === 'bedrock';
  if (isBedrock && !/^[a-z\d-]+$/.test(region)) throw new UsageError(`${quote(region)} is not an AWS region`);
  const defaultModel = isBedrock ? `${geographyOf(region)}.anthropic.${DEFAULT_MODEL}` : DEFAULT_MODEL;
  const model = options.model?.trim() || (variable('OSCAL_VALIDATE_AI_MODEL') ?? defaultModel);
  const baseUrl = isBedrock
    ? address('ANTHROPIC_BEDROCK_BASE_URL', `https://bedrock-runtime.${region}.amazonaws.com`)
    : address('ANTHROPIC_BASE_URL', 'https://api.anthropic.com');
  return { provider, model, region, baseUrl, timeout: Math.min(options.timeout ?? Infinity, LONGEST_TIMEOUT) };
}

/** Bedrock's model ids start with the group of regions that may serve the request. */
function geographyOf(region: string): string {
  return ['us-gov', 'us'].find((geography) => region.startsWith(`${geography}-`)) ?? 'global';
}

/** The value is never echoed, since an address may hold a password. */
function address(name: string, otherwise: string): string {
  const value = variable(name) ?? otherwise;
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return value;
  throw new UsageError(`${name} must be an address such as http://127.0.0.1:8080, with no user name or password`);
}

export function hostOf({ baseUrl }: Settings): string {
  return new URL(baseUrl).host;
}
