import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { one } from '../../report/html/browser/dom.ts';
import { startReport } from '../../report/html/browser/report.ts';
import { CompareTab } from './compare-tab.tsx';
import { CoverageTab } from './coverage-tab.tsx';
import { ConvertTab, FilesTab } from './file-tabs.tsx';
import { FixDialog } from './fix-dialog.tsx';
import { ReadTab } from './read-tab.tsx';
import { useSession } from './session.ts';
import { SourceDialog } from './source-dialog.tsx';
import { chooseFiles } from './transfer.ts';
import { SaveButtons } from './widgets.tsx';

export const TABS = ['Report', 'Read', 'Coverage', 'Compare', 'Convert', 'Files'] as const;
export type Tab = (typeof TABS)[number];

function ReportTab() {
  const { worker, snapshot } = useSession();
  const view = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!view.current) return undefined;
    const shown = new AbortController();
    // The worker rendered this with the code of `--format html`, which escapes every document's text.
    view.current.innerHTML = snapshot.reportHtml;
    startReport(one(view.current, '.report'), shown.signal);
    return () => shown.abort();
  }, [snapshot]);
  return (
    <>
      <div class="report-tools">
        <SaveButtons what="the report" make={(form) => worker.call('savedReport', form)} />
      </div>
      <div ref={view} />
    </>
  );
}

interface Props {
  readonly tab: Tab;
  readonly onTab: (tab: Tab) => void;
  readonly addButtons: VNode;
}

export function Tabs({ tab, onTab, addButtons }: Props) {
  const { worker, change } = useSession();
  const [dialog, setDialog] = useState<VNode>();
  // Reading and coverage stay on the same document, so that one can lead to the other.
  const [path, setPath] = useState<string>();
  const [control, setControl] = useState<string>();
  const close = () => setDialog(undefined);
  const choosePath = (chosen: string) => {
    setPath(chosen);
    setControl(undefined);
  };

  /** The rendered views name what their buttons do in `data-action`, and to what in `data-subject`. */
  const actions: Readonly<Record<string, (subject: string, button: HTMLElement) => unknown>> = {
    source: (label) => setDialog(<SourceDialog label={label} onClose={close} />),
    fix: (cause) => setDialog(<FixDialog cause={cause || undefined} onClose={close} />),
    confirm: (file) => change(worker.call('confirm', file)),
    supply: (href) => chooseFiles('file').then((files) => files && change(worker.call('supply', href, files))),
    read(id, button) {
      setPath(button.closest<HTMLElement>('[data-path]')?.dataset.path);
      setControl(id);
      onTab('Read');
    },
  };
  function clicked({ target }: Event): void {
    const button = target instanceof Element ? target.closest<HTMLElement>('[data-action]') : null;
    if (button) actions[button.dataset.action ?? '']?.(button.dataset.subject ?? '', button);
  }

  return (
    <div onClick={clicked}>
      {/* It stays in place, with its filters, while another tab is shown. */}
      <div hidden={tab !== 'Report'}>
        <ReportTab />
      </div>
      {tab === 'Read' && <ReadTab path={path} onPath={choosePath} control={control} onControl={setControl} />}
      {tab === 'Coverage' && <CoverageTab path={path} onPath={choosePath} />}
      {tab === 'Compare' && <CompareTab />}
      {tab === 'Convert' && <ConvertTab />}
      {tab === 'Files' && <FilesTab addButtons={addButtons} />}
      {dialog}
    </div>
  );
}
