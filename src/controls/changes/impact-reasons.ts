// Why a change to a catalog calls for another look at a response or a value.
import { findParamReferences } from '../../profile/references.ts';
import { asString, type JsonObject, objectsIn } from '../../text/json.ts';
import { quote, quotedList } from '../../text/quote.ts';
import { findControl, propValues, statementsOf } from '../catalog.ts';
import { parametersIn, ParameterValues, promptFor } from '../fill-parameters.ts';
import type { PendingChange } from './describe.ts';
import type { Impact } from './result.ts';
import { type TouchedPart, touchedParts } from './touched-parts.ts';

export type Reason = Pick<Impact, 'cause' | 'reason'>;

const LONGEST_PROMPT = 120;

export class ImpactReasons {
  readonly #before: JsonObject;
  readonly #after: JsonObject;
  /** The removal or withdrawal of each control that is gone. */
  readonly #losses = new Map<string | undefined, PendingChange>();
  readonly #rewordedParts = new Map<string | undefined, Set<string>>();
  readonly #parts = new Map<string, Map<string | undefined, TouchedPart>>();
  /** Each with the control that holds it. */
  readonly #changedParameters = new Map<string, string | undefined>();

  /** `before` and `after` are the resolved catalogs. */
  constructor(changes: readonly PendingChange[], before: JsonObject, after: JsonObject) {
    [this.#before, this.#after] = [before, after];
    for (const change of changes) {
      const { kind, subject, control, parameter, statement, altersMeaning } = change;
      if (subject === 'control' && (kind === 'removed' || kind === 'withdrawn')) this.#losses.set(control, change);
      if (altersMeaning && parameter !== undefined) this.#changedParameters.set(parameter, control);
      if (altersMeaning && statement !== undefined)
        this.#rewordedParts.set(control, (this.#rewordedParts.get(control) ?? new Set<string>()).add(statement));
    }
  }

  /** `target` is the id of the control itself, or of one of its parts. */
  forResponse(control: string, target: string): Reason | undefined {
    return this.#forLostControl(control) ?? this.#forStatement(control, target);
  }

  forValue(control: string | undefined, id: string): Reason | undefined {
    const lost = control === undefined ? undefined : this.#forLostControl(control);
    if (lost || !this.#changedParameters.has(id)) return lost;
    return { cause: 'parameter-changed', reason: `the parameter ${quote(id)} ${this.#fateOfParameter(id)}` };
  }

  #forLostControl(control: string): Reason | undefined {
    const change = this.#losses.get(control);
    if (!change) return undefined;
    const { withdrawnTo } = change;
    if (!withdrawnTo) return { cause: 'control-removed', reason: 'the control was removed' };
    const successors = withdrawnTo.length > 0 ? `, and is now part of ${quotedList(withdrawnTo, 'and')}` : '';
    return { cause: 'control-withdrawn', reason: `the control was withdrawn${successors}` };
  }

  #fateOfParameter(id: string): string {
    if (!parametersIn(this.#before).has(id)) return 'is new';
    if (!parametersIn(this.#after).has(id)) {
      const siblings = objectsIn(findControl(this.#after, this.#changedParameters.get(id) ?? '')?.value.params);
      const heir = asString(siblings.find((each) => propValues(each, 'alt-identifier').includes(id))?.id);
      return `was removed${heir === undefined ? '' : `; ${quote(heir)} gives it as another id`}`;
    }
    const [old, current] = [this.#before, this.#after].map((catalog) =>
      promptFor(new ParameterValues(catalog).describe(id)),
    );
    if (old === current) return 'has other values, constraints or guidelines';
    return `is now ${quote(current ?? '', LONGEST_PROMPT)}, and was ${quote(old ?? '', LONGEST_PROMPT)}`;
  }

  #forStatement(control: string, target: string): Reason | undefined {
    const changed = (reason: string): Reason => ({ cause: 'statement-changed', reason });
    const parts = this.#partsOf(control);
    const named = parts.get(target);
    if (named && !named.isInNewVersion) return changed(`the statement ${quote(target)} was removed`);
    const part = named ?? parts.get(undefined);
    const name = named ? `the statement ${quote(target)}` : "the control's statement";
    if (part?.isReworded) return changed(`${name} was reworded`);
    if (part?.isLeadInReworded) return changed(`the words that lead in to ${quote(target)} changed`);
    if (!part?.parameters.size) return undefined;
    return {
      cause: 'parameter-changed',
      reason: `${name} uses ${quotedList([...part.parameters], 'and', 4)}, which changed`,
    };
  }

  /** A parameter may gather others, or insert them in its choices. */
  #usesChangedParameter(id: string): boolean {
    const used = new Set([id]);
    // Iterating a set also visits what is added meanwhile.
    for (const each of used) findParamReferences(parametersIn(this.#after).get(each), (inner) => used.add(inner));
    return [...used].some((each) => this.#changedParameters.has(each));
  }

  #partsOf(control: string): Map<string | undefined, TouchedPart> {
    const known = this.#parts.get(control);
    if (known) return known;
    const statementsIn = (catalog: JsonObject) => statementsOf(findControl(catalog, control)?.value ?? {});
    const parts = touchedParts(statementsIn(this.#before), statementsIn(this.#after), {
      reworded: this.#rewordedParts.get(control) ?? new Set(),
      isChangedParameter: (id) => this.#usesChangedParameter(id),
    });
    this.#parts.set(control, parts);
    return parts;
  }
}
