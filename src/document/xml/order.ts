import type { Definition, Member } from '../../model/definition.ts';
import type { XmlElement } from './tree.ts';

export interface Move {
  readonly element: XmlElement;
  readonly belongs: 'before' | 'after';
  readonly neighbour: XmlElement;
}

/** The fewest moves that put sibling elements in the model's order. Of two equal ways, the later element moves. */
export function movesToOrder(elements: readonly XmlElement[], definition: Definition): Move[] {
  const ranks = elements.map(({ key = '' }) => rankOf(definition.byJsonName.get(key), definition));
  const stays = longestOrderedRun(ranks);
  const firstOfRank = new Map<number, number>();
  const lastOfRank = new Map<number, number>();
  for (const [position, rank] of ranks.entries()) {
    if (!stays.has(position)) continue;
    if (!firstOfRank.has(rank)) firstOfRank.set(rank, position);
    lastOfRank.set(rank, position);
  }
  return elements.flatMap((element, position): Move[] => {
    if (stays.has(position)) return [];
    const rank = ranks[position] ?? 0;
    const [, later = Infinity] = [...firstOfRank].find(([other]) => other > rank) ?? [];
    const [, earlier = -1] = [...lastOfRank].findLast(([other]) => other < rank) ?? [];
    const neighbour = elements[later < position ? later : earlier];
    return neighbour ? [{ element, belongs: later < position ? 'before' : 'after', neighbour }] : [];
  });
}

/** Alternatives share a rank: having both is another mistake, which no move mends. */
function rankOf(member: Member | undefined, definition: Definition): number {
  if (member?.choice === undefined) return member?.order ?? 0;
  return definition.members.findIndex((other) => other.choice === member.choice);
}

interface Run {
  readonly position: number;
  readonly length: number;
  readonly before: Run | undefined;
}

/** Linear, since there are only as many ranks as a definition has members. */
function longestOrderedRun(ranks: readonly number[]): Set<number> {
  const bestEndingIn = new Map<number, Run>();
  const bestUpTo = (limit: number): Run | undefined => {
    let best: Run | undefined;
    for (const [rank, run] of bestEndingIn) {
      if (rank > limit) continue;
      if (!best || run.length > best.length || (run.length === best.length && run.position < best.position)) best = run;
    }
    return best;
  };
  for (const [position, rank] of ranks.entries()) {
    const before = bestUpTo(rank);
    bestEndingIn.set(rank, { position, length: (before?.length ?? 0) + 1, before });
  }
  const positions = new Set<number>();
  for (let run = bestUpTo(Infinity); run; run = run.before) positions.add(run.position);
  return positions;
}
