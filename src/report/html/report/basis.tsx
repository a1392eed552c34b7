import type { Report } from '../../../findings/finding.ts';
import { compareVersions } from '../../../model/version.ts';
import { listed } from '../../../text/quote.ts';
import { FilePath } from '../parts.tsx';

/** What the documents were checked against, so that a clean report is evidence of something. */
export function Basis({ report: { documents, settings } }: { readonly report: Report }) {
  const releases = [...new Set(documents.flatMap(({ judgedBy }) => judgedBy ?? []))].sort(compareVersions);
  if (releases.length === 0) return null;
  const levels = Object.entries(settings.levels ?? {}).map(([name, level]) => `${name} to ${level}`);
  return (
    <>
      <p class="muted">
        Checked against NIST's rules for OSCAL {listed(releases, 'and')}
        {settings.oscalVersion && ', whatever release each document declares'}
        {settings.constraints.length > 0 ? ', and against these constraint files:' : ', with no constraint file.'}
      </p>
      {settings.constraints.map(({ path, sha256 }) => (
        <p class="muted constraint-file">
          <FilePath path={path} /> <small>SHA-256 {sha256}</small>
        </p>
      ))}
      {levels.length > 0 && <p class="muted">The configuration sets {listed(levels, 'and')}.</p>}
      {settings.now && <p class="muted">Rules that ask for the time were given {settings.now}.</p>}
    </>
  );
}
