import type { Change, Changes, Impact, Version, WordRun } from '../controls/changes/result.ts';
import { listIn } from '../text/collections.ts';
import { counted, listed, printable, shortened } from '../text/quote.ts';
import { wrapped, wrappedIds } from './control-layout.ts';
import { type Paint, PLAIN, type Style } from './style.ts';
import type { TextOptions } from './text.ts';

/** Without `--all`. */
const SHOWN = {
  controls: 30,
  changesOfControl: 6,
  otherChanges: 20,
  ids: 100,
  impact: 40,
  characters: 200,
  markedCharacters: 400,
};
/** Unchanged words kept on each side of a change, without `--all`. */
const CONTEXT = 8;
const STYLES: Readonly<Record<Change['kind'], Style>> = {
  added: 'green',
  removed: 'red',
  withdrawn: 'red',
  moved: 'blue',
  reworded: 'yellow',
  changed: 'yellow',
};
const LISTS = ['added', 'removed', 'changed', 'withdrawn', 'moved'] as const;

type Look = Required<Pick<TextOptions, 'all' | 'paint'>>;

export function renderChanges(changes: Changes, { all = false, paint = PLAIN }: TextOptions): string {
  const { controls, details, setAside, impact, comparedBy } = changes;
  const look = { all, paint };
  const byControl = new Map<string | undefined, Change[]>();
  for (const change of details) listIn(byControl, change.control).push(change);
  const others = byControl.get(undefined) ?? [];
  byControl.delete(undefined);
  const noun = comparedBy === 'control' ? 'Controls' : 'Responses';
  const lists = LISTS.filter((name) => controls[name].length > 0);
  const section = (heading: string, body: string) => body !== '' && `${paint('bold', heading)}\n${body}`;
  return [
    `${printable(`${describeVersion(changes.old)} → ${describeVersion(changes.new)}`)}\n`,
    some(
      [...byControl],
      SHOWN.controls,
      look,
      '',
      'control',
      ([id = '', own]) => `${paint('bold', printable(id))}\n${renderList(own, SHOWN.changesOfControl, look)}`,
    ),
    section(byControl.size > 0 ? 'Elsewhere' : 'Changes', renderList(others, SHOWN.otherChanges, look)),
    section('Set aside', setAside.map(({ what, count }) => `  ${printable(what)}: ${count}\n`).join('')),
    section(
      noun,
      lists.map((name) => wrappedIds(`  ${name.padEnd(10)} `, controls[name], all ? Infinity : SHOWN.ids)).join(''),
    ),
    impact && section('Needs another look', some(impact, SHOWN.impact, look, '  ', 'place', renderImpact)),
    `${paint('bold', summaryOf(changes, others.length))}\n`,
  ]
    .filter(Boolean)
    .join('\n');
}

function describeVersion({ path, version }: Version): string {
  return version === '' ? path : `${path} (${shortened(version, 40)})`;
}

function summaryOf({ comparedBy, controls, hasChanges, impact }: Changes, others: number): string {
  const counts = LISTS.filter((name, at) => at < 3 || controls[name].length > 0).map(
    (name) => `${controls[name].length} ${name}`,
  );
  const lacking = impact?.filter(({ cause }) => cause === 'control-added').length ?? 0;
  const stubs = impact?.filter(({ isStub }) => isStub).length ?? 0;
  const sentences = !hasChanges
    ? ['The content is the same.']
    : comparedBy === 'object'
      ? [`${counted(others, 'change')}.`]
      : [
          `${comparedBy === 'control' ? 'Controls' : 'Responses, by control'}: ${listed(counts, 'and')}.`,
          others > 0 && `${counted(others, 'change')} elsewhere.`,
        ];
  const touched =
    impact &&
    `Impact: ${counted(impact.length - lacking - stubs, 'place')} to look at again, and ${counted(lacking, 'new control')} to answer.`;
  const unwritten = stubs > 0 && `The changes also touch ${counted(stubs, 'stub')}, where nothing is written yet.`;
  return [sentences.filter(Boolean).join(' '), touched, unwritten].filter(Boolean).join('\n');
}

function some<Item>(
  items: readonly Item[],
  most: number,
  { all, paint }: Look,
  margin: string,
  noun: string,
  render: (item: Item) => string,
): string {
  const shown = all || items.length <= most + 1 ? items : items.slice(0, most);
  const more = `… and ${counted(items.length - shown.length, `more ${noun}`)}; --all shows them`;
  return shown.map(render).join('') + (shown === items ? '' : `${margin}${paint('dim', more)}\n`);
}

/** What bears on a response comes first, since a long list is cut short. */
function renderList(changes: readonly Change[], most: number, look: Look): string {
  const rank = ({ subject, statement, parameter }: Change) =>
    subject === 'control' ? 0 : statement ? 1 : parameter ? 2 : 3;
  const ordered = changes[0]?.control === undefined ? changes : changes.toSorted((a, b) => rank(a) - rank(b));
  return some(ordered, most, look, '  ', 'change', (change) => renderChange(change, look));
}

function renderChange(change: Change, { all, paint }: Look): string {
  const { kind, subject, before, after, withdrawnTo } = change;
  const values = [before, after].flatMap((value) =>
    value && !subject.includes(`"${value}"`) ? oneLine(all ? value : shortened(value, SHOWN.characters)) : [],
  );
  const successors = withdrawnTo?.length ? `now part of ${withdrawnTo.join(', ')}` : '';
  const fate = withdrawnTo ? [kind === 'withdrawn' ? '' : 'withdrawn', successors].filter(Boolean).join(', ') : '';
  const head = `  ${paint(STYLES[kind], kind.padEnd(9))} ${printable(subject)}`;
  const margin = ' '.repeat(14);
  if (kind === 'reworded') return `${head}\n${renderWords(change.words ?? [], margin, { all, paint })}`;
  const text = [values.join(' → '), fate && `(${printable(fate)})`].filter(Boolean).join(' ');
  if (text === '') return `${head}\n`;
  return subject.length + text.length < 96 ? `${head}: ${text}\n` : `${head}\n${wrapped(margin, text.split(' '))}`;
}

function oneLine(text: string): string {
  return printable(text.replace(/\s+/g, ' ').trim());
}

/** Marks words as `git diff --word-diff` does, so that colour is not needed to read them. */
function renderWords(runs: readonly WordRun[], margin: string, { all, paint }: Look): string {
  const marked = runs.map(({ kind, text }, at) => {
    const space = /\s$/.test(text) ? ' ' : '';
    // The space before a removed word went with the word before it, in the old text only.
    const gap = /\w$/.test(runs[at - 1]?.text ?? '') && /^\w/.test(text) ? ' ' : '';
    if (kind === 'removed') return `${gap}[-${oneLine(text)}-]${runs[at + 1]?.kind === 'added' ? '' : space}`;
    if (kind === 'added') return `{+${oneLine(text)}+}${space}`;
    const words = oneLine(text).split(' ');
    const [lead, tail] = [at === 0 ? 0 : CONTEXT, at === runs.length - 1 ? 0 : CONTEXT];
    const isLong = !all && runs.length > 1 && words.length > lead + tail + 3;
    return (isLong ? [...words.slice(0, lead), '…', ...words.slice(words.length - tail)] : words).join(' ') + space;
  });
  // The cut falls between runs, so that no mark is left open.
  let room = all ? Infinity : SHOWN.markedCharacters;
  const shown = marked.filter(({ length }) => (room -= length) + length > 0);
  const text = `${shown.join('').trim()}${shown.length < marked.length ? ' …' : ''}`;
  return colourMarks(wrapped(margin, text.split(' ')), paint);
}

function colourMarks(text: string, paint: Paint): string {
  return paint === PLAIN
    ? text
    : text.replace(/\[-[^]{0,9999}?-\]|\{\+[^]{0,9999}?\+\}/g, (run) => paint(run[0] === '[' ? 'red' : 'green', run));
}

function renderImpact({ path, line, column, control, reason, isStub }: Impact): string {
  return `  ${printable(`${path}:${line}:${column}  ${control}${isStub ? ' (stub)' : ''}: ${reason}`)}\n`;
}
