// The lengths are bounded, so that a text of many `{{` takes linear time.
const GAP = String.raw`\s{0,20}`;
const TYPE = String.raw`[\w.-]{1,100}`;
const ID = String.raw`[^\s{}]{1,300}`;
const INSERT = new RegExp(String.raw`\{\{${GAP}insert:${GAP}(${TYPE})${GAP},${GAP}(${ID})${GAP}\}\}`, 'g');

export interface Insert {
  readonly type: string;
  readonly id: string;
  /** The offset of the id in the text. */
  readonly idStart: number;
}

/** Each `{{ insert: type, id }}` in Markdown. */
export function insertsIn(text: string): Insert[] {
  const inserts: Insert[] = [];
  for (let match = INSERT.exec(text); match; match = INSERT.exec(text)) {
    const id = match[2] ?? '';
    inserts.push({ type: match[1] ?? '', id, idStart: match.index + match[0].lastIndexOf(id) });
  }
  return inserts;
}
