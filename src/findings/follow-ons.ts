import type { Member } from '../model/definition.ts';
import { mayHold } from '../tree/hidden.ts';
import type { Node } from '../tree/node.ts';
import type { PendingFinding } from './pending.ts';

interface Mistake {
  readonly owner: Node;
  readonly member: Member;
  readonly cause: PendingFinding;
}

/** The mistakes already reported, so that what merely follows from one is not reported again. */
export class FollowOns {
  readonly #mistakes: Mistake[] = [];
  readonly #byOwner = new Map<Node, Set<string>>();
  readonly #suspects = new Map<
    string,
    { group: PendingFinding | undefined; singles: Mistake[]; blamed: Map<string, PendingFinding> }
  >();

  /** `mayHideDeclarations` is false where nothing that was written is out of sight. */
  add(owner: Node, member: Member, cause: PendingFinding, mayHideDeclarations = true): void {
    const names = this.#byOwner.get(owner) ?? new Set();
    this.#byOwner.set(owner, names.add(stepName(member)));
    if (mayHideDeclarations) this.#mistakes.push({ owner, member, cause });
  }

  get isEmpty(): boolean {
    return this.#byOwner.size === 0;
  }

  has(owner: Node, step: string): boolean {
    return this.#byOwner.get(owner)?.has(step) ?? false;
  }

  /** Whether a rule that takes these steps (`part`, `@name`) from `node` would meet a mistake. */
  liesOnPath(node: Node, steps: ReadonlySet<string>): boolean {
    return [...steps].some(
      (step) => this.has(node, step) || node.children(step).some((child) => this.liesOnPath(child, steps)),
    );
  }

  /**
   * The mistake that probably hides the declaration of `id`, which an object named in `holders` would make. A spoilt
   * group may hide any number of them; a spoilt identifier, only one, and none if it is referred to as it stands.
   */
  hiding(
    id: string,
    holders: readonly string[],
    isReferredTo: (declaration: Node) => boolean,
  ): PendingFinding | undefined {
    const key = holders.join();
    let suspects = this.#suspects.get(key);
    if (!suspects) {
      const singles = this.#mistakes.filter(
        ({ owner, member }) =>
          ['id', 'uuid'].includes(member.name) && holders.includes(owner.name) && !isReferredTo(owner),
      );
      const hiders = new Set(
        [...new Set(this.#mistakes.map(({ member }) => member))].filter((member) => mayHold(member, holders)),
      );
      const group = this.#mistakes.find(({ member }) => hiders.has(member))?.cause;
      this.#suspects.set(key, (suspects = { group, singles: singles.reverse(), blamed: new Map() }));
    }
    const cause = suspects.group ?? suspects.blamed.get(id) ?? suspects.singles.pop()?.cause;
    if (cause) suspects.blamed.set(id, cause);
    return cause;
  }
}

function stepName({ kind, name }: Member): string {
  return kind === 'flag' ? `@${name}` : name;
}
