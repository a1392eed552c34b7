import type { ImportReport } from '../../../findings/finding.ts';
import { printable } from '../../../text/quote.ts';
import { writeAddress } from '../address.ts';
import { figure, MODEL_TITLES } from '../words.ts';
import type { PreparedReport } from './prepare.ts';
import { layOut, type Slot } from './import-layout.ts';
import type { Box } from './import-network.ts';
import { shortHash } from './short-hash.ts';

export const STATUS_NAMES: Readonly<Record<ImportReport['status'], string>> = {
  loaded: 'found',
  guessed: 'guessed',
  missing: 'not supplied',
  ambiguous: 'ambiguous',
  circular: 'circular',
  unusable: 'unusable',
};
const PADDING = 12;
const LINE_HEIGHT = 16;
const CHARACTER_WIDTH = 7.23;
const MAX_LINES = 6;

/** The id of the entry that says what to do about an import that could not be followed. */
export function gapAnchor({ status, place }: Box): string {
  return `import-${shortHash(`${status} ${place}`)}`;
}

/** The file's name, with as many of its folders as it takes to tell it from the other boxes. */
function distinctName(box: Box, boxes: readonly Box[]): string {
  const steps = box.place.split('/');
  const ending = (place: string, count: number) => place.split('/').slice(-count).join('/');
  let count = steps.at(-1) ? 1 : 2;
  const isShared = ({ place }: Box) => place !== box.place && ending(place, count) === ending(box.place, count);
  while (count < steps.length && boxes.some(isShared)) count++;
  return ending(box.place, count) || '""';
}

/** Breaks a name after its punctuation where it can. */
function wrapped(name: string, room: number): string[] {
  const pieces = printable(name).match(new RegExp(`[^/_-]{1,${room - 1}}[/_-]?|[/_-]`, 'gu')) ?? [];
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + piece.length <= room) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.length > MAX_LINES ? [...lines.slice(0, 3), '…', ...lines.slice(4 - MAX_LINES)] : lines;
}

function Arrows({ slot: { box, before, x, y }, boxWidth }: { readonly slot: Slot; readonly boxWidth: number }) {
  const end = box ? `H${x - 2}m-6 -4l6 4l-6 4` : `H${x + boxWidth}`;
  return before.map((from) => {
    const [start, stop] = [from.x + boxWidth, x - 8];
    const middle = (start + stop) / 2;
    return (
      <path
        class={box && box.status !== 'loaded' ? 'arrow UNVERIFIABLE' : 'arrow'}
        d={`M${start} ${from.y}C${middle} ${from.y} ${middle} ${y} ${stop} ${y}${end}`}
      />
    );
  });
}

interface BoxProps {
  readonly box: Box;
  readonly slot: Slot;
  readonly lines: readonly string[];
  readonly width: number;
  readonly prepared: PreparedReport;
}

function DrawnBox({ box, slot: { x, y, height }, lines, width, prepared }: BoxProps) {
  const isFound = box.status === 'loaded';
  const hasFindings = box.count === 1 && prepared.fileNumbers.has(box.name);
  const href = isFound ? hasFindings && writeAddress({ file: printable(box.name) }) : `#${gapAnchor(box)}`;
  const kind = isFound ? box.model && MODEL_TITLES[box.model] : `${STATUS_NAMES[box.status]}: see what to supply`;
  const drawing = (
    <g class={isFound ? 'box found' : 'box gap'} transform={`translate(${x} ${y - height / 2})`}>
      {box.count > 1 && <rect x={4} y={4} width={width} height={height} rx={8} />}
      <rect width={width} height={height} rx={8} />
      <text class="name">
        {lines.map((line, at) => (
          <tspan x={PADDING} y={20 + at * LINE_HEIGHT}>
            {line}
          </tspan>
        ))}
      </text>
      <text class="kind" x={PADDING} y={height - 11}>
        {kind}
      </text>
    </g>
  );
  return href ? <a href={href}>{drawing}</a> : drawing;
}

export function ImportPicture({
  boxes,
  prepared,
}: {
  readonly boxes: readonly Box[];
  readonly prepared: PreparedReport;
}) {
  const linesOf = (box: Box, width: number) =>
    box.count > 1
      ? [`${figure(box.count)} documents`]
      : wrapped(distinctName(box, boxes), Math.floor((width - 2 * PADDING) / CHARACTER_WIDTH));
  const { slots, boxWidth, width, height } = layOut(
    boxes,
    (box, room) => (linesOf(box, room).length + 2) * LINE_HEIGHT,
  );
  return (
    <div class="panel scroll picture" tabindex={0} role="region" aria-label="The imports, as a picture">
      <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
        {slots.map((slot) => (
          <Arrows slot={slot} boxWidth={boxWidth} />
        ))}
        {slots.map(
          (slot) =>
            slot.box && (
              <DrawnBox
                box={slot.box}
                slot={slot}
                lines={linesOf(slot.box, boxWidth)}
                width={boxWidth}
                prepared={prepared}
              />
            ),
        )}
      </svg>
    </div>
  );
}
