// What every part of the page needs: the worker, the files as it last described them, and ways to act.
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../text/error-message.ts';
import type { Download, Snapshot } from '../messages.ts';
import type { WorkerClient } from './worker-client.ts';

export interface Session {
  readonly worker: WorkerClient;
  readonly snapshot: Snapshot;
  /** Shows progress until the files have changed, and then the new state or what went wrong. */
  readonly change: (work: Promise<Snapshot | undefined>) => Promise<Snapshot | undefined>;
  readonly download: (work: Promise<Download>) => void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('there are no files yet');
  return session;
}

/** Both are absent while the worker is busy with the question. */
export interface Answer<Value> {
  readonly value?: Value;
  readonly problem?: string;
}

/** Asks the worker, and asks again when the files or the `question` change. An answer to an older question is dropped. */
export function useAnswer<Value>(question: unknown, ask: (worker: WorkerClient) => Promise<Value>): Answer<Value> {
  const { worker, snapshot } = useSession();
  const key = JSON.stringify(question);
  const [answer, setAnswer] = useState<Answer<Value> & { key?: string; snapshot?: Snapshot }>({});
  useEffect(() => {
    ask(worker).then(
      (value) => setAnswer({ key, snapshot, value }),
      (error: unknown) => setAnswer({ key, snapshot, problem: messageOf(error) }),
    );
  }, [key, snapshot]);
  return answer.key === key && answer.snapshot === snapshot ? answer : {};
}
