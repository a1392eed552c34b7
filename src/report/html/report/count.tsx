import { amount, figure } from '../words.ts';

interface CountProps {
  /** The name under which ../browser/counts.ts counts the findings that the filters leave. */
  readonly of: string;
  readonly value: number;
  readonly noun?: { readonly one: string; readonly many: string };
  readonly class?: string;
}

/** A number that follows the filters. */
export function Count({ of, value, noun, class: className }: CountProps) {
  return (
    <span class={className} data-count={of} data-one={noun?.one} data-many={noun?.many}>
      {noun ? amount(value, noun.one, noun.many) : figure(value)}
    </span>
  );
}

/** The noun alone, for a number that is set apart from it. */
export function CountedNoun({ of, value, noun }: Omit<Required<CountProps>, 'class'>) {
  return (
    <span data-noun-for={of} data-one={noun.one} data-many={noun.many}>
      {value === 1 ? noun.one : noun.many}
    </span>
  );
}
