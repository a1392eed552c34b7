import { OSCAL_NAMESPACE } from '../model/definition.ts';
import { asString, type JsonObject, objectsIn } from '../text/json.ts';

const SUCCESSOR_RELATIONS = new Set<unknown>(['moved-to', 'incorporated-into', 'incorporated_into']);

/** The ids of what took the place of a withdrawn control, which may be none. Undefined unless it is withdrawn. */
export function successorsOf(control: JsonObject): string[] | undefined {
  const isWithdrawn = objectsIn(control.props).some(
    ({ name, value, ns = OSCAL_NAMESPACE }) =>
      name === 'status' && ns === OSCAL_NAMESPACE && asString(value)?.toLowerCase() === 'withdrawn',
  );
  if (!isWithdrawn) return undefined;
  const links = objectsIn(control.links).filter(({ rel }) => SUCCESSOR_RELATIONS.has(rel));
  // NIST's Cybersecurity Framework catalog writes these hrefs without their `#`.
  return links.flatMap(({ href }) => /^#?([^/:#]+)$/.exec(asString(href) ?? '')?.[1] ?? []);
}
