import { setFlagsFromString } from 'node:v8';

/**
 * A run is over in about the time that V8 takes to optimise one large function. Without inlining it optimises the hot
 * loops several times sooner, which saves a tenth on a large catalog and costs nothing measurable at 100 MB.
 */
export function tuneForOneRun(): void {
  setFlagsFromString('--no-turbo-inlining');
}
