import type { Anomaly } from '../../document/source-document.ts';
import { quote } from '../../text/quote.ts';
import { cite, citeModel } from '../../findings/citations.ts';
import type { PendingFinding } from '../../findings/pending.ts';
import type { Inspection } from '../inspection.ts';

/** Words what the reader found in how the file is written. */
export function checkAnomalies(inspection: Inspection): void {
  const { anomalies, release, model } = inspection.document.source;
  const root = release.root(model)?.definition ?? release.documentOf(model);
  for (const anomaly of anomalies) {
    const { pointer, span } = anomaly;
    inspection.report({ severity: 'ERROR', pointer, span, rules: [citeModel(root, release)], ...word(anomaly) });
  }
}

function word(anomaly: Anomaly): Pick<PendingFinding, 'code' | 'message' | 'help'> & Partial<PendingFinding> {
  const { pointer } = anomaly;
  switch (anomaly.kind) {
    case 'duplicate':
      return {
        code: 'DUPLICATE_KEY',
        message: `${quote(anomaly.name)} is given twice`,
        help: 'keep one, or merge the two; only the later one was checked',
        rules: [cite('uniqueKeys')],
        related: [{ pointer, span: anomaly.first, message: 'first given here' }],
      };
    case 'out-of-order': {
      const help = `move it ${anomaly.belongs} ${quote(anomaly.neighbour)}`;
      return {
        code: 'ELEMENT_OUT_OF_ORDER',
        message: `${quote(anomaly.name)} must come ${anomaly.belongs} ${quote(anomaly.neighbour)}`,
        help,
        related: [
          {
            pointer: pointer.replace(/\/[^/]*(?:\/\d+)?$/, ''),
            span: anomaly.neighbourSpan,
            message: `it belongs ${anomaly.belongs} this`,
          },
        ],
        fix: { description: help, patch: [{ op: 'move', from: pointer, path: pointer }] },
      };
    }
    case 'markup':
      return { code: 'MARKUP_INVALID', message: anomaly.problem, help: anomaly.help, rules: [cite('markup')] };
    case 'misplaced':
      return { code: 'PROPERTY_UNDECLARED', message: anomaly.problem, help: anomaly.help };
  }
}
