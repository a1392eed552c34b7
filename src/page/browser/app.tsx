import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { printable } from '../../text/quote.ts';
import type { Download, PickedFile, Progress, Snapshot } from '../messages.ts';
import { Notices } from './notices.tsx';
import { PasteDialog } from './paste-dialog.tsx';
import { SessionContext } from './session.ts';
import { type Tab, TABS, Tabs } from './tabs.tsx';
import { chooseFiles, save } from './transfer.ts';
import { useDrops } from './use-drops.ts';
import { useWork } from './use-work.ts';
import { AddButtons, Welcome } from './welcome.tsx';
import { Problem } from './widgets.tsx';
import type { WorkerClient } from './worker-client.ts';

const DISCARD = 'You have not downloaded the mended files. Start over, and lose the fixes?';

function Working({
  progress: { doing, done, total },
  onStop,
}: {
  readonly progress: Progress;
  readonly onStop: () => void;
}) {
  return (
    <aside class="working panel" aria-label="Progress">
      <p>{printable(doing)}…</p>
      <button onClick={onStop}>Stop and start over</button>
      <progress key={total} aria-label="Files checked" max={total} value={total && total > 1 ? done : undefined} />
    </aside>
  );
}

/** Warns before the tab is closed on fixes that exist nowhere else. */
function useLossWarning(hasUnsaved: boolean): void {
  useLayoutEffect(() => {
    const warn = (event: Event) => hasUnsaved && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [hasUnsaved]);
}

export function App({ worker, onStartOver }: { readonly worker: WorkerClient; readonly onStartOver: () => void }) {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  const [downloaded, setDownloaded] = useState<Snapshot>();
  const [tab, setTab] = useState<Tab>('Report');
  const [noticesRead, setNoticesRead] = useState<Snapshot>();
  const [isPasting, setPasting] = useState(false);
  const { run, progress, problem, clearProblem } = useWork(worker);
  const main = useRef<HTMLElement>(null);
  const hasUnsaved = snapshot !== downloaded && snapshot?.files.some(({ isMended }) => isMended) === true;
  useLossWarning(hasUnsaved);

  async function change(work: Promise<Snapshot | undefined>): Promise<Snapshot | undefined> {
    const changed = await run(work);
    if (!changed) return undefined;
    // Causes and findings are numbered anew, so the old filters would show something else.
    history.replaceState(null, '', '#');
    setSnapshot(changed);
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
    return changed;
  }
  function showTab(chosen: Tab): void {
    setTab(chosen);
    setNoticesRead(snapshot);
    clearProblem();
  }
  const download = (work: Promise<Download>) => void run(work.then(save));
  const downloadMended = () =>
    void run(
      worker
        .call('mendedFiles')
        .then(save)
        .then(() => setDownloaded(snapshot)),
    );
  const add = (picking: Promise<readonly PickedFile[] | undefined>) =>
    void picking.then(
      (files) => files && change(worker.call('add', files)),
      (error: Error) => run(Promise.reject(error)),
    );
  const startOver = () => (!hasUnsaved || confirm(DISCARD)) && onStartOver();
  const isDragging = useDrops(add);
  const adding = { onAdd: add, onPaste: () => setPasting(true) };

  return (
    <SessionContext.Provider value={snapshot && { worker, snapshot, change, download }}>
      <header class="top">
        <div>
          <p class="brand">oscal-validate</p>
          {snapshot && (
            <>
              <nav aria-label="Views">
                {TABS.map((each) => (
                  <button aria-current={each === tab ? 'page' : undefined} onClick={() => showTab(each)}>
                    {each}
                  </button>
                ))}
              </nav>
              <div class="buttons">
                <button onClick={() => add(chooseFiles('files'))}>Add files</button>
                <button class="quiet" onClick={startOver}>
                  Start over
                </button>
              </div>
            </>
          )}
        </div>
      </header>
      <main ref={main} tabindex={-1} aria-busy={progress !== undefined}>
        <div class="messages">
          {problem !== undefined && <Problem text={problem} />}
          <div role="status">
            {snapshot && (
              <Notices
                showsLastChange={problem === undefined && noticesRead !== snapshot}
                onDownload={downloadMended}
              />
            )}
          </div>
        </div>
        {snapshot ? (
          <Tabs tab={tab} onTab={showTab} addButtons={<AddButtons {...adding} />} />
        ) : (
          <Welcome {...adding} />
        )}
      </main>
      {isPasting && <PasteDialog onAdd={add} onClose={() => setPasting(false)} />}
      {progress && <Working progress={progress} onStop={startOver} />}
      {isDragging && <p class="drop-cover">Drop to check</p>}
    </SessionContext.Provider>
  );
}
