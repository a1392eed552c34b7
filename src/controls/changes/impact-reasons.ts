// Why a change to a catalog calls for another look at a response or a value.
import { insertsIn } from '../../model/inserts.ts';
import { listIn } from '../../text/collections.ts';
import { asString, type JsonObject, objectsIn } from '../../text/json.ts';
import { quote, quotedList } from '../../text/quote.ts';
import { findControl, propValues, statementsOf, withInnerParts } from '../catalog.ts';
import { parametersIn, ParameterValues, promptFor } from '../fill-parameters.ts';
import type { PendingChange } from './describe.ts';
import type { Impact } from './result.ts';

export type Reason = Pick<Impact, 'cause' | 'reason'>;

const LONGEST_PROMPT = 120;

export class ImpactReasons {
  readonly #before: JsonObject;
  readonly #after: JsonObject;
  readonly #byControl = new Map<string | undefined, PendingChange[]>();
  /** Each with the control that holds it. */
  readonly #changedParameters = new Map<string, string | undefined>();

  /** `before` and `after` are the resolved catalogs. */
  constructor(changes: readonly PendingChange[], before: JsonObject, after: JsonObject) {
    [this.#before, this.#after] = [before, after];
    for (const change of changes) {
      listIn(this.#byControl, change.control).push(change);
      if (change.parameter !== undefined && change.altersMeaning)
        this.#changedParameters.set(change.parameter, change.control);
    }
  }

  /** `target` is the id of the control itself, or of one of its parts. */
  forResponse(control: string, target: string): Reason | undefined {
    if (!this.#byControl.has(control) && this.#changedParameters.size === 0) return undefined;
    return this.#forLostControl(control) ?? this.#forStatement(control, target);
  }

  forValue(control: string | undefined, id: string): Reason | undefined {
    const lost = control === undefined ? undefined : this.#forLostControl(control);
    if (lost || !this.#changedParameters.has(id)) return lost;
    return { cause: 'parameter-changed', reason: `the parameter ${quote(id)} ${this.#fateOfParameter(id)}` };
  }

  #forLostControl(control: string): Reason | undefined {
    const change = this.#byControl
      .get(control)
      ?.find(({ kind, subject }) => subject === 'control' && (kind === 'removed' || kind === 'withdrawn'));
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
    const [old = [], current = []] = [this.#before, this.#after].map((catalog) =>
      withInnerParts(statementsOf(findControl(catalog, control)?.value ?? {})),
    );
    const has = (parts: readonly JsonObject[]) => parts.some(({ id }) => id === target);
    if (has(old) && !has(current)) return changed(`the statement ${quote(target)} was removed`);

    // A response answers the words of its statement and of the items inside it, under the lead-ins above it.
    const all = [...old, ...current];
    const named = all.filter(({ id }) => id === target);
    const own = named.length === 0 ? all : withInnerParts(named);
    const above = all.filter((part) => !own.includes(part) && has(withInnerParts([part])));
    const reworded = new Set(
      this.#byControl.get(control)?.flatMap((change) => (change.altersMeaning ? (change.statement ?? []) : [])),
    );
    const isReworded = ({ id }: JsonObject) => reworded.has(asString(id) ?? '');
    const name = named.length === 0 ? "the control's statement" : `the statement ${quote(target)}`;
    if (own.some(isReworded)) return changed(`${name} was reworded`);
    if (above.some(isReworded)) return changed(`the words that lead in to ${quote(target)} changed`);

    const inserted = new Set(
      [...above, ...own].flatMap(({ prose }) => insertsIn(asString(prose) ?? '').map(({ id }) => id)),
    );
    const parameters = [...inserted].filter((id) => this.#changedParameters.has(id));
    if (parameters.length === 0) return undefined;
    return { cause: 'parameter-changed', reason: `${name} uses ${quotedList(parameters, 'and', 4)}, which changed` };
  }
}
