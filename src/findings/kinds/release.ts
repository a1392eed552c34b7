import { type ModelName, releaseNamed, RELEASES } from '../../model/release.ts';
import { quote } from '../../text/quote.ts';
import type { Wordings } from '../wording.ts';

export interface ReleaseData {
  readonly kind: 'unknown-release';
  /** What the document or the user asked for. */
  readonly wanted?: string;
  readonly judgedBy: string;
  readonly model: ModelName;
}

function problemOf({ wanted, model }: ReleaseData): string {
  if (!wanted) return 'the document declares no OSCAL release';
  const named = releaseNamed(wanted);
  return named
    ? `OSCAL ${named.version} has no ${model} model`
    : `${quote(wanted)} is not an OSCAL release that this tool holds`;
}

export const RELEASE_WORDINGS: Wordings<ReleaseData> = {
  'unknown-release': {
    explain(data) {
      const releases = RELEASES.filter((release) => release.hasModel(data.model));
      return {
        message: `${problemOf(data)}, so it was judged by ${data.judgedBy}`,
        help: `declare a release from ${releases[0]?.version} to ${releases.at(-1)?.version} in \`oscal-version\`, or choose one with --oscal-version`,
      };
    },
    causeKey: ({ wanted, judgedBy }) => [wanted, judgedBy],
    causeSummary: problemOf,
  },
};
