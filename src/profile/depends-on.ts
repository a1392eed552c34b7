import { type JsonObject, objectsIn } from '../text/json.ts';

/** Turns each parameter's `depends-on`, which only OSCAL 1.0.0 allows, into a link that says the same. */
export function withDependencyLinks(holder: JsonObject): JsonObject {
  return {
    ...holder,
    params: objectsIn(holder.params).map(withDependencyLink),
    controls: objectsIn(holder.controls).map(withDependencyLinks),
    groups: objectsIn(holder.groups).map(withDependencyLinks),
  };
}

function withDependencyLink(param: JsonObject): JsonObject {
  const { 'depends-on': id, ...rest } = param;
  if (typeof id !== 'string') return param;
  return { ...rest, links: [...objectsIn(param.links), dependencyLink(id)] };
}

export function dependencyLink(id: string): JsonObject {
  return { href: `#${id}`, rel: 'depends-on' };
}
