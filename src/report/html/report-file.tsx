import type { Report } from '../../findings/finding.ts';
import { headline } from '../summary.ts';
import script from './browser/main.ts?bundled';
import { htmlFile, Sheet } from './file.tsx';
import { digestOf } from './report/digest.ts';
import { verdictOf } from './report/verdict.tsx';
import { ReportView } from './report/view.tsx';
import styles from './styles/index.css?bundled';

export function renderHtml(report: Report): string {
  const digest = digestOf(report);
  const body = (
    <Sheet>
      <ReportView digest={digest} />
    </Sheet>
  );
  return htmlFile({ title: `OSCAL validation: ${verdictOf(digest)}. ${headline(report)}`, body, styles, script });
}
