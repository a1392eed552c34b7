import type { Unlabelled } from './finalize.ts';
import type { Severity } from './finding.ts';

/** From the gravest. */
export const LEVELS = ['error', 'warning', 'info', 'off'] as const;
export type Level = (typeof LEVELS)[number];

/** By finding code or rule id. A rule's own level comes before its code's. */
export type Levels = Readonly<Record<string, Level>>;

const RANKS: Readonly<Record<Severity, number>> = { ERROR: 0, WARNING: 1, UNVERIFIABLE: 1.5, INFO: 2 };

/** The findings at the levels that were set, and how many of them that silenced or lowered. */
export function applyLevels(
  all: readonly Unlabelled[],
  levels: Levels,
): { findings: Unlabelled[]; switchedOff: Unlabelled[]; suppressed: number } {
  const findings: Unlabelled[] = [];
  const switchedOff: Unlabelled[] = [];
  let suppressed = 0;
  for (const finding of all) {
    const rank = rankOf(finding, levels);
    const level = LEVELS[rank];
    if (rank > RANKS[finding.severity]) suppressed++;
    if (level === 'off') switchedOff.push(finding);
    else findings.push(level ? { ...finding, severity: level.toUpperCase() as Severity } : finding);
  }
  return { findings, switchedOff, suppressed };
}

/** A finding that cites several rules is as grave as the gravest of them. */
function rankOf({ code, severity, rules }: Unlabelled, levels: Levels): number {
  const levelOf = (name: string) => (Object.hasOwn(levels, name) ? levels[name] : undefined);
  return rules.reduce(
    (gravest, { id }) => {
      const own = levelOf(id);
      // How much a rule matters says nothing of whether it could be checked.
      const level = (severity === 'UNVERIFIABLE' && own !== 'off' ? undefined : own) ?? levelOf(code);
      return Math.min(gravest, level ? LEVELS.indexOf(level) : RANKS[severity]);
    },
    rules.length > 0 ? Infinity : RANKS[severity],
  );
}
