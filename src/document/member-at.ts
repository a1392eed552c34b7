import type { Member } from '../model/definition.ts';
import type { Release } from '../model/release.ts';
import { pointerSteps } from '../text/pointer.ts';

/** The member that a pointer names. An array's items, and the value of a field with flags, give that same member. */
export function memberAt(release: Release, pointer: string): Member | undefined {
  let member: Member | undefined;
  for (const step of pointerSteps(pointer)) {
    const definition = member?.definition ?? release.document;
    if (step === definition.valueKey || (member?.repeats && /^(?:\d+|-)$/.test(step))) continue;
    member = definition.byJsonName.get(step);
    if (!member) return undefined;
  }
  return member;
}
