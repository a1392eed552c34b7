import type { Changes } from '../../controls/changes/result.ts';
import { fileName } from '../../imports/paths.ts';
import { ChangesView } from './controls/changes.tsx';
import { htmlFile, Sheet } from './file.tsx';
import { bundle as styles } from './styles/index.css?bundled';

export function renderChangesHtml(changes: Changes): string {
  const body = (
    <Sheet>
      <ChangesView changes={changes} />
    </Sheet>
  );
  return htmlFile({ title: `OSCAL changes: ${fileName(changes.new.path)}`, body, styles });
}
