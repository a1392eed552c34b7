import { fileName } from '../imports/paths.ts';
import { parseConfig } from '../node/config.ts';
import { discover } from '../node/discover.ts';
import { causeOf } from '../node/errors.ts';
import { FileHost, stampOf } from '../node/file-host.ts';
import { readSettingsFile } from '../node/read-text.ts';
import { openSession, type Session, type SessionOptions } from '../node/session.ts';
import { LOCK_FILE } from '../node/supplied.ts';

/** A session that is opened again when a file of rules or settings changes, or the files that supply imports do. */
export class LiveSession {
  session: Session;
  /** Why the settings cannot be used. The last session that could be opened stays in use. */
  problem: string | undefined;
  readonly #options: () => SessionOptions;
  #settingsFiles: readonly string[] = [];
  #state: string | undefined;

  constructor(fallback: Session, options: () => SessionOptions) {
    this.session = fallback;
    this.#options = options;
  }

  /** Whether the session or its problem is now another. */
  async update(): Promise<boolean> {
    try {
      const options = this.#options();
      const supplied = await suppliedFiles(options);
      const state = () => JSON.stringify([supplied, this.#settingsFiles.map(stampOf)]);
      if (state() === this.#state) return false;
      this.session = await openSession([], options);
      // A lock file says which copy stands for which URL, so it counts among the settings.
      const documents = new Set(
        supplied.filter((path) => fileName(path) !== LOCK_FILE).map((path) => this.session.host.identify(path)),
      );
      this.#settingsFiles = [...this.session.host.touched].filter((path) => !documents.has(path));
      [this.#state, this.problem] = [state(), undefined];
      return true;
    } catch (error) {
      const before = this.problem;
      [this.#state, this.problem] = [undefined, causeOf(error)];
      return this.problem !== before;
    }
  }
}

async function suppliedFiles({ root, config, resolve = [] }: SessionOptions): Promise<string[]> {
  const host = new FileHost(root);
  const configured = config === undefined ? [] : parseConfig(readSettingsFile(host, config)).resolve;
  return (await discover([...resolve, ...configured], host)).inputs.map(({ path }) => path);
}
