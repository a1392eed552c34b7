import type { Definition, Member } from '../../../model/definition.ts';
import { nearest } from '../../../text/suggest.ts';
import type { Places } from './places.ts';

const MAX_DETOUR = 3;

const stepTo = ({ kind, name }: Member) => (kind === 'flag' ? `@${name}` : name);

/** The steps that lead to these members, each once. */
export function stepsTo(members: readonly Member[]): string[] {
  return [...new Set(members.map(stepTo))];
}

/**
 * The step that was probably meant by a name that matches nothing: its singular, its flag or field, a near spelling, or
 * the same name further down. `offered` is what a step could name there. A name that OSCAL has is no misspelling.
 */
export function meantStep(
  name: string,
  offered: readonly Member[],
  from: Places,
  isOscalName: boolean,
): string | undefined {
  const exact = offered.find((member) => member.name === name) ?? offered.find(({ jsonName }) => jsonName === name);
  if (exact) return stepTo(exact);
  const near = isOscalName
    ? undefined
    : nearest(name, new Set(offered.flatMap((member) => [member.name, member.jsonName])));
  const alike = offered.find((member) => member.name === near || member.jsonName === near);
  return routeDown(name, from) ?? (alike && stepTo(alike));
}

/** The shortest route to a name, if no other is as short. */
function routeDown(name: string, from: Places): string | undefined {
  let routes = [...new Set(from.map(({ definition }) => definition))].map((end): [string, Definition] => ['', end]);
  for (let depth = 0; depth <= MAX_DETOUR && routes.length < 1000; depth++) {
    const isNamed = (member: Member) => member.name === name || member.jsonName === name;
    const found = new Set(
      routes.flatMap(([route, end]) => end.members.filter(isNamed).map((last) => route + stepTo(last))),
    );
    if (found.size > 0) return found.size === 1 ? [...found][0] : undefined;
    routes = routes.flatMap(([route, end]) =>
      [...end.children.values()].map((child): [string, Definition] => [`${route}${child.name}/`, child.definition]),
    );
  }
  return undefined;
}
