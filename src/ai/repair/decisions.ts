// A valid draft may still be wrong. These are the changes that only the author can approve.
import type { Effect } from '../../edit/effect.ts';
import type { Finding } from '../../findings/finding.ts';
import { describeSubject, subjectOf } from '../../findings/subject.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import { describeEffect } from '../../report/mend-effects.ts';
import { scalarText } from '../../text/json.ts';
import { counted, listed, quote, withArticle } from '../../text/quote.ts';
import { placedValueAt } from '../prompt/disclosure.ts';
import { isAtOrUnder, type PlacedChanges } from './changes.ts';
import { hasPlaceholder, wordsOf } from './values.ts';

/** One change that awaits the author's decision. Its words come from the document, and none from the model's prose. */
export interface Decision {
  readonly kind: Exclude<Effect['kind'], 'adds'> | 'moves' | 'placeholder' | 'unverifiable';
  readonly location: string;
  readonly description: string;
}

/** Such a value says the same in another form, as long as it keeps its numbers and words. */
const FORM_ONLY = /^(?:date|integer|.*-integer|decimal|boolean|email)/;

export interface DraftUnderReview {
  readonly document: LoadedDocument;
  /** Every finding that the patch resolves. What the validator suggested for any of them counts. */
  readonly resolved: readonly Finding[];
}

export function decisionsOn(effects: readonly Effect[], changes: PlacedChanges, draft: DraftUnderReview): Decision[] {
  const ofEffects = effects.flatMap((effect) =>
    effect.kind === 'adds' || isSuggested(effect, draft)
      ? []
      : {
          kind: effect.kind === 'dangles' && hasPlaceholder(effect.id) ? ('placeholder' as const) : effect.kind,
          location: effect.location,
          description: describe(effect, draft),
        },
  );
  return [...ofEffects, ...movesOfSoundContent(changes, draft, ofEffects)];
}

/** For a finding that the copy has because of a placeholder, or because something new in it cannot be checked. */
export function decisionOnFindingLeft({ location, severity, label }: Finding): Decision {
  return severity === 'UNVERIFIABLE'
    ? { kind: 'unverifiable', location, description: `writes something that the validator cannot check (${label})` }
    : {
        kind: 'placeholder',
        location,
        description: `writes a placeholder that is not valid until you fill it (${label})`,
      };
}

/** Names the objects concerned, where the effect alone would give only values. */
function describe(effect: Effect, { document: { source, tree } }: DraftUnderReview): string {
  if (effect.kind === 'dangles') {
    return hasPlaceholder(effect.id)
      ? `writes a placeholder for a reference to ${withArticle(effect.noun)}, which is not valid until you fill it`
      : `refers to ${quote(effect.id)}, but nothing that was supplied declares such ${withArticle(effect.noun)}`;
  }
  if (effect.kind === 'rewrites') {
    const { member, holder } = placedValueAt(source, effect.location);
    const [from = '', to = ''] = [effect.from, effect.to].map((value) => scalarText(value) ?? JSON.stringify(value));
    const what = member && holder?.member ? `the ${member.name} of this ${holder.member.name}` : 'a value';
    return `changes ${what} from ${quote(from)} to ${quote(to)}`;
  }
  const [outermost, ...inner] =
    effect.kind === 'deletes' ? tree.objects.filter(({ pointer }) => isAtOrUnder(pointer, effect.location)) : [];
  if (!outermost) return describeEffect(effect);
  const isOneObject = outermost.pointer === effect.location;
  const counts = new Map<string, number>();
  for (const { name } of isOneObject ? inner : [outermost, ...inner]) counts.set(name, (counts.get(name) ?? 0) + 1);
  const contents = listed(
    [...counts].map(([name, count]) => counted(count, name)),
    'and',
  );
  if (!isOneObject) return `deletes ${contents}`;
  return `deletes ${describeSubject(subjectOf(outermost))}${contents && `, and with it ${contents}`}`;
}

function isSuggested(effect: Effect, { document: { source }, resolved }: DraftUnderReview): boolean {
  const here = resolved.filter(({ location }) => location === effect.location);
  const offered = here.flatMap(valuesOfferedBy);
  switch (effect.kind) {
    case 'retargets':
      return offered.includes(effect.to.id);
    case 'renames':
      return offered.includes(effect.to) || (effect.what === 'identifier' && here.some(asksForNewUuid));
    case 'rewrites': {
      const [from = '', to = ''] = [scalarText(effect.from), scalarText(effect.to)];
      if (offered.includes(to) || (from === '' && here.length > 0)) return true;
      if (hasPlaceholder(to) || here.length === 0) return false;
      const { member } = placedValueAt(source, effect.location);
      const keepsProse = member?.datatype.startsWith('markup') && wordsOf(to).includes(wordsOf(from));
      const isMalformed = here.some(({ data }) => data.kind === 'datatype' && FORM_ONLY.test(data.datatype));
      const keepsParts = partsOf(from).every((part) => partsOf(to).includes(part));
      return keepsProse || (isMalformed && keepsParts) || wordsOf(from) === wordsOf(to);
    }
    default:
      return false;
  }
}

/** The numbers and words of a value: `2026-3-1` has those of `2026-03-01T00:00:00Z`, and fewer. */
function partsOf(text: string): string[] {
  return (text.toLowerCase().match(/\d+|\p{L}+/gu) ?? []).map((part) => part.replace(/^0(?=\d$)/, ''));
}

/** The near miss that a finding offers, and what its own fix would write. */
function valuesOfferedBy({ suggestion, data, fix }: Finding): string[] {
  const ofFix = (fix?.patch ?? []).map((operation) =>
    'value' in operation ? scalarText(operation.value) : operation.path.split('/').at(-1),
  );
  const offered = [suggestion, 'meant' in data ? data.meant : undefined, ...ofFix];
  return offered.flatMap((value) => (value === undefined ? [] : [value, value.replace(/^#/, '')]));
}

function asksForNewUuid({ data }: Finding): boolean {
  return data.kind === 'datatype' ? data.datatype === 'uuid' : data.kind.startsWith('uuid-') || isRepeatedUuid(data);
}

function isRepeatedUuid(data: Finding['data']): boolean {
  return data.kind === 'repeated-key' && data.name === 'uuid';
}

/** Content says something else in another place. Only what a finding calls misplaced may move unasked. */
function movesOfSoundContent({ writes }: PlacedChanges, { resolved }: DraftUnderReview, known: readonly Decision[]) {
  const misplaced = resolved.filter(({ code }) => /^(?:PROPERTY_UNDECLARED|TYPE_MISMATCH|ELEMENT_OUT)/.test(code));
  const explained = [...misplaced, ...known].map(({ location }) => location);
  const moves = new Map<string, Decision>();
  for (const { movedFrom, placed, within } of writes) {
    if (movedFrom === undefined || explained.some((location) => isAtOrUnder(movedFrom, location))) continue;
    const location = movedFrom.slice(0, movedFrom.length - placed.pointer.length + within.pointer.length);
    moves.set(within.pointer, { kind: 'moves', location, description: `moves content to ${within.pointer}` });
  }
  return [...moves.values()];
}
