import { useState } from 'preact/hooks';
import { messageOf } from '../../text/error-message.ts';
import type { Progress } from '../messages.ts';
import type { WorkerClient } from './worker-client.ts';

/** Follows the jobs that a person starts: how far the worker is, and what went wrong with the last. */
export function useWork(worker: WorkerClient) {
  const [running, setRunning] = useState(0);
  const [progress, setProgress] = useState<Progress>();
  const [problem, setProblem] = useState<string>();
  worker.onProgress = setProgress;

  async function run<Result>(work: Promise<Result>): Promise<Result | undefined> {
    setRunning((count) => count + 1);
    setProgress({ doing: 'Working' });
    setProblem(undefined);
    try {
      return await work;
    } catch (error) {
      setProblem(messageOf(error));
      scrollTo(0, 0);
      return undefined;
    } finally {
      setRunning((count) => count - 1);
    }
  }
  return { run, progress: running > 0 ? progress : undefined, problem, clearProblem: () => setProblem(undefined) };
}
