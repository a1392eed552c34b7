import { asString, isObject, type JsonObject, type JsonValue } from '../text/json.ts';
import { pointerSteps } from '../text/pointer.ts';

/** The id of the innermost control that a place lies in, or that an object around it answers or alters. */
export function controlAt(document: JsonObject, pointer: string): string | undefined {
  let value: JsonValue | undefined = document;
  let key = '';
  let control: string | undefined;
  const steps = pointerSteps(pointer);
  for (let at = 0; at < steps.length && typeof value === 'object' && value !== null; at++) {
    const step = steps[at] as string;
    if (!Array.isArray(value)) key = step;
    value = Array.isArray(value) ? value[Number(step)] : value[step];
    if (isObject(value)) control = asString(key === 'controls' ? value.id : value['control-id']) ?? control;
  }
  return control;
}
