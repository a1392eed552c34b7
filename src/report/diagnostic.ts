import type { Finding, Position, Severity } from '../findings/finding.ts';
import { printable, shortened } from '../text/quote.ts';
import type { Paint, Style } from './style.ts';

export const SEVERITY_COLOURS: Readonly<Record<Severity, Style>> = {
  ERROR: 'red',
  WARNING: 'yellow',
  INFO: 'blue',
  UNVERIFIABLE: 'magenta',
};
const MAX_RULES = 4;
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60]/g;

interface Mark {
  readonly position: Position;
  readonly label: string;
  readonly isPrimary: boolean;
}

export function placeOf({ path, line, column }: Position): string {
  return `${printable(path)}:${line}:${column}`;
}

/** The first line of a finding, which stands alone. */
export function renderHeadline({ label, severity, code, message }: Finding, paint: Paint): string {
  return `${label} ${paint(SEVERITY_COLOURS[severity], `${severity.toLowerCase()}[${code}]`)}: ${paint('bold', message)}`;
}

/** One finding, the way a compiler shows it. `release` is the one that judged its document. */
export function renderDiagnostic(finding: Finding, release: string | null | undefined, paint: Paint): string {
  const marks = [
    { position: finding, label: '', isPrimary: true },
    ...finding.related.map((position) => ({ position, label: position.message, isPrimary: false })),
  ];
  const width = Math.max(...marks.map(({ position }) => String(position.line).length));
  const margin = ' '.repeat(width);
  const lines = [renderHeadline(finding, paint)];
  for (const path of new Set(marks.map(({ position }) => position.path))) {
    const here = marks.filter(({ position }) => position.path === path);
    lines.push(
      `${margin}${paint('dim', path === finding.path ? '-->' : ':::')} ${placeOf(here[0]?.position ?? finding)}`,
    );
    const ordered = here.toSorted((a, b) => a.position.line - b.position.line || a.position.column - b.position.column);
    lines.push(
      ...ordered.flatMap((mark) =>
        renderMark(mark, width, mark.isPrimary ? SEVERITY_COLOURS[finding.severity] : 'cyan', paint),
      ),
    );
  }
  const note = (name: string, text: string | undefined) =>
    text && lines.push(`${margin} ${paint('dim', `= ${name}:`)} ${text}`);
  note('path', printable(shortened(finding.location, 200)));
  note('rule', describeRules(finding, release));
  note('help', finding.help);
  return `${lines.join('\n')}\n`;
}

function renderMark(
  { position: { line, excerpt }, label, isPrimary }: Mark,
  width: number,
  colour: Style,
  paint: Paint,
): string[] {
  if (!excerpt) return [];
  const shown = (from: number, to?: number) => printable(excerpt.text.slice(from, to).replaceAll('\t', ' '));
  const columns = (text: string) => text.replace(WIDE, '  ').length;
  const underline = (isPrimary ? '^' : '-').repeat(Math.max(1, columns(shown(excerpt.start, excerpt.end))));
  const gutter = (text: string) => paint('dim', `${text.padStart(width)} |`);
  return [
    `${gutter(String(line))} ${shown(0)}`,
    `${gutter('')} ${' '.repeat(columns(shown(0, excerpt.start)))}${paint(colour, `${underline} ${label}`.trimEnd())}`,
  ];
}

function describeRules({ rules, severity }: Finding, release: string | null | undefined): string | undefined {
  if (!release) return undefined;
  const ids = [...new Set(rules.map(({ id }) => id))];
  const shown = ids.length > MAX_RULES ? [...ids.slice(0, MAX_RULES - 1), `${ids.length - MAX_RULES + 1} more`] : ids;
  const external = rules.find(({ source }) => source === 'constraints');
  if (external) return `${shown.join(', ')} (${printable(external.url)})`;
  // An erratum is worth naming where it may be why this is not an error.
  const errata = severity === 'ERROR' ? [] : [...new Set(rules.flatMap((rule) => rule.errata ?? []))];
  const origin = rules.some(({ source }) => source === 'nist') ? `OSCAL ${release}` : "this tool's own";
  return `${shown.join(', ')} (${origin}${errata.length > 0 ? `, with our erratum ${errata.join(', ')}` : ''})`;
}
