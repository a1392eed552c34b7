// What a catalog, or a resolved profile, says of its controls.
import { OSCAL_NAMESPACE } from '../model/definition.ts';
import { type ControlEntry, type GroupEntry, outlineOf } from '../profile/outline.ts';
import { asString, type JsonObject, type JsonValue, objectsIn, scalarText } from '../text/json.ts';

/** The outermost group that holds a control. */
export interface Family {
  /** The group's id, else its title. Empty for the controls that are in no group. */
  readonly id: string;
  readonly title: string;
}

const NO_FAMILY: Family = { id: '', title: '' };

/** Keeps what `derive` makes of each catalog, none of which changes once it is read or resolved. */
export function oncePerCatalog<Derived>(derive: (catalog: JsonObject) => Derived): (catalog: JsonObject) => Derived {
  const known = new WeakMap<JsonObject, Derived>();
  return (catalog) => {
    const derived = known.get(catalog) ?? derive(catalog);
    known.set(catalog, derived);
    return derived;
  };
}

export const catalogOutline = oncePerCatalog(outlineOf);

export function findControl(catalog: JsonObject, id: string): ControlEntry | undefined {
  return catalogOutline(catalog).byId.get(id)?.[0];
}

/** The groups around a control or group, outermost first. */
export function groupsAround(innermost: GroupEntry | undefined): GroupEntry[] {
  return innermost ? [...groupsAround(innermost.parent), innermost] : [];
}

export function familyOf(control: ControlEntry | undefined): Family {
  const group = groupsAround(control?.group)[0]?.value;
  return group ? { id: asString(group.id) ?? titleOf(group), title: titleOf(group) } : NO_FAMILY;
}

export function titleOf(object: JsonObject | undefined): string {
  return scalarText(object?.title) ?? '';
}

/** The texts of a list, whether it was written as an array or as a lone value. */
export function textsIn(list: JsonValue | undefined): string[] {
  if (typeof list === 'string') return [list];
  return (Array.isArray(list) ? list : [list]).flatMap((item) => scalarText(item) ?? []);
}

/** The values of the props of one name. Publishers put the names that are read here in several namespaces. */
export function propValues({ props }: JsonObject, name: string): string[] {
  if (props === undefined) return [];
  return objectsIn(props).flatMap((prop) => (prop.name === name ? textsIn(prop.value) : []));
}

/** Whether a parameter only gathers others, which take the values. */
export function isAggregate(parameter: JsonObject): boolean {
  return propValues(parameter, 'aggregates').length > 0;
}

export function statementsOf(control: JsonObject): JsonObject[] {
  return objectsIn(control.parts).filter((part) => part.name === 'statement' && isNists(part));
}

/** The items of a statement that a response can name. */
export function itemsOf(part: JsonObject): JsonObject[] {
  return objectsIn(part.parts).filter(({ id, name }) => name === 'item' && typeof id === 'string');
}

/** Parts and all the parts inside them, each after its parent. */
export function withInnerParts(parts: readonly JsonObject[], found: JsonObject[] = []): JsonObject[] {
  for (const part of parts) {
    found.push(part);
    if (part.parts !== undefined) withInnerParts(objectsIn(part.parts), found);
  }
  return found;
}

/** The statements that a control wants answered: its response points if it marks any, else its top items. */
export function responsePointsOf(control: JsonObject): JsonObject[] {
  const statements = statementsOf(control);
  const hasId = ({ id }: JsonObject) => typeof id === 'string';
  const marked = withInnerParts(statements).filter(
    (part) => hasId(part) && objectsIn(part.props).some(({ name }) => name === 'response-point'),
  );
  if (marked.length > 0) return marked;
  return statements.flatMap((statement) => {
    const items = itemsOf(statement);
    return items.length > 0 ? items : [statement].filter(hasId);
  });
}

function isNists({ ns = OSCAL_NAMESPACE }: JsonObject): boolean {
  return ns === OSCAL_NAMESPACE;
}
