import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { TOOL } from '../findings/report.ts';
import { htmlFile } from '../report/html/file.tsx';
import { bundle as script, notices as scriptNotices } from './browser/main.tsx?bundled';
import { bundle as styles } from './styles/index.css?bundled';
import { bundle as worker, notices as workerNotices } from './worker/main.ts?bundled';

/** The page that validates in a browser, as one file. */
export function renderPage(): string {
  // The worker holds the rule tables, which shrink to a fraction of their size.
  const packedWorker = btoa(strFromU8(deflateSync(strToU8(worker.text), { level: 9 }), true));
  const licences = `${scriptNotices}\n${workerNotices}`.split('\n');
  const body = (
    <>
      <div id="app" data-worker={packedWorker} />
      <noscript>
        <p class="notice">This page validates with JavaScript, which is switched off in this browser.</p>
      </noscript>
      <footer>
        <p>
          {TOOL.name} {TOOL.version}. This page makes no request and calls no language model: your files stay on this
          computer.
        </p>
        <details>
          <summary>Licences of the libraries in this page</summary>
          <p>{licences.map((line) => [line, <br />])}</p>
        </details>
      </footer>
    </>
  );
  return htmlFile({ title: 'Validate OSCAL', body, styles, script, hasWorker: true });
}
