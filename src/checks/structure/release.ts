import { cite } from '../../findings/citations.ts';
import { releaseNamed } from '../../model/release.ts';
import type { Inspection } from '../inspection.ts';

/** Says so when the document is judged by a release that neither it nor the user chose. */
export function checkRelease(inspection: Inspection, chosen: string | undefined): void {
  const { declaredVersion, release, model } = inspection.document.source;
  const wanted = chosen ?? declaredVersion;
  if (releaseNamed(wanted) === release) return;
  const metadata = inspection.tree.root?.child('metadata');
  inspection.report({
    code: 'OSCAL_VERSION_UNKNOWN',
    severity: 'UNVERIFIABLE',
    pointer: (metadata?.child('oscal-version') ?? metadata)?.pointer ?? `/${model}`,
    data: { kind: 'unknown-release', wanted, judgedBy: release.version, model },
    rules: [cite('knownRelease')],
  });
}
