import type { DocumentReport } from '../../findings/finding.ts';
import { fileName, pathOfHref } from '../../imports/paths.ts';
import { counted, printable, shortened } from '../../text/quote.ts';
import { BOX_HEIGHT, type Layout, layOut, type Slot } from './import-layout.ts';
import { type Box, cutToPicture, importNetwork, type Link } from './import-network.ts';
import { type Markup, markup, table } from './markup.ts';

const STATUS_NAMES: Readonly<Record<Box['status'], string>> = {
  loaded: 'found',
  missing: 'not supplied',
  guessed: 'guessed',
  ambiguous: 'ambiguous',
  circular: 'circular',
  unusable: 'unusable',
};
const PADDING = 12;
const CHARACTER_WIDTH = 7.23;
/** A wider picture scrolls, where a narrower one shrinks to fit. */
const MAX_FITTED_WIDTH = 1400;

/** Names of related files mostly differ at the end, so the middle goes. */
function shortName({ name, status }: Box, boxWidth: number): string {
  const room = Math.floor((boxWidth - 2 * PADDING) / CHARACTER_WIDTH);
  const characters = Array.from(printable(fileName(status === 'loaded' ? name : pathOfHref(name)) || name || '""'));
  if (characters.length <= room) return characters.join('');
  return `${characters.slice(0, 6).join('')}…${characters.slice(7 - room).join('')}`;
}

function drawBox(box: Box, { x, y }: Slot, boxWidth: number): Markup {
  const { name, status, model, count } = box;
  const isFound = status === 'loaded';
  const kind = model === 'plan-of-action-and-milestones' ? 'POA&M' : model;
  const outline = (offset: number) =>
    markup`<rect x="${offset}" y="${offset}" width="${boxWidth}" height="${BOX_HEIGHT}" rx="8"/>`;
  return markup`<g class="box ${isFound ? 'found' : 'gap'}" transform="translate(${x} ${y - BOX_HEIGHT / 2})">
<title>${shortened(name, 300)}${count > 1 && ` and ${count - 1} more`}</title>${count > 1 && outline(4)}${outline(0)}
<text class="name" x="${PADDING}" y="20">${count > 1 ? `${count} documents` : shortName(box, boxWidth)}</text>
<text class="kind" x="${PADDING}" y="37">${isFound ? kind : `× ${STATUS_NAMES[status]}`}</text></g>\n`;
}

function drawArrows({ box, before, x, y }: Slot, boxWidth: number): Markup[] {
  const end = box ? markup`H${x - 2}m-6 -4l6 4l-6 4` : markup`H${x + boxWidth}`;
  return before.map((from) => {
    const [start, stop] = [from.x + boxWidth, x - 8];
    const middle = (start + stop) / 2;
    return markup`<path class="arrow${box && box.status !== 'loaded' && ' gap'}" d="M${start} ${from.y}C${middle} ${from.y} ${middle} ${y} ${stop} ${y}${end}"/>`;
  });
}

function picture({ slots, boxWidth, width, height }: Layout, description: string): Markup {
  return markup`<svg role="img" aria-label="${description}" class="${width <= MAX_FITTED_WIDTH && 'fitted'}" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
${slots.map((slot) => drawArrows(slot, boxWidth))}
${slots.map((slot) => slot.box && drawBox(slot.box, slot, boxWidth))}</svg>`;
}

function row({ from, to: { href, status, path, model } }: Link): Markup {
  const state = status === 'loaded' ? model : markup`<b class="UNVERIFIABLE">${STATUS_NAMES[status]}</b>`;
  return markup`<tr><td class="path">${from}</td><td class="path">${href}</td><td class="path">${path}</td><td>${state}</td></tr>\n`;
}

/** Nothing, where no document imports another. */
export function importsSection(documents: readonly DocumentReport[]): Markup | undefined {
  const { boxes, links } = importNetwork(documents);
  if (links.length === 0) return undefined;
  const broken = links.filter(({ to }) => to.status !== 'loaded');
  const verdict = `${counted(links.length, 'import')}, of which ${broken.length === 0 ? 'none is missing' : `${broken.length} could not be followed`}.`;
  const drawn = cutToPicture(boxes);
  const undrawn = boxes.length - drawn.reduce((total, { count }) => total + count, 0);
  const rows = [...broken, ...links.filter(({ to }) => to.status === 'loaded')].map(row);
  return markup`<section aria-labelledby="imports"><h2 id="imports">Imports</h2>
<p class="why">${verdict} An arrow leads from a document to one that it imports.${undrawn > 0 && ` The picture leaves out ${counted(undrawn, 'document')}; the table has them all.`}</p>
<div class="panel scroll picture" tabindex="0" role="region" aria-label="Import graph">${picture(layOut(drawn), `${verdict} The table that follows lists each.`)}</div>
${table('Every import, as a table', false, ['Document', 'Imports', 'Found at', 'Result'], rows)}</section>`;
}
