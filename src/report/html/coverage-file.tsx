import type { Coverage } from '../../controls/coverage/coverage.ts';
import { fileName } from '../../imports/paths.ts';
import { CoverageView } from './controls/coverage.tsx';
import { htmlFile, Sheet } from './file.tsx';
import { bundle as styles } from './styles/index.css?bundled';

export function renderCoverageHtml(coverage: Coverage): string {
  const body = (
    <Sheet>
      <CoverageView coverage={coverage} />
    </Sheet>
  );
  return htmlFile({ title: `OSCAL coverage: ${fileName(coverage.path)}`, body, styles });
}
