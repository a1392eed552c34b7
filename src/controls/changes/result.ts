// What `changes` gives.
import type { ModelName } from '../../model/release.ts';
import type { FilePlace } from '../place.ts';

export interface Version {
  readonly path: string;
  readonly model: ModelName;
  readonly title: string;
  readonly version: string;
}

/** A run of words that both texts have, or only one of them. */
export interface WordRun {
  readonly kind: 'same' | 'removed' | 'added';
  readonly text: string;
}

export interface Change {
  /** `reworded` is for prose and titles, and `changed` for any other value. */
  readonly kind: 'added' | 'removed' | 'withdrawn' | 'moved' | 'reworded' | 'changed';
  /** The control that it lies in or answers. */
  readonly control?: string;
  /** The id of that control's family, where the catalog is at hand. */
  readonly family?: string;
  readonly parameter?: string;
  /** The id of the statement, or of the item of one, that it lies in or answers. */
  readonly statement?: string;
  /** What changed, within its control if it has one: `control`, or such as `param ac-1_prm_1 / label`. */
  readonly subject: string;
  /** The old value. For an object, its title or text; for a control that moved, where it was. */
  readonly before?: string;
  readonly after?: string;
  /** For `reworded`. */
  readonly words?: readonly WordRun[];
  /** For a control that was withdrawn, or removed from a profile because it was: what it became part of. */
  readonly withdrawnTo?: readonly string[];
  /** Where it is written. For a profile, a control's place is in the catalog that defines it. */
  readonly old?: FilePlace;
  readonly new?: FilePlace;
}

/** Differences of one kind that are counted and not listed. */
export interface SetAside {
  readonly what: string;
  readonly count: number;
}

/** A place in the impact document that needs another look. */
export interface Impact extends FilePlace {
  readonly control: string;
  readonly family?: string;
  readonly cause: 'control-added' | 'control-removed' | 'control-withdrawn' | 'statement-changed' | 'parameter-changed';
  readonly reason: string;
  /** Only a placeholder stands there, so there are no words to review. */
  readonly isStub?: true;
}

export interface ControlChanges {
  readonly added: readonly string[];
  readonly removed: readonly string[];
  /** In both versions, with some difference in content. Those newly withdrawn are among them. */
  readonly changed: readonly string[];
  /** Now in another group, or under another control. */
  readonly moved: readonly string[];
  readonly withdrawn: readonly string[];
}

export interface Changes {
  readonly old: Version;
  readonly new: Version;
  /** What `controls` lists: a catalog's controls, the controls whose responses differ, or nothing. */
  readonly comparedBy: 'control' | 'response' | 'object';
  /** Whether the content differs. New UUIDs, sort ids and the time of the last change do not count. */
  readonly hasChanges: boolean;
  readonly controls: ControlChanges;
  readonly details: readonly Change[];
  readonly setAside: readonly SetAside[];
  /** Present where an impact document was given. */
  readonly impact?: readonly Impact[];
}
