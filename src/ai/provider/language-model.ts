import { asString, isObject, type JsonObject, objectsIn } from '../../text/json.ts';
import { PROMPT_VERSION } from '../prompt/instructions.ts';
import type { Prompt } from '../prompt/prompt.ts';
import { parseReply, type Reply } from '../reply.ts';
import { Stopped } from '../stopped.ts';
import { connect, type Send, withoutSecrets } from './connect.ts';
import { describeFailure, OVERFLOW } from './failure.ts';
import { type ModelRequest, requestFor } from './request.ts';
import { DEFAULT_CONCURRENCY, hostOf, type ModelOptions, type Settings, settingsFor } from './settings.ts';

export interface Usage {
  requests: number;
  /** All that was read, from the cache or not. */
  inputTokens: number;
  cachedTokens: number;
  outputTokens: number;
}

/** What every result says of its run. */
export interface Provenance {
  readonly provider: Settings['provider'];
  readonly model: string;
  readonly promptVersion: string;
  readonly usage: Usage;
  /** With `showRequest`: what would have been sent. */
  readonly requests?: readonly ModelRequest[];
}

type Outcome =
  | { readonly reply: Reply; readonly stopped?: undefined }
  | { readonly reply?: undefined; readonly stopped: string };

const UNFINISHED = new Map([
  ['max_tokens', "the model's reply was truncated, so nothing of it is shown"],
  ['refusal', 'the provider refused the request, so nothing of its reply is shown'],
  ['model_context_window_exceeded', OVERFLOW],
]);

/** One run's use of a model. */
export class LanguageModel {
  readonly #options: ModelOptions;
  readonly #settings: Settings;
  readonly #usage: Usage = { requests: 0, inputTokens: 0, cachedTokens: 0, outputTokens: 0 };
  readonly #unsent: ModelRequest[] = [];
  #send: Send | undefined;
  #ended: string | undefined;
  #answered = 0;

  constructor(options: ModelOptions) {
    this.#options = options;
    this.#settings = settingsFor(options);
  }

  get provenance(): Provenance {
    const { provider, model } = this.#settings;
    const requests = this.#options.showRequest && { requests: this.#unsent };
    return { provider, model, promptVersion: PROMPT_VERSION, usage: this.#usage, ...requests };
  }

  /** Tells this provider's model from any other. */
  get identity(): string {
    return `${this.#settings.baseUrl} ${this.#settings.model}`;
  }

  /** Throws a Stopped where the SDK or the key is missing. Until it is called, nothing can be sent. */
  async connect(): Promise<void> {
    if (!this.#options.showRequest) this.#send ??= await connect(this.#settings, this.#options.fetch);
  }

  /** Works on several items at once, and gives the results in the items' order. */
  async each<Item, Result>(items: readonly Item[], work: (item: Item) => Promise<Result>): Promise<Result[]> {
    const results: Result[] = [];
    const queue = items.entries();
    const worker = async () => {
      for (const [at, item] of queue) results[at] = await work(item);
    };
    const length = Math.max(1, Math.min(this.#options.concurrency ?? DEFAULT_CONCURRENCY, items.length));
    await Promise.all(Array.from({ length }, worker));
    return results;
  }

  async ask(prompt: Prompt): Promise<Outcome> {
    const request = requestFor(this.#settings, prompt);
    if (!this.#send) {
      this.#unsent.push(request);
      return { stopped: 'nothing was sent' };
    }
    if (this.#ended) return { stopped: this.#ended };
    this.#usage.requests++;
    this.#options.onProgress?.(this.#answered, this.#usage.requests);
    try {
      return { reply: this.#read(await this.#send(request)) };
    } catch (error) {
      if (error instanceof Stopped) return { stopped: error.message };
      const { message, endsRun } = describeFailure(error, this.#settings);
      if (endsRun) this.#ended = message;
      return { stopped: message };
    } finally {
      this.#answered++;
      this.#options.onProgress?.(this.#answered, this.#usage.requests);
    }
  }

  #read(message: unknown): Reply {
    if (!isObject(message) || !Array.isArray(message.content)) {
      throw new Stopped(`${hostOf(this.#settings)} did not answer with a message: check the base URL`);
    }
    if (isObject(message.usage)) this.#count(message.usage);
    const reason = asString(message.stop_reason) ?? '';
    if (reason !== 'end_turn' && reason !== 'stop_sequence') {
      throw new Stopped(UNFINISHED.get(reason) ?? 'the model did not finish its reply, so nothing of it is shown');
    }
    const texts = objectsIn(message.content).map(({ type, text }) => (type === 'text' ? asString(text) : ''));
    return parseReply(texts.join(''), withoutSecrets);
  }

  #count(usage: JsonObject): void {
    const tokens = (name: string) => (Number.isSafeInteger(usage[name]) ? Math.max(0, Number(usage[name])) : 0);
    const cached = tokens('cache_read_input_tokens');
    this.#usage.inputTokens += tokens('input_tokens') + tokens('cache_creation_input_tokens') + cached;
    this.#usage.cachedTokens += cached;
    this.#usage.outputTokens += tokens('output_tokens');
  }
}
