import { quote } from '../../text/quote.ts';
import { hostOf, type Settings } from './settings.ts';

export interface Failure {
  readonly message: string;
  /** Other requests of the run would fail alike, and are not sent. */
  readonly endsRun: boolean;
}

export const OVERFLOW =
  "the request and its reply do not fit the model's context; give the server a context of at least 8,192 tokens";

/** Words an SDK's error. Its own message is searched but never shown: it can hold the prompt, a key or a judgment. */
export function describeFailure(error: unknown, settings: Settings): Failure {
  const said = error instanceof Error ? error.message : '';
  const status = error instanceof Error && 'status' in error ? Number(error.status) : NaN;
  const host = hostOf(settings);
  const failure = (message: string, endsRun = true): Failure => ({
    message: status ? `${message} (HTTP ${status})` : message,
    endsRun,
  });
  const isOverflow = /exceed_context_size|context (?:size|length|window)|(?:prompt|input) is too long/i.test(said);
  if (status === 413 || (status && isOverflow)) return failure(OVERFLOW, false);
  if (status === 401) return failure(`${host} did not accept the key`);
  if (status === 403) return failure(`${host} denied permission: check the key, and its access to this model`);
  if (status === 404)
    return failure(`${host} did not find the model ${quote(settings.model)}: check --model and the base URL`);
  if (status === 402 || (status === 400 && /credit balance|billing/i.test(said))) {
    return failure(`${host} reports a billing problem with this account`);
  }
  if (status === 429) return failure(`${host} reports a rate limit: wait, or lower --concurrency`);
  if (status === 503 || status === 529) return failure(`${host} is overloaded or not ready: try again later`);
  if (status >= 500) return failure(`${host} had a server error: try again later`, false);
  if (status === 408) return failure(`${host} timed out`);
  if (status >= 400)
    return failure(`${host} rejected the request: check that --model names a model that it serves`, false);
  if (status >= 300) return failure(`${host} answered with a redirect, which is never followed: check the base URL`);
  if (error instanceof SyntaxError) return failure(`${host} did not answer with a message: check the base URL`);
  if (/timed out/i.test(said)) return failure(`the request timed out: ${host} gave no reply in ${settings.timeout} s`);
  return failure(`the connection to ${host} failed: check the base URL, the network and the form of the key`);
}
