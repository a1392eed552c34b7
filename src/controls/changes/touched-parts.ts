// What the changes to one control's statement mean for each part that a response can name.
import { insertsIn } from '../../model/inserts.ts';
import { asString, type JsonObject, objectsIn } from '../../text/json.ts';

/** A response answers the words of its part and of the items inside it, under the lead-ins above it. */
export interface TouchedPart {
  /** Itself, or an item inside it. */
  isReworded: boolean;
  isLeadInReworded: boolean;
  /** The changed parameters that it, the items inside it or its lead-ins use. */
  readonly parameters: Set<string>;
  isInNewVersion: boolean;
}

export interface StatementChanges {
  /** The ids of the parts that were added, removed or reworded. A part without an id has that of the one around it. */
  readonly reworded: ReadonlySet<string>;
  readonly isChangedParameter: (id: string) => boolean;
}

/** By part id, and under `undefined` for the control as a whole. */
export function touchedParts(
  before: readonly JsonObject[],
  after: readonly JsonObject[],
  { reworded, isChangedParameter }: StatementChanges,
): Map<string | undefined, TouchedPart> {
  const touched = new Map<string | undefined, TouchedPart>();
  const entryFor = (id: string | undefined): TouchedPart => {
    const entry = touched.get(id) ?? {
      isReworded: false,
      isLeadInReworded: false,
      parameters: new Set(),
      isInNewVersion: false,
    };
    touched.set(id, entry);
    return entry;
  };
  const whole = entryFor(undefined);
  const visit = (
    part: JsonObject,
    around: readonly TouchedPart[],
    leadIn: { isReworded: boolean; parameters: string[] },
    isNew: boolean,
  ): void => {
    const id = asString(part.id);
    const own = id === undefined ? [] : [entryFor(id)];
    const isReworded = reworded.has(id ?? '');
    const parameters = insertsIn(asString(part.prose) ?? '')
      .map((insert) => insert.id)
      .filter(isChangedParameter);
    for (const entry of own) {
      entry.isInNewVersion ||= isNew;
      entry.isLeadInReworded ||= leadIn.isReworded;
      for (const parameter of leadIn.parameters) entry.parameters.add(parameter);
    }
    const holders = [...around, ...own];
    for (const entry of holders) {
      entry.isReworded ||= isReworded;
      for (const parameter of parameters) entry.parameters.add(parameter);
    }
    const innerLeadIn = {
      isReworded: leadIn.isReworded || isReworded,
      parameters: [...leadIn.parameters, ...parameters],
    };
    for (const inner of objectsIn(part.parts)) visit(inner, holders, innerLeadIn, isNew);
  };
  for (const statement of before) visit(statement, [whole], { isReworded: false, parameters: [] }, false);
  for (const statement of after) visit(statement, [whole], { isReworded: false, parameters: [] }, true);
  return touched;
}
