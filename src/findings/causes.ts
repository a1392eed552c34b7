// A cause is the one decision that would settle a group of findings, in whichever files they are.
import { fixCommandFor } from './remedy.ts';
import { listIn } from '../text/collections.ts';
import { wordingOf } from './explain.ts';
import type { Cause, Finding, Severity } from './finding.ts';

type Member = Omit<Finding, 'label' | 'cause'>;

/** The command that remedies name. Both take the same options. */
type Command = 'fix' | 'upgrade';

const GRAVEST_FIRST: readonly Severity[] = ['ERROR', 'WARNING', 'UNVERIFIABLE', 'INFO'];

/** Findings with the same key share a cause. */
export function causeKeyOf({ code, severity, data }: Pick<Finding, 'code' | 'severity' | 'data'>): string {
  const wording = wordingOf(data);
  const family = wording.causeFamily ?? `${code} ${data.kind}`;
  return `${severity} ${family} ${JSON.stringify(wording.causeKey?.(data))}`;
}

/** The groups of findings that share a key: the gravest first, then the largest, then in the findings' order. */
function grouped<Item extends Member>(
  findings: readonly Item[],
  keyFor: (finding: Item) => string,
): [Item, ...Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const finding of findings) listIn(groups, keyFor(finding)).push(finding);
  const gravity = ([{ severity }]: [Item, ...Item[]]) => GRAVEST_FIRST.indexOf(severity);
  return ([...groups.values()] as [Item, ...Item[]][]).sort((a, b) => gravity(a) - gravity(b) || b.length - a.length);
}

/** The `fix` command for a cause. It says so where that mends only some of the findings. */
function commandFor(findings: readonly Member[], command: Command): string | undefined {
  const commands = findings.flatMap((finding) => fixCommandFor(finding, command) ?? []);
  // The longest has the options of all the others.
  const longest = commands.reduce((a, b) => (b.length > a.length ? b : a), '');
  if (commands.length === 0) return undefined;
  return commands.length === findings.length ? longest : `${longest} (mends ${commands.length})`;
}

function describeCause(id: string, findings: readonly [Member, ...Member[]], command: Command = 'fix'): Cause {
  const [first] = findings;
  const wording = wordingOf(first.data);
  const all = findings.map(({ data }) => data);
  return {
    id,
    code: first.code,
    severity: first.severity,
    summary: wording.causeSummary(first.data, all),
    count: findings.length,
    files: [...new Set(findings.map(({ path }) => path))],
    remedy: commandFor(findings, command) ?? wording.causeRemedy?.(first.data, all) ?? first.help,
  };
}

/** Numbers the causes of a run's findings, and says which is each finding's. */
export function findCauses(findings: readonly Member[]): { causes: Cause[]; causeOf: ReadonlyMap<Member, string> } {
  const causeOf = new Map<Member, string>();
  const causes = grouped(findings, causeKeyOf).map((group, at) => {
    const cause = describeCause(`C${at + 1}`, group);
    for (const finding of group) causeOf.set(finding, cause.id);
    return cause;
  });
  return { causes, causeOf };
}

/** The causes of what is left of a report's findings. Each keeps its id, as each finding keeps its label. */
export function causesLeft(findings: readonly Finding[], command?: Command): Cause[] {
  return grouped(findings, ({ cause }) => cause).map((group) => describeCause(group[0].cause, group, command));
}

/** The findings of each cause, by its id. */
export function findingsByCause(findings: readonly Finding[]): ReadonlyMap<string, Finding[]> {
  const byCause = new Map<string, Finding[]>();
  for (const finding of findings) listIn(byCause, finding.cause).push(finding);
  return byCause;
}
