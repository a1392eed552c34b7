import type { Report } from '../../findings/finding.ts';
import { headline } from '../summary.ts';
import { bundle as script } from './browser/main.ts?bundled';
import { htmlFile, Sheet } from './file.tsx';
import { prepareReport } from './report/prepare.ts';
import { verdictOf } from './report/verdict.tsx';
import { ReportView } from './report/view.tsx';
import { bundle as styles } from './styles/index.css?bundled';

export function renderHtml(report: Report): string {
  const prepared = prepareReport(report);
  const body = (
    <Sheet>
      <ReportView prepared={prepared} />
    </Sheet>
  );
  return htmlFile({ title: `OSCAL validation: ${verdictOf(prepared)}. ${headline(report)}`, body, styles, script });
}
