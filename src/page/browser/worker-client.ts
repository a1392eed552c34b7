import { inflateSync, strToU8 } from 'fflate';
import type { Progress, Reply, Request } from '../messages.ts';
import type { Operations } from '../worker/operations.ts';

interface Waiting {
  resolve(result: never): void;
  reject(problem: Error): void;
}

const STOPPED = 'The validator stopped, perhaps for lack of memory. Start over with fewer files, or use the command.';

/** Runs the worker's operations, one after another, while the page stays responsive. */
export class WorkerClient {
  onProgress: ((progress: Progress) => void) | undefined;
  readonly #worker: Worker;
  readonly #waiting = new Map<number, Waiting>();
  #requests = 0;
  #hasStopped = false;

  /** `packedCode` is the worker's script, deflated and in base64. */
  constructor(packedCode: string) {
    const code = inflateSync(strToU8(atob(packedCode), true));
    this.#worker = new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
    this.#worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => this.#receive(data));
    this.#worker.addEventListener('error', () => {
      this.#hasStopped = true;
      for (const id of this.#waiting.keys()) this.#receive({ id, problem: STOPPED });
    });
  }

  call<Name extends keyof Operations>(
    name: Name,
    ...args: Parameters<Operations[Name]>
  ): Promise<ReturnType<Operations[Name]>> {
    if (this.#hasStopped) return Promise.reject(new Error(STOPPED));
    const request: Request = { id: ++this.#requests, name, args };
    this.#worker.postMessage(request);
    return new Promise((resolve, reject) => this.#waiting.set(request.id, { resolve, reject }));
  }

  /** Ends whatever it is doing, and forgets the files. No reply comes after this. */
  stop(): void {
    this.#worker.terminate();
  }

  #receive(reply: Reply): void {
    if ('progress' in reply) return this.onProgress?.(reply.progress);
    const waiting = this.#waiting.get(reply.id);
    this.#waiting.delete(reply.id);
    if ('problem' in reply) waiting?.reject(new Error(reply.problem));
    else waiting?.resolve(reply.result as never);
  }
}
