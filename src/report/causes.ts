import type { Cause } from '../findings/finding.ts';
import { counted } from '../text/quote.ts';
import { SEVERITY_COLOURS } from './diagnostic.ts';
import type { Paint } from './style.ts';
import { countedFindings } from './summary.ts';

const WIDTH = 120;

/** `144 errors in 3 files`. */
export function describeExtent({ count, severity, files }: Cause): string {
  return `${countedFindings(count, severity)} in ${counted(files.length, 'file')}`;
}

/** A row for each cause. A remedy that does not fit beside the summary goes under it. */
export function renderCauses(causes: readonly Cause[], paint: Paint): string {
  const extents = causes.map(describeExtent);
  const idWidth = causes.reduce((widest, { id }) => Math.max(widest, id.length), 0);
  const extentWidth = extents.reduce((widest, { length }) => Math.max(widest, length), 0);
  const margin = ' '.repeat(idWidth + extentWidth + 6);
  const rows = causes.map(({ id, severity, summary, remedy }, at) => {
    const extent = paint(SEVERITY_COLOURS[severity], (extents[at] ?? '').padEnd(extentWidth));
    const fits = margin.length + summary.length + remedy.length + 4 <= WIDTH;
    return `  ${id.padEnd(idWidth)}  ${extent}  ${summary}${fits ? '  ' : `\n${margin}`}${paint('cyan', `→ ${remedy}`)}\n`;
  });
  return rows.join('');
}
