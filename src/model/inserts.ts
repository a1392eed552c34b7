const INSERT = /\{\{\s{0,20}insert:\s{0,20}([\w.-]{1,100})\s{0,20},\s{0,20}([^\s{}]{1,300})\s{0,20}\}\}/g;

/** Each `{{ insert: type, id }}` in Markdown. */
export function insertsIn(text: string): { type: string; id: string }[] {
  const inserts = [];
  for (let match = INSERT.exec(text); match; match = INSERT.exec(text))
    inserts.push({ type: match[1] ?? '', id: match[2] ?? '' });
  return inserts;
}
