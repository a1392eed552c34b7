import { prepareReport } from '../../report/html/report/prepare.ts';
import { ReportView } from '../../report/html/report/view.tsx';
import { toHtml } from '../../report/html/to-html.ts';
import { compareText } from '../../text/quote.ts';
import type { FileSummary, Snapshot, Version } from '../messages.ts';
import type { Checked } from './check.ts';
import { type HeldFile, mayBeOscal, nameOfVersion } from './file-set.ts';

function summaryOf({ validator }: Checked, file: HeldFile): FileSummary {
  const { path, role, content, isMended = false } = file;
  const opened = role === 'constraints' ? undefined : validator.store.open(path);
  const source = opened?.status === 'loaded' ? opened.document.source : undefined;
  return { path, role, size: content.size, isMended, model: source?.model, format: source?.format };
}

export function snapshotOf(checked: Checked, notices: readonly string[], canUndo: boolean): Snapshot {
  const { set, report } = checked;
  const files = [...set.files.values()]
    .filter(mayBeOscal)
    .sort((a, b) => compareText(a.path, b.path))
    .map((file) => summaryOf(checked, file));
  const versions: Version[] = [
    ...files.flatMap(({ path, model }) => (model ? { name: path, path } : [])),
    ...set.otherVersions.map((version) => ({ name: nameOfVersion(version), path: version.path })),
  ];
  const reportHtml = toHtml(<ReportView prepared={prepareReport(report, { hasActions: true })} />);
  return { files, versions, reportHtml, notices, canUndo };
}
