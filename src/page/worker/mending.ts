import { encodeLike } from '../../edit/encode.ts';
import { remedyOf } from '../../findings/remedy.ts';
import { type FixOutcome, fixPackage } from '../../fixes/fix-package.ts';
import { problemWithNamespace } from '../../fixes/namespaces.ts';
import { fileName } from '../../imports/paths.ts';
import { amount, figure } from '../../report/html/words.ts';
import type { FixChoices, FixOffer, FixPreview, Snapshot } from '../messages.ts';
import type { Checked } from './check.ts';
import { type HeldFile, withFiles } from './file-set.ts';
import { contentOf } from './unpack.ts';
import type { Workspace } from './workspace.ts';

/** The last fixes that were worked out, so that applying them does not repeat the work of their preview. */
const previewed = new WeakMap<Checked, { readonly choices: string; readonly outcome: FixOutcome }>();

function outcomeOf(checked: Checked, choices: FixChoices): FixOutcome {
  const last = previewed.get(checked);
  if (last?.choices === JSON.stringify(choices)) return last.outcome;
  const problem = choices.ns === undefined ? undefined : problemWithNamespace(choices.ns);
  if (problem) throw new Error(`${problem}.`);
  const outcome = fixPackage(checked.validator, checked.results, choices);
  previewed.set(checked, { choices: JSON.stringify(choices), outcome });
  return outcome;
}

function describe({ resolved, files, before, after }: FixOutcome): string {
  const errors = `errors go from ${figure(before.summary.ERROR)} to ${figure(after.summary.ERROR)}`;
  return `${amount(resolved.length, 'finding')} mended in ${amount(files.length, 'file')}: ${errors}.`;
}

/** `cause` is undefined for every cause. */
export function fixOffer({ report }: Checked, cause: string | undefined): FixOffer {
  const findings = report.findings.filter((finding) => cause === undefined || finding.cause === cause);
  const summary = report.causes.find(({ id }) => id === cause)?.summary;
  return {
    title: summary === undefined ? 'All the fixes' : `The fix for: ${summary}`,
    needs: [...new Set(findings.flatMap((finding) => remedyOf(finding)?.needs ?? []))],
  };
}

export function previewFixes(checked: Checked, choices: FixChoices): FixPreview {
  const outcome = outcomeOf(checked, choices);
  const { files, applied, uncovered, dropped } = outcome;
  const cautions = [
    ...applied.flatMap(({ path, note }) => (note ? `To check in ${fileName(path)}: ${note}` : [])),
    ...uncovered.map(({ path, message }) => `Uncovered in ${fileName(path)}, as a mended mistake hid it: ${message}`),
    ...dropped.map(({ path, description, reason }) => `Not applied in ${fileName(path)}: ${description}: ${reason}`),
  ];
  return {
    diffs: files.map(({ path, diff }) => ({ path, diff })),
    outcome: describe(outcome),
    cautions: [...new Set(cautions)],
  };
}

export function applyFixes(workspace: Workspace, choices: FixChoices): Snapshot {
  const { set } = workspace.checked;
  const outcome = outcomeOf(workspace.checked, choices);
  const mended = outcome.files.flatMap(({ path, text }): HeldFile[] => {
    const file = set.files.get(path);
    return file ? [{ ...file, content: contentOf(encodeLike(file.content.read(), text)), isMended: true }] : [];
  });
  return workspace.change(withFiles(set, mended), describe(outcome));
}
