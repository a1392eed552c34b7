import { objectsIn } from '../text/json.ts';
import type { Inclusion } from './include.ts';
import { idsOf } from './items.ts';
import type { ResolutionFault } from './resolution.ts';

/** Drops the faults that only repeat an earlier one: uses of a control that a faulty `with-id` failed to bring. */
export function withoutFollowOns(faults: ResolutionFault[], { sources }: Inclusion): ResolutionFault[] {
  const isCause = ({ kind, pointer }: ResolutionFault): boolean =>
    pointer.includes('/include-controls') && (kind === 'unknown-control' || kind === 'unselected-control');
  const causes = new Map(
    faults
      .filter(isCause)
      .toReversed()
      .map((fault) => [spelling(fault.value), fault]),
  );
  if (causes.size === 0) return faults;

  const lost = [...sources.values()].flatMap(({ controls }) => controls.filter(({ id }) => causes.has(spelling(id))));
  const lostParams = new Set(idsOf(lost.flatMap(({ value }) => objectsIn(value.params))));
  return faults.filter((fault) => {
    const { kind, value } = fault;
    if (kind === 'unselected-control') return (causes.get(spelling(value)) ?? fault) === fault;
    // By convention a parameter's id is that of its control, an underscore and a suffix.
    if (kind === 'unknown-param') return !lostParams.has(value) && !causes.has(spelling(value.split('_', 1)[0]));
    return true;
  });
}

/** The same for `AC-02(1)` and `ac-2.1`. */
function spelling(id = ''): string {
  const words = id.toLowerCase().match(/\p{L}+|\d+/gu) ?? [id];
  return words.map((word) => word.replace(/^0+/, '')).join('.');
}
