import { releaseNamed, RELEASES } from '../../model/release.ts';
import { quote } from '../../text/quote.ts';
import { cite } from '../../findings/citations.ts';
import type { Inspection } from '../inspection.ts';

/** Says so when the document is judged by a release that neither it nor the user chose. */
export function checkRelease(inspection: Inspection, chosen: string | undefined): void {
  const { declaredVersion, release, model } = inspection.document.source;
  const wanted = chosen ?? declaredVersion;
  const named = releaseNamed(wanted);
  if (named === release) return;
  const problem = !wanted
    ? 'the document declares no OSCAL release'
    : named
      ? `OSCAL ${named.version} has no ${model} model`
      : `${quote(wanted)} is not an OSCAL release that this tool holds`;
  const metadata = inspection.tree.root?.child('metadata');
  inspection.report({
    code: 'OSCAL_VERSION_UNKNOWN',
    severity: 'UNVERIFIABLE',
    pointer: (metadata?.child('oscal-version') ?? metadata)?.pointer ?? `/${model}`,
    message: `${problem}, so it was judged by ${release.version}`,
    help: `declare a release from ${RELEASES[0]?.version} to ${RELEASES.at(-1)?.version} in \`oscal-version\`, or choose one with --oscal-version`,
    rules: [cite('knownRelease')],
  });
}
