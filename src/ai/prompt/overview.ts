// A whole report in a request of bounded size: its causes, each with one example.
import type { SourceDocument } from '../../document/source-document.ts';
import { findingsByCause } from '../../findings/causes.ts';
import type { Cause, Finding, Report } from '../../findings/finding.ts';
import { fixCommandFor } from '../../findings/remedy.ts';
import { outlineFinding } from './finding.ts';

/** The findings of one cause. */
export interface CauseGroup {
  /** `G1` is the report's cause `C1`, and so on. */
  readonly label: string;
  readonly cause: Cause;
  readonly findings: readonly Finding[];
}

export function groupsOf({ causes, findings }: Report): CauseGroup[] {
  const byCause = findingsByCause(findings);
  return causes.map((cause, at) => ({ label: `G${at + 1}`, cause, findings: byCause.get(cause.id) ?? [] }));
}

/** The release and the imports decide what else can be found. */
export function changesOtherFindings({ cause: { code } }: CauseGroup): boolean {
  return code.startsWith('IMPORT_') || code === 'OSCAL_VERSION_UNKNOWN';
}

/** As many groups as fit in so many characters. Those that change other findings go first. */
export function overviewOf(source: SourceDocument, groups: readonly CauseGroup[], characters: number) {
  const ordered = [...groups.filter(changesOtherFindings), ...groups.filter((each) => !changesOtherFindings(each))];
  const examples: Finding[] = [];
  const sent: object[] = [];
  let left = characters;
  for (const group of ordered) {
    const [example] = group.findings;
    if (!example || left <= 0) break;
    const { severity, code, ...outline } = outlineFinding(source, example);
    const entry = { label: group.label, count: group.cause.count, severity, code, example: outline };
    const described = { ...entry, mendedByCommand: commandFor(example) };
    left -= JSON.stringify(described).length;
    sent.push(described);
    examples.push(example);
  }
  return { examples, data: { groups: sent, groupsNotSent: groups.length - sent.length || undefined } };
}

export function commandFor(finding: Finding): string | undefined {
  const command = fixCommandFor(finding);
  return command && `oscal-validate ${command}`;
}
