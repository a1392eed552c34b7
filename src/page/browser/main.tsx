import { render } from 'preact';
import { one } from '../../report/html/browser/dom.ts';
import { unfoldForPrint } from '../../report/html/browser/print.ts';
import { App } from './app.tsx';
import { WorkerClient } from './worker-client.ts';

const root = one(document.body, '#app');

/** Starting over ends the worker, which stops any check and forgets every file. */
function start(): void {
  const worker = new WorkerClient(root.dataset.worker ?? '');
  const startOver = () => {
    worker.stop();
    render(null, root);
    start();
  };
  render(<App worker={worker} onStartOver={startOver} />, root);
}

unfoldForPrint();
start();
