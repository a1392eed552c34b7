import type { DocumentResult } from '../findings/document-result.ts';
import type { Unlabelled } from '../findings/finalize.ts';
import { Identifier, ruleIds } from '../findings/identity.ts';
import { pairUp } from '../text/pair-up.ts';

/** Where a value of the source is in the copy. Undefined where it is gone. */
export type FollowPointer = (pointer: string) => string | undefined;

/** Pairs each finding of the copy with the source's finding about the same thing, wherever that has moved. */
export function matchFindings(
  source: DocumentResult,
  copy: DocumentResult,
  follow: FollowPointer,
): Map<Unlabelled, Unlabelled> {
  const keys = new Map<Unlabelled, string>();
  const locations = new Set(copy.findings.map(({ location }) => location));
  for (const side of [source, copy]) {
    const identifier = new Identifier(side.loaded);
    for (const finding of locations.size > 0 ? side.findings : []) {
      const location = side === source ? follow(finding.location) : finding.location;
      if (location !== undefined && locations.has(location))
        keys.set(finding, JSON.stringify([finding.code, location, identifier.detail(finding)]));
    }
  }
  const keyWith = (more: (finding: Unlabelled) => string) => (finding: Unlabelled) =>
    keys.has(finding) ? keys.get(finding) + more(finding) : undefined;
  return pairUp(source.findings, copy.findings, [
    keyWith(({ data }) => JSON.stringify(data)),
    keyWith((finding) => ruleIds(finding).join()),
  ]);
}
