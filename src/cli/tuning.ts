import type * as V8 from 'node:v8';

const WORTH_TUNING = 2 ** 17;

/**
 * A run is over in about the time that V8 takes to optimise one large function. Without inlining it optimises the hot
 * loops several times sooner, which saves a tenth on a large catalog and costs nothing measurable at 100 MB. For small
 * files, loading the module would cost more.
 */
export function tuneForSize(bytes: number): void {
  if (bytes > WORTH_TUNING) (require('node:v8') as typeof V8).setFlagsFromString('--no-turbo-inlining');
}
