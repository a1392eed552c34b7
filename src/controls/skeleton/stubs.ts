// The entries that hold the place of responses and values.
import { listIn } from '../../text/collections.ts';
import type { JsonObject } from '../../text/json.ts';
import type { ResolvedControls } from '../baseline.ts';
import { findControl } from '../catalog.ts';
import { controlText, type ControlText, type PartText } from '../control-text.ts';
import type { CoverageItem } from '../coverage/items.ts';
import { ParameterValues, promptFor } from '../fill-parameters.ts';
import { PLACEHOLDER } from '../placeholder.ts';
import type { Comments } from './comments.ts';

/** Under another namespace a map's relationship may be any word, so the stub need not claim one of NIST's. */
const PLACEHOLDER_NAMESPACE = 'urn:TODO:remove-this-ns';

export interface StubContext {
  readonly baseline: ResolvedControls;
  readonly uuid: (name: string) => string;
  readonly comments: Comments;
  /** In a system security plan, the UUID of the component that answers. A component definition has none. */
  readonly component?: string;
}

/** The stubs of one control. `items` are its statements and parameters that have no entry. */
export class ControlStubs {
  readonly #context: StubContext;
  readonly #text: Omit<ControlText, 'family'>;
  readonly #items: readonly CoverageItem[];

  constructor(context: StubContext, id: string, items: readonly CoverageItem[] = []) {
    const { catalog } = context.baseline;
    this.#context = context;
    this.#text = controlText(catalog, findControl(catalog, id)?.value ?? {}, new ParameterValues(catalog));
    this.#items = items;
  }

  get heading(): string {
    return [this.#text.label, this.#text.title].filter(Boolean).join(' ');
  }

  requirement(): JsonObject {
    const { id } = this.#text;
    const { uuid, comments, component } = this.#context;
    const [settings, statements] = [this.settings(), this.statements()];
    const requirement = {
      uuid: uuid(`requirement ${id}`),
      'control-id': id,
      ...(component === undefined && { description: PLACEHOLDER }),
      ...(settings.length > 0 && { 'set-parameters': settings }),
      ...(statements.length > 0 ? { statements } : component !== undefined && this.#response(id)),
    };
    return comments.above(requirement, this.heading);
  }

  statements(): JsonObject[] {
    const { uuid, comments } = this.#context;
    const words = wordsById(this.#text.statement);
    return this.#missing('statement').map((id) =>
      comments.above({ 'statement-id': id, uuid: uuid(`statement ${id}`), ...this.#response(id) }, words.get(id) ?? ''),
    );
  }

  settings(): JsonObject[] {
    const parameters = new Map(this.#text.parameters.map((parameter) => [parameter.id, promptFor(parameter)]));
    return this.#missing('parameter').map((id) =>
      this.#context.comments.above({ 'param-id': id, values: [PLACEHOLDER] }, parameters.get(id) ?? ''),
    );
  }

  /** A map from this control to one that is still to be chosen. */
  map(): JsonObject {
    const { id } = this.#text;
    const map = {
      uuid: this.#context.uuid(`map ${id}`),
      ...unchosenMap(id),
    };
    return this.#context.comments.above(map, this.heading);
  }

  #missing(wanted: CoverageItem['kind']): string[] {
    return this.#items.filter(({ kind, state }) => kind === wanted && state === 'missing').map(({ id }) => id);
  }

  #response(target: string): JsonObject {
    const { uuid, component } = this.#context;
    if (component === undefined) return { description: PLACEHOLDER };
    return {
      'by-components': [{ 'component-uuid': component, uuid: uuid(`response ${target}`), description: PLACEHOLDER }],
    };
  }
}

/** Each part of a statement with the items inside it, on one line. */
function wordsById(parts: readonly PartText[]): Map<string | undefined, string> {
  const words = new Map<string | undefined, string>();
  const open: PartText[] = [];
  for (const part of parts) {
    open.splice(part.depth, Infinity, part);
    for (const { id } of open) words.set(id, `${words.get(id) ?? ''} ${part.label ?? ''} ${part.text}`);
  }
  return words;
}

export function unchosenMap(source: string): JsonObject {
  const item = (id: string) => [{ type: 'control', 'id-ref': id }];
  return { ns: PLACEHOLDER_NAMESPACE, relationship: PLACEHOLDER, sources: item(source), targets: item(PLACEHOLDER) };
}

/** The items of each control, in the baseline's order. */
export function stubsByControl(context: StubContext, items: readonly CoverageItem[]): Map<string, ControlStubs> {
  const byControl = new Map<string, CoverageItem[]>();
  for (const item of items) listIn(byControl, item.control).push(item);
  return new Map([...byControl].map(([id, own]) => [id, new ControlStubs(context, id, own)]));
}
