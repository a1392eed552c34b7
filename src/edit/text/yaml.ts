import { isEqual } from '../../text/is-equal.ts';
import type { JsonValue } from '../../text/json.ts';
import type { Child, PatchedValue } from '../patched-value.ts';
import { bracketStyle, editBrackets } from './brackets.ts';
import { reindented, type Splice, Splicer } from './splices.ts';
import { Anchors } from './yaml-anchors.ts';
import { editBlock } from './yaml-block.ts';
import { type YamlEntry, YamlLayout, type YamlNode } from './yaml-layout.ts';
import { blockYaml, flowYaml } from './yaml-values.ts';

const ONE_LINE = { opening: '', between: ' ', closing: '' };

/** `allowsLiterals` writes text of several lines after a `|`, which may take in an indented comment that follows. */
export function editYaml(text: string, root: PatchedValue, allowsLiterals: boolean): Splice[] {
  const splicer = new Splicer(text);
  const layout = new YamlLayout(splicer);
  if (root.isChanged) new YamlEditor(splicer, layout, allowsLiterals).edit(root, layout.root);
  return splicer.splices;
}

function memoized<Value>(write: (value: Value) => string): (value: Value) => string {
  const texts = new Map<Value, string>();
  return (value) => texts.get(value) ?? (texts.set(value, write(value)).get(value) as string);
}

class YamlEditor {
  readonly #splicer: Splicer;
  readonly #layout: YamlLayout;
  readonly #allowsLiterals: boolean;
  readonly #indent: number;
  readonly #anchors = new Anchors();
  readonly #byStep = new Map<YamlNode, Map<string, YamlEntry>>();
  /** Many fixes write the same key and value, and the YAML writer is slow to start. */
  readonly #keyText = memoized((key: string) => flowYaml(key));
  readonly #blockText = memoized((value: JsonValue) => blockYaml(value, this.#indent, this.#allowsLiterals));

  constructor(splicer: Splicer, layout: YamlLayout, allowsLiterals: boolean) {
    this.#splicer = splicer;
    this.#layout = layout;
    this.#allowsLiterals = allowsLiterals;
    this.#indent = layout.steps.mapping || 2;
  }

  edit(patched: PatchedValue, node: YamlNode): void {
    this.#anchors.declare(node, patched);
    if ((node.kind !== 'block' && node.kind !== 'flow') || (!patched.isChanged && !node.isLinked)) return;
    const margin = node.kind === 'block' ? this.#layout.marginOf(node.start) : undefined;
    const written = this.#entriesOf(node);
    const inherited = this.#anchors.inherited(node, patched);
    const { inOldPlace, appended } = patched.placement();
    const merged = [...inOldPlace].flatMap(([step, child]) => (written.has(step) ? [] : [child]));
    const overriding = merged.filter((child) => !isEqual(inherited?.get(child.step), child.patched.value));
    const added = [...overriding, ...merged.flatMap(({ inserted }) => inserted), ...appended];
    const plans = node.entries.map((entry) => {
      if (entry.isMerge) return { ...entry, inserted: [], edit: inherited && (() => {}) };
      const child = inOldPlace.get(entry.step);
      const edit = child && (() => this.#editEntry(entry, child, written.get(entry.step) === entry, margin));
      return { ...entry, inserted: child?.inserted ?? [], edit };
    });
    if (margin === undefined) {
      const style = bracketStyle(this.#splicer, node, node.entries, ' ') ?? ONE_LINE;
      const head = (step: string) => (patched.members ? `${this.#keyText(step)}: ` : '');
      editBrackets(this.#splicer, node, plans, added, style, (child) => head(child.step) + this.#flow(child.patched));
    } else if (plans.some(({ edit }) => edit)) {
      editBlock(this.#splicer, plans, added, margin, (child) => this.#entry(patched, child, margin));
    } else {
      this.#splicer.replace(node, this.#entries(patched, margin));
    }
  }

  /** Of a key that is given twice, only the last `counts`. `margin` is undefined between brackets. */
  #editEntry(entry: YamlEntry, { step, patched }: Child, counts: boolean, margin: string | undefined): void {
    if (entry.key && step !== entry.step) this.#splicer.replace(entry.key, flowYaml(step));
    if (!counts) return;
    const node = entry.value;
    if (this.#canKeep(patched, node, margin !== undefined)) return this.edit(patched, node);
    const { value } = patched;
    const like = this.#splicer.source.charAt(node.start);
    const isScalar = typeof value !== 'object' && !String(value).includes('\n');
    if (
      margin !== undefined &&
      !(isScalar && (node.kind === 'inline' || node.kind === 'alias') && node.end > node.start)
    ) {
      return this.#rewrite(entry, patched, margin);
    }
    const text = margin === undefined ? this.#flow(patched, like) : blockYaml(value, this.#indent, false, like);
    const anchor = node.anchor === undefined || node.kind === 'alias' ? '' : `&${node.anchor} `;
    const space = entry.key && node.outer === entry.afterIndicator ? ' ' : '';
    this.#anchors.declare(node, patched);
    this.#splicer.replace({ start: node.outer, end: node.end }, space + anchor + text);
  }

  #canKeep(patched: PatchedValue, node: YamlNode, isInBlock: boolean): boolean {
    if (node.kind === 'alias') return this.#anchors.stillMeans(node, patched);
    if (!patched.isInOwnPlace) return false;
    if (node.kind === 'irregular') return !patched.isChanged && !node.isLinked;
    if (!patched.isChanged) return true;
    // A block cannot be empty, and a `[]` among blocks becomes one when it is filled.
    return node.kind === 'block' ? patched.children.length > 0 : node.entries.length > 0 || !isInBlock;
  }

  /** Writes all that follows a colon or dash anew. The comments around the old value go on the first line. */
  #rewrite({ key, afterIndicator, value: node, end }: YamlEntry, patched: PatchedValue, margin: string): void {
    const splicer = this.#splicer;
    const text = this.#value(patched, margin, !key, !patched.isInOwnPlace);
    const isUnderKey = text.startsWith('\n') && node.kind === 'block' && node.outer === node.start;
    const start = isUnderKey ? splicer.previousLineEnd(node.start) : afterIndicator;
    const header = node.kind === 'block-scalar' ? splicer.past(/.*/y, node.start) : node.start;
    const comments = `${splicer.slice({ start, end: header })}\n${splicer.slice({ start: node.end, end })}`.match(
      /[ \t]{0,80}#.*/g,
    );
    const trailer = comments?.map((comment) => comment.replace(/^#/, ' #')).join('') ?? '';
    splicer.replace(
      { start, end },
      text.replace(/\n|$/, (lineEnd) => trailer + lineEnd),
    );
  }

  #entries(holder: PatchedValue, margin: string): string {
    return holder.children.map((child) => this.#entry(holder, child, margin)).join(`\n${margin}`);
  }

  #entry(holder: PatchedValue, { step, patched }: Child, margin: string): string {
    const isItem = holder.items !== undefined;
    const comments = isItem ? this.#commentsOnKey(holder, patched).map((comment) => `${comment}\n${margin}`) : [];
    return comments.join('') + (isItem ? '-' : `${this.#keyText(step)}:`) + this.#value(patched, margin, isItem, true);
  }

  /** Where a mapping becomes a list, the comments above and beside the key that an item had. */
  #commentsOnKey(list: PatchedValue, { origin }: PatchedValue): string[] {
    const mapping =
      origin?.holder && origin.holder === list.takesPlaceOf && !list.origin && this.#nodeOf(origin.holder);
    const entry = mapping && mapping.kind === 'block' && this.#entriesOf(mapping).get(origin.step);
    if (!entry) return [];
    const around = [
      { start: entry.gapStart, end: entry.start },
      { start: entry.afterIndicator, end: entry.value.start },
      { start: entry.value.end, end: entry.end },
    ];
    // What stands above the first key is not rewritten.
    const spans = entry === mapping.entries[0] ? around.slice(1) : around;
    return spans.flatMap((span) => this.#splicer.slice(span).match(/#.*/g) ?? []);
  }

  /** A value to go between brackets. */
  #flow(patched: PatchedValue, like = ''): string {
    const items = patched.isChanged && !patched.origin ? patched.items : undefined;
    if (items) return `[${items.map((item) => this.#flow(item)).join(', ')}]`;
    return this.#asWritten(patched) ?? flowYaml(patched.value, like);
  }

  /** A number, or a collection in brackets on one line, moves as it was typed: `1.10` is not `1.1`. */
  #asWritten(patched: PatchedValue): string | undefined {
    const node = this.#nodeOf(patched);
    const isCarried = node?.kind === 'flow' || (node?.kind === 'inline' && typeof patched.initial === 'number');
    if (!isCarried || node.isLinked || /[\r\n]/.test(this.#splicer.slice(node))) return undefined;
    return this.#splicer.carry(node, () => this.edit(patched, node));
  }

  /** What follows a colon or dash at `margin`. A block of the source that `mayMove` here brings its comments. */
  #value(patched: PatchedValue, margin: string, isItem: boolean, mayMove: boolean): string {
    const written = mayMove ? this.#asWritten(patched) : undefined;
    if (written !== undefined) return ` ${written}`;
    if (patched.children.length === 0) return ` ${reindented(this.#blockText(patched.value), '', margin)}`;
    const inner =
      margin + ' '.repeat(isItem ? 2 : patched.items ? (this.#layout.steps.list ?? this.#indent) : this.#indent);
    const node = mayMove ? this.#nodeOf(patched) : undefined;
    const moved =
      node?.kind === 'block' && this.#splicer.carry(node, () => this.edit(patched, { ...node, anchor: undefined }));
    const body = moved ? reindented(moved, this.#layout.marginOf(node.start), inner) : this.#entries(patched, inner);
    return (isItem ? ' ' : `\n${inner}`) + body;
  }

  #nodeOf({ origin }: PatchedValue): YamlNode | undefined {
    if (!origin?.holder) return origin && this.#layout.root;
    const holder = this.#nodeOf(origin.holder);
    return holder && this.#entriesOf(holder).get(origin.step)?.value;
  }

  #entriesOf(node: YamlNode): ReadonlyMap<string, YamlEntry> {
    const known = this.#byStep.get(node);
    const entries = known ?? new Map(node.entries.flatMap((entry) => (entry.isMerge ? [] : [[entry.step, entry]])));
    this.#byStep.set(node, entries);
    return entries;
  }
}
