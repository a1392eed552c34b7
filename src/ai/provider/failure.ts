import { asString, isObject } from '../../text/json.ts';
import { quote, shortened } from '../../text/quote.ts';
import { isJudgment } from '../guard/judgment.ts';
import { splitBlocks } from '../guard/sentences.ts';
import { pattern, words } from '../verify/patterns.ts';
import { collapsed, plainText } from '../verify/plain-text.ts';
import { withoutSecrets } from './connect.ts';
import { hostOf, type Settings } from './settings.ts';

export interface Failure {
  readonly message: string;
  /** Other requests of the run would fail alike, and are not sent. */
  readonly endsRun: boolean;
}

export const OVERFLOW =
  "the request and its reply do not fit the model's context; give the server a context of at least 8,192 tokens";

const LONGEST_READ = 20_000;
const LONGEST_SHOWN = 500;
const IS_OVERFLOW = /exceed_context_size|context (?:size|length|window)|(?:prompt|input) is too long/i;
const IS_BILLING = /credit balance|billing|(?:usage|spend|spending) limit/i;
/** A server may echo part of a key, or a header that was made from one. */
const CREDENTIAL = /\bsk-[\w.*-]+|(?<=\bBearer )\S{8,}|(?<=\b(?:Credential|Signature)=)[^\s,]+/g;
/** "User … is not authorized to perform" is an error that users need, so only sentences on these go to the guard. */
const CAN_BE_JUDGED = pattern(
  words(
    '(?<!access |service |resource )controls?, systems?, packages?(?!-), SSP, ATO, FedRAMP, compliant, secure, implemented',
  ),
  /\b[a-z]{2}-\d{1,2}\b(?![-:])/,
);

/** Words an SDK's error, and adds what the provider itself said. */
export function describeFailure(error: unknown, settings: Settings): Failure {
  const status = error instanceof Error && 'status' in error ? Number(error.status) : NaN;
  const said = error instanceof Error ? error.message : '';
  const host = hostOf(settings);
  if (!status) return { message: describeConnectionFault(error, settings), endsRun: true };
  const theirs = providersWords(error);
  const failure = (ours: string, endsRun = true): Failure => ({
    message: `${ours} (HTTP ${status})${theirs && `. The provider says: "${theirs}"`}`,
    endsRun,
  });
  if (status === 413 || IS_OVERFLOW.test(said)) return failure(OVERFLOW, false);
  if (status === 401) return failure(`${host} did not accept the key`);
  if (status === 402 || IS_BILLING.test(said)) return failure(`${host} reports a billing problem or a spending limit`);
  if (status === 403) return failure(`${host} denied permission`);
  if (status === 404 && theirs) return failure(`${host} would not serve the model ${quote(settings.model)}`);
  if (status === 404)
    return failure(`${host} did not find the model ${quote(settings.model)}: check --model and the base URL`);
  if (status === 408) return failure(`${host} timed out`);
  if (status === 429) return failure(`${host} reports a rate limit: wait, or lower --concurrency`);
  if (status === 503 || status === 529) return failure(`${host} is overloaded or not ready: try again later`);
  if (status >= 500) return failure(`${host} had a server error: try again later`, false);
  if (status >= 400) return failure(`${host} rejected the request`, false);
  return failure(`${host} answered with a redirect, which is never followed: check the base URL`);
}

function describeConnectionFault(error: unknown, settings: Settings): string {
  const host = hostOf(settings);
  if (error instanceof SyntaxError) return `${host} did not answer with a message: check the base URL`;
  if (error instanceof Error && /timed out/i.test(error.message))
    return `the request timed out: ${host} gave no reply in ${settings.timeout} s`;
  let cause = error;
  while (cause instanceof Error && cause.cause instanceof Error) cause = cause.cause;
  // A header that cannot be sent is quoted whole in its error, and it may hold the key.
  const why =
    cause instanceof Error && 'code' in cause && !/header/i.test(cause.message) ? madeSafe(cause.message) : '';
  return `the connection to ${host} failed${why && ` (${why})`}: check the base URL, the network, HTTPS_PROXY and the form of the key`;
}

/** The message in an error's body: Anthropic nests it under `error`, and Bedrock does not. */
function providersWords(error: unknown): string {
  const body = isObject(error) && isObject(error.error) ? error.error : {};
  const inner = isObject(body.error) ? body.error.message : body.error;
  return madeSafe(asString(inner) ?? asString(body.message) ?? asString(body.Message) ?? '');
}

/** One short line, with no credential, no judgment and nothing that a terminal acts on. */
function madeSafe(text: string): string {
  const line = collapsed(withoutSecrets(plainText(withoutSecrets(text).slice(0, LONGEST_READ))));
  const sentences = splitBlocks(line.replace(CREDENTIAL, '(credential)')).flat();
  const kept = sentences.map((each) => (CAN_BE_JUDGED.test(each) && isJudgment(each) ? '(withheld) ' : each));
  return shortened(kept.join('').trim(), LONGEST_SHOWN);
}
