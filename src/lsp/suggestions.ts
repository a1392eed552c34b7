// Turns a finding's "did you mean" into a change. Unlike a finding's fix it is a guess, which the author must choose.
import type { Unlabelled } from '../findings/finalize.ts';
import { type Fix, replacement } from '../findings/fix.ts';
import { renameFix } from '../findings/kinds/structure-undeclared.ts';
import { describeSubject } from '../findings/subject.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { withIds } from '../symbols/reference.ts';
import { symbolsOf } from '../symbols/table.ts';
import { valueAt } from '../text/pointer.ts';
import { quote } from '../text/quote.ts';

/** Undefined where there is no guess, or following it would lose something. */
export function suggestedFix(
  { location, data, suggestion }: Unlabelled,
  { source, tree }: LoadedDocument,
): Fix | undefined {
  if (data.kind === 'undeclared') return data.rename && renameFix(data, data.rename.key, { pointer: location, source });
  const written = valueAt(source.value, location);
  if (suggestion === undefined || typeof written !== 'string') return undefined;
  // A reference may be only part of the value: a fragment, or an insert in prose.
  const named = 'id' in data ? symbolsOf(tree).referencesNamed(data.id) : [];
  const changes = named.filter(({ pointer }) => pointer === location).map((each) => [each, suggestion] as const);
  const owner = data.kind === 'reference-to-nothing' ? data.meantObject : undefined;
  const description = `change it to ${owner ? `the UUID of ${describeSubject(owner)}` : quote(suggestion)}`;
  return replacement(location, changes.length > 0 ? withIds(written, changes) : suggestion, description);
}
