import { causesLeft, findingsByCause } from '../findings/causes.ts';
import type { Cause, Finding, Report } from '../findings/finding.ts';
import { OPTION_USAGE, remedyOf } from '../findings/remedy.ts';
import type { FixOptions, FixOutcome } from '../fixes/fix-package.ts';
import { counted, printable } from '../text/quote.ts';
import { renderCauses } from './causes.ts';
import { placeOf } from './diagnostic.ts';
import { renderDiff, renderSilenced, some } from './patch.ts';
import { PLAIN } from './style.ts';
import { headline } from './summary.ts';
import type { TextOptions } from './text.ts';

const SHOWN_CAUSES = 30;

/** `saved` says what was written. */
export function renderFixes(outcome: FixOutcome, allowed: FixOptions, saved: string, options: TextOptions): string {
  const { files, applied, dropped, uncovered, before, after } = outcome;
  const { all, paint = PLAIN } = options;
  const byLabel = new Map([...before.findings, ...uncovered].map((finding) => [finding.label, finding]));
  const line = ({ label, path }: { label: string; path: string }, text: string) => {
    const finding = byLabel.get(label);
    return `  ${label} ${text} ${paint('dim', `(${finding ? placeOf(finding) : printable(path)})`)}`;
  };
  const notes = applied.flatMap((fix) => (fix.note ? [line(fix, fix.note)] : []));
  const hidden = uncovered.map((finding) => line(finding, finding.message));
  const refusals = dropped.map((fix) => line(fix, `${fix.description}: ${fix.reason}`));
  const closing = [paint('bold', verdictOn(outcome)), ...furtherOptions(after.findings, allowed), saved];
  return [
    renderDiff(files.map(({ diff }) => diff).join(''), options),
    causeList('Mended', mendedCauses(outcome), options),
    notes.length > 0 && `To check:\n${some(notes, all)}`,
    hidden.length > 0 && `Uncovered, since a mended mistake hid them:\n${some(hidden, all)}`,
    refusals.length > 0 && `Fixes that were not applied:\n${some(refusals, all)}`,
    causeList('Left', causesStillThere(after, allowed), options),
    `${closing.filter(Boolean).join('\n')}\n${renderSilenced(before.silenced)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

function causeList(heading: string, causes: readonly Cause[], { all, paint = PLAIN }: TextOptions): string {
  const shown = all ? causes : causes.slice(0, SHOWN_CAUSES);
  const rest =
    causes.length > shown.length ? `  … and ${causes.length - shown.length} more causes; --all shows them\n` : '';
  return causes.length > 0 ? `${heading}:\n${renderCauses(shown, paint)}${rest}` : '';
}

/** Each has what was done in place of its remedy. */
function mendedCauses({ resolved, applied }: FixOutcome): Cause[] {
  const descriptions = new Map(applied.map(({ label, description }) => [label, description]));
  const byCause = findingsByCause(resolved);
  return causesLeft(resolved).map((cause) => {
    const [first, ...others] = new Set(byCause.get(cause.id)?.flatMap(({ label }) => descriptions.get(label) ?? []));
    const remedy = first === undefined ? 'went with another fix' : others.length > 0 ? `${first}, and the like` : first;
    return { ...cause, remedy };
  });
}

/** Without their ids, which hold only once the files are written, and without a command that has just been run. */
function causesStillThere({ causes, findings }: Report, allowed: FixOptions): Cause[] {
  const byCause = findingsByCause(findings);
  return causes.map((cause) => {
    const mendable = byCause.get(cause.id)?.filter((finding) => remedyOf(finding)) ?? [];
    const wasTried = allowed.cause === undefined && mendable.every((finding) => lackedOptions(finding, allowed) === '');
    return { ...cause, id: '', remedy: (wasTried && mendable[0]?.help) || cause.remedy };
  });
}

function lackedOptions(finding: Finding, allowed: FixOptions): string {
  const lacked = remedyOf(finding)?.needs.filter((option) => !allowed[option]) ?? [];
  return lacked.map((option) => OPTION_USAGE[option]).join(' ');
}

function furtherOptions(left: readonly Finding[], allowed: FixOptions): string[] {
  const counts = new Map<string, number>();
  for (const options of left.map((finding) => lackedOptions(finding, allowed)))
    if (options !== '') counts.set(options, (counts.get(options) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([options, count]) => `${options} would mend up to ${count} more.`);
}

function verdictOn({ files, resolved, before, after }: FixOutcome): string {
  if (files.length === 0)
    return after.findings.length === 0 ? 'There is nothing to fix.' : `Nothing was mended. ${headline(after)}`;
  const mended = `Mended ${counted(resolved.length, 'finding')} in ${counted(files.length, 'file')}.`;
  return `${mended}\nBefore: ${headline(before)}\nAfter:  ${headline(after)}`;
}
