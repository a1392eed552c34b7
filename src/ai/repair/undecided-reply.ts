import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../node/pinned-file.ts';
import { cacheFolder, writeToCache } from '../cache.ts';
import type { Prompt } from '../prompt/prompt.ts';
import type { LanguageModel } from '../provider/language-model.ts';
import { parseReply, type Reply } from '../reply.ts';

/**
 * The reply whose draft awaits a decision, kept in the user's cache. Asked again, a model may draft something else,
 * and `--accept` must take what its user has read. The request depends on the document's whole text, so an edit ends it.
 */
export class UndecidedReply {
  readonly #path: string;

  constructor(model: LanguageModel, { system, user }: Prompt) {
    this.#path = join(cacheFolder(), 'drafts', `${sha256(model.identity + system + user)}.json`);
  }

  /** It is checked again like any reply. */
  read(): Reply | undefined {
    try {
      return parseReply(readFileSync(this.#path, 'utf8'), (text) => text);
    } catch {
      return undefined;
    }
  }

  /** With no reply, forgets any earlier one. */
  keep(reply: Reply | undefined): void {
    if (reply) writeToCache(this.#path, JSON.stringify(reply));
    else if (this.read()) rmSync(this.#path, { force: true });
  }
}
