import type { MissingBaseline } from '../../../controls/baseline.ts';
import { describeMissing } from '../../../controls/errors.ts';
import { Sentence } from '../parts.tsx';

interface Props {
  readonly missing: readonly MissingBaseline[];
  readonly hasActions?: boolean;
}

export function MissingBaselines({ missing, hasActions }: Props) {
  return missing.map((each) => (
    <p class="notice">
      <span>
        The baseline is not known, since <Sentence text={describeMissing(each)} />.
        {!hasActions && ' Supply it with --resolve.'}
      </span>
      {hasActions && (
        <button data-action="supply" data-subject={each.href}>
          Choose the file…
        </button>
      )}
    </p>
  ));
}
