import type { Box } from './import-network.ts';

const PAGE_WIDTH = 1150;
const COLUMN_WIDTHS = { least: 260, most: 460 } as const;
const ROW_GAP = 14;
const LANE_HEIGHT = 4;
const MARGIN = 8;

/** A box, or a lane kept free for an arrow that crosses the column. `x` is its left edge, and `y` its middle. */
export interface Slot {
  readonly box?: Box;
  readonly before: Slot[];
  height: number;
  x: number;
  y: number;
}

export interface Layout {
  readonly slots: readonly Slot[];
  readonly boxWidth: number;
  readonly width: number;
  readonly height: number;
}

function connectedParts(boxes: readonly Box[]): Box[][] {
  const unplaced = new Set(boxes);
  const parts: Box[][] = [];
  for (const start of unplaced) {
    const part = new Set([start]);
    for (const box of part) {
      unplaced.delete(box);
      for (const neighbour of [...box.imports, ...box.importers]) part.add(neighbour);
    }
    parts.push(boxes.filter((box) => part.has(box)));
  }
  return parts;
}

/** Each box stands to the right of all that import it, and a box that nothing imports just left of its imports. */
function assignColumns(boxes: readonly Box[]): (box: Box) => number {
  const columns = new Map<Box, number>();
  const columnOf = (box: Box): number => {
    if (!columns.has(box)) {
      // Set at once, so that a circle ends here.
      columns.set(box, -1);
      columns.set(box, Math.max(-1, ...[...box.importers].map(columnOf)) + 1);
    }
    return columns.get(box) ?? 0;
  };
  boxes.forEach(columnOf);
  for (const box of boxes) {
    if (box.importers.size === 0 && box.imports.size > 0)
      columns.set(box, Math.min(...[...box.imports].map(columnOf)) - 1);
  }
  return columnOf;
}

function fillColumns(boxes: readonly Box[]): Slot[][] {
  const columnOf = assignColumns(boxes);
  const columns: Slot[][] = Array.from({ length: Math.max(...boxes.map(columnOf)) + 1 }, () => []);
  const add = (column: number, box?: Box): Slot => {
    const slot = { box, before: [], height: LANE_HEIGHT, x: 0, y: 0 };
    columns[column]?.push(slot);
    return slot;
  };
  const slots = new Map(boxes.map((box) => [box, add(columnOf(box), box)]));
  for (const [box, slot] of slots) {
    // Arrows from afar to the same box share their lanes.
    let end = slot;
    for (let column = columnOf(box) - 1; column >= 0; column--) {
      const importers = [...slots].filter(([other]) => box.importers.has(other) && columnOf(other) <= column);
      for (const [other, start] of importers) if (columnOf(other) === column) end.before.push(start);
      if (importers.every(([other]) => columnOf(other) === column)) break;
      const lane = add(column);
      end.before.push(lane);
      end = lane;
    }
  }
  return columns;
}

const heightOf = ({ height }: Slot) => height + ROW_GAP;
const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);

/**
 * Lays a small graph out in columns, from importers on the left. Unconnected parts stand below each other,
 * flush right, so that what is missing is in one place.
 */
export function layOut(boxes: readonly Box[], measure: (box: Box, boxWidth: number) => number): Layout {
  const parts = connectedParts(boxes).map(fillColumns);
  const columnCount = Math.max(...parts.map(({ length }) => length));
  const pitch = Math.min(Math.max(Math.floor(PAGE_WIDTH / columnCount), COLUMN_WIDTHS.least), COLUMN_WIDTHS.most);
  const boxWidth = Math.floor(pitch * 0.8);
  for (const slot of parts.flat(2)) if (slot.box) slot.height = measure(slot.box, boxWidth);
  const slots: Slot[] = [];
  let top = 0;
  for (const columns of parts) {
    const height = Math.max(...columns.map((column) => sum(column.map(heightOf))));
    // Ordering by the mean height of what leads to a slot spares most crossings.
    const pull = ({ before }: Slot) =>
      before.length > 0 ? sum(before.map(({ y }) => y)) / before.length : top + height;
    for (const [at, column] of columns.entries()) {
      let y = top + (height - sum(column.map(heightOf))) / 2;
      for (const slot of column.sort((a, b) => pull(a) - pull(b))) {
        slot.x = MARGIN + (columnCount - columns.length + at) * pitch;
        slot.y = y + heightOf(slot) / 2;
        y += heightOf(slot);
        slots.push(slot);
      }
    }
    top += height;
  }
  return { slots, boxWidth, width: (columnCount - 1) * pitch + boxWidth + 2 * MARGIN, height: top };
}
