import { asString, isObject, type JsonObject, type JsonValue } from '../text/json.ts';
import { pointerSteps } from '../text/pointer.ts';

/** The id of the innermost control that a place lies in, or that an object around it answers or alters. */
export function controlAt(document: JsonObject, pointer: string): string | undefined {
  let value: JsonValue | undefined = document;
  let key = '';
  let control: string | undefined;
  for (const step of pointerSteps(pointer)) {
    if (Array.isArray(value)) value = value[Number(step)];
    else if (isObject(value)) [key, value] = [step, value[step]];
    else break;
    if (isObject(value)) control = asString(key === 'controls' ? value.id : value['control-id']) ?? control;
  }
  return control;
}
