import type { Anomaly, SourceDocument } from '../../document/source-document.ts';
import { memberAt } from '../../document/member-at.ts';
import { cite, citeModel } from '../../findings/citations.ts';
import type { PendingFinding } from '../../findings/pending.ts';
import type { Inspection } from '../inspection.ts';

/** Reports what the reader found in how the file is written. */
export function checkAnomalies(inspection: Inspection): void {
  const { source } = inspection.document;
  const { anomalies, release, model } = source;
  const root = release.root(model)?.definition ?? release.documentOf(model);
  for (const anomaly of anomalies) {
    const { pointer, span } = anomaly;
    inspection.report({
      severity: 'ERROR',
      pointer,
      span,
      rules: [citeModel(root, release)],
      ...factsOf(anomaly, source),
    });
  }
}

function factsOf(
  anomaly: Anomaly,
  source: SourceDocument,
): Pick<PendingFinding, 'code' | 'data'> & Partial<PendingFinding> {
  const { pointer } = anomaly;
  switch (anomaly.kind) {
    case 'duplicate':
      return {
        code: 'DUPLICATE_KEY',
        data: { kind: 'duplicate-key', name: anomaly.name },
        rules: [cite('uniqueKeys')],
        related: [{ pointer, span: anomaly.first, message: 'first given here' }],
      };
    case 'out-of-order': {
      const { name, belongs, neighbour, neighbourSpan } = anomaly;
      const holder = pointer.replace(/\/[^/]*(?:\/\d+)?$/, '');
      return {
        code: 'ELEMENT_OUT_OF_ORDER',
        data: { kind: 'element-out-of-order', name, belongs, neighbour },
        related: [{ pointer: holder, span: neighbourSpan, message: `it belongs ${belongs} this` }],
      };
    }
    case 'markup':
      return {
        code: 'MARKUP_INVALID',
        data: { kind: 'invalid-markup', problem: anomaly.problem, advice: anomaly.help },
        rules: [cite('markup')],
      };
    case 'misplaced':
      return {
        code: 'PROPERTY_UNDECLARED',
        data: {
          kind: 'misplaced-xml',
          problem: anomaly.problem,
          advice: anomaly.help,
          meant: anomaly.meant,
          isValueAsText: isValueAsText(anomaly, source) || undefined,
        },
      };
  }
}

/** The reader marks a misplaced element by its name, after a `<`, and a prop's text by the text itself. */
function isValueAsText({ meant, pointer, span }: Anomaly & { kind: 'misplaced' }, source: SourceDocument): boolean {
  return meant === 'value' && source.text[span.start - 1] !== '<' && memberAt(source.release, pointer)?.kind === 'flag';
}
