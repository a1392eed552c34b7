import { statSync } from 'node:fs';
import type * as V8 from 'node:v8';
import { formatNamed } from '../document/format-name.ts';
import { MAX_SIZE } from '../document/limits.ts';
import { UsageError } from '../node/errors.ts';

/** For a smaller file, loading `node:v8` would cost more than it can save. */
const WORTH_TUNING = 2 ** 17;
const FILES_OF_A_BATCH = 10;
const MEBIBYTE = 2 ** 20;

const v8 = () => require('node:v8') as typeof V8;
let largeFilesRead = 0;

/**
 * A run is over in about the time that V8 takes to optimise one large function. Without inlining it optimises the hot
 * loops several times sooner. V8 reads this flag before it hands a function to its compiler thread. Finer ones, such as
 * `--max-inlined-bytecode-size`, are read on that thread, and changing them under it aborts the process.
 */
const QUICK_OPTIMISING = '--no-turbo-inlining';
/**
 * Node 20 leaves small functions in its interpreter until it has a batch of them to compile. It also optimises many that
 * are about to finish, on threads that crowd out the run itself. Later engines lack the second flag.
 */
const NODE_20_TIERS = process.versions.v8.startsWith('11.3.')
  ? '--no-baseline-batch-compilation --interrupt-budget=160000'
  : '';
/** Most of a document outlives each collection of the young heap, so that heap should reach its full size at once. */
const FEWER_COLLECTIONS = '--semi-space-growth-factor=16';

export function tuneForSize(bytes: number): void {
  if (bytes <= WORTH_TUNING) return;
  largeFilesRead++;
  if (largeFilesRead === 1) v8().setFlagsFromString(`${QUICK_OPTIMISING} ${NODE_20_TIERS} ${FEWER_COLLECTIONS}`);
  // A batch lets go of documents as it goes, but V8 would let the heap quadruple before it collected them.
  if (largeFilesRead === FILES_OF_A_BATCH) v8().setFlagsFromString('--heap-growing-percent=50');
}

/** These hold a second version of a document in memory. */
const HOLDS_TWO_VERSIONS = new Set(['convert', 'resolve', 'fix', 'upgrade', 'diff', 'changes']);
/** The heap that they may need, in multiples of the file's size. */
const HEAP_PER_BYTE = { json: 8, yaml: 20, xml: 16 };

/** Refuses at once a file for which the command would run out of memory much later. */
export function assertFitsInMemory(command: string, paths: readonly string[]): void {
  if (!HOLDS_TWO_VERSIONS.has(command)) return;
  for (const path of paths) {
    const size = sizeOf(path);
    if (size < 16 * MEBIBYTE || size > MAX_SIZE) continue;
    const needed = size * HEAP_PER_BYTE[formatNamed(path) ?? 'xml'];
    if (needed <= v8().getHeapStatistics().heap_size_limit) continue;
    const option = `--max-old-space-size=${Math.ceil(needed / MEBIBYTE)}`;
    throw new UsageError(`${path} needs more memory than Node allows; set NODE_OPTIONS=${option}`);
  }
}

/** A path that cannot be read is left for the command to report. */
function sizeOf(path: string): number {
  try {
    return statSync(path).size;
  } catch {
    return 0;
  }
}
