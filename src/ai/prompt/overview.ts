import type { Finding } from '../../findings/finding.ts';
import type { SourceDocument } from '../../document/source-document.ts';
import type { FixGroup } from '../../report/fix-order.ts';
import { outlineFinding } from './finding.ts';

/** The findings of each code and severity, commonest first. */
export function kindsIn(findings: readonly Finding[]): Finding[][] {
  const kinds = new Map<string, Finding[]>();
  for (const finding of findings) {
    const key = `${finding.code} ${finding.severity}`;
    if (!kinds.get(key)?.push(finding)) kinds.set(key, [finding]);
  }
  return [...kinds.values()].sort((a, b) => b.length - a.length);
}

/** Every group with its counts, and as many examples as fit in so many characters, taken from each group in turn. */
export function overviewOf(source: SourceDocument, groups: readonly FixGroup[], characters: number) {
  const entries = groups.map(({ label, title, findings }) => {
    const kinds = kindsIn(findings);
    const counts = kinds.map(({ 0: first, length }) => `${length} ${first?.severity} ${first?.code}`);
    const candidates = [0, 1, 2, 3, 4].flatMap((at) => kinds.flatMap((kind) => kind[at] ?? []));
    return { candidates, group: { label, title, counts, examples: [] as object[] } };
  });
  let left = characters;
  for (let turn = 0; left > 0 && entries.some(({ candidates }) => turn < candidates.length); turn++) {
    for (const { candidates, group } of entries) {
      const finding = left > 0 ? candidates[turn] : undefined;
      if (!finding) continue;
      const example = outlineFinding(source, finding);
      left -= JSON.stringify(example).length;
      group.examples.push(example);
    }
  }
  return entries.map(({ group }) => group);
}
