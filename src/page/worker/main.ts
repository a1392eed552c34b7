import { messageOf } from '../../text/error-message.ts';
import type { Reply, Request } from '../messages.ts';
import { operationsFor } from './operations.ts';

const send = (reply: Reply) => postMessage(reply);
const operations = operationsFor((progress) => send({ progress }));

addEventListener('message', ({ data: { id, name, args } }: MessageEvent<Request>) => {
  try {
    const operation = operations[name as keyof typeof operations];
    send({ id, result: Reflect.apply(operation, operations, args) });
  } catch (error) {
    send({ id, problem: messageOf(error) });
  }
});
