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
