// The places that a release's models have for a node, and the ways between them.
import type { Definition, Member } from '../../../model/definition.ts';
import { MODEL_NAMES, type ModelName, type Release } from '../../../model/release.ts';
import type { Axis } from '../../syntax.ts';

export type Places = readonly Place[];

/** Past this many, places forget the route by which they were reached, so that no path takes long to check. */
const MAX_ROUTES = 2000;

/** Stands for all the nodes that one member of a model can have under these parents. */
export class Place {
  readonly model: ModelName;
  /** Undefined for the document. */
  readonly member: Member | undefined;
  readonly definition: Definition;
  readonly parents: Place[];
  readonly document: Place;
  readonly #inside = new Map<Member, Place>();
  #everywhere: Map<Member, Place> | undefined;

  constructor(model: ModelName, definition: Definition, member?: Member, parent?: Place) {
    this.model = model;
    this.member = member;
    this.definition = definition;
    this.parents = parent ? [parent] : [];
    this.document = parent?.document ?? this;
  }

  get name(): string {
    return this.member?.name ?? '';
  }

  inside(member: Member): Place {
    const place = this.#inside.get(member) ?? new Place(this.model, member.definition, member, this);
    this.#inside.set(member, place);
    return place;
  }

  /** One place for each member of the model, with every parent that it can have. */
  get everywhere(): ReadonlyMap<Member, Place> {
    if (this.document !== this) return this.document.everywhere;
    if (this.#everywhere) return this.#everywhere;
    const places = new Map<Member, Place>();
    const visit = (owner: Place): void => {
      for (const member of owner.definition.members) {
        const known = places.get(member);
        if (known) known.parents.push(owner);
        else visit(places.set(member, new Place(this.model, member.definition, member, owner)).get(member) as Place);
      }
    };
    visit(this);
    return (this.#everywhere = places);
  }
}

const documents = new Map<Release, Places>();

export function documentPlaces(release: Release): Places {
  const places =
    documents.get(release) ??
    MODEL_NAMES.filter((model) => release.hasModel(model)).map((model) => new Place(model, release.documentOf(model)));
  documents.set(release, places);
  return places;
}

export function distinct(places: Places): Places {
  const all = new Set(places);
  if (all.size <= MAX_ROUTES) return [...all];
  return [...new Set(places.map((place) => (place.member && place.everywhere.get(place.member)) ?? place))];
}

export function membersOf(places: Places, name: string, isFlag: boolean): Places {
  const found: Place[] = [];
  for (const place of places) {
    const members = isFlag ? place.definition.flags : place.definition.children;
    const named = members.get(name);
    if (named) found.push(place.inside(named));
    else if (name === '*') for (const member of members.values()) found.push(place.inside(member));
  }
  return distinct(found);
}

function ancestorsOf(places: Places): Places {
  const reached = new Set(places.flatMap(({ parents }) => parents));
  // A set's loop also visits what is added during it.
  for (const { parents } of reached) for (const parent of parents) reached.add(parent);
  return [...reached];
}

function descendantsOf(places: Places): Places {
  const reached = new Set<Place>();
  const visit = ({ definition, everywhere }: Place): void => {
    for (const member of definition.children.values()) {
      const place = everywhere.get(member) as Place;
      // An earlier visit to this definition sees to all its members.
      if (reached.has(place)) return;
      reached.add(place);
      visit(place);
    }
  };
  places.forEach(visit);
  return [...reached];
}

/** Every place on an axis. Order is ignored, so this may hold more than a document could, and never less. */
export function alongAxis(places: Places, axis: Axis): Places {
  switch (axis) {
    case 'self':
      return places;
    case 'parent':
      return distinct(places.flatMap(({ parents }) => parents));
    case 'ancestor':
      return ancestorsOf(places);
    case 'descendant':
      return descendantsOf(places);
    case 'ancestor-or-self':
      return distinct([...places, ...alongAxis(places, 'ancestor')]);
    case 'descendant-or-self':
      return distinct([...places, ...alongAxis(places, 'descendant')]);
    case 'following-sibling':
    case 'preceding-sibling':
      return membersOf(alongAxis(places, 'parent'), '*', false);
    case 'following':
    case 'preceding':
      return alongAxis(distinct(places.map(({ document }) => document)), 'descendant');
  }
}
