import type { Cause } from '../../../findings/finding.ts';
import { writeAddress } from '../address.ts';
import { FoldedList, Sentence } from '../parts.tsx';
import { SEVERITY_NAMES } from '../words.ts';
import { Count } from './count.tsx';
import type { PreparedReport } from './prepare.ts';

const ROWS_SHOWN = 5;
const SETTLED_BY_A_FILE: readonly Cause['code'][] = ['IMPORT_NOT_SUPPLIED', 'IMPORT_GUESSED', 'IMPORT_AMBIGUOUS'];
const FILES = { one: 'file', many: 'files' };

interface CauseProps {
  readonly cause: Cause;
  readonly prepared: PreparedReport;
}

export function CauseCounts({ cause: { id, severity, count, files } }: { readonly cause: Cause }) {
  return (
    <span>
      <Count class={severity} of={`cause ${id}`} value={count} noun={SEVERITY_NAMES[severity]} /> in{' '}
      <Count of={`cause ${id} files`} value={files.length} noun={FILES} />
    </span>
  );
}

export function FixButton({ cause: { id }, prepared }: CauseProps) {
  if (!prepared.hasActions || !prepared.fixableCauses.has(id)) return null;
  return (
    <button data-action="fix" data-subject={id} aria-label={`Review the fix for ${id}`}>
      Review the fix
    </button>
  );
}

function Remedy({ cause: { id, code, remedy }, prepared }: CauseProps) {
  if (prepared.hasActions && SETTLED_BY_A_FILE.includes(code))
    return (
      <>
        add or confirm the file, under <a href="#imports">Imports</a>
      </>
    );
  const help = prepared.fixableCauses.get(id);
  // The remedy of a cause that can be mended is only a command, so the help says what it is for.
  return (
    <>
      <Sentence text={help ?? remedy} />
      {help !== undefined && !prepared.hasActions && <code class="command">oscal-validate {remedy}</code>}
    </>
  );
}

function CauseRow({ cause, prepared }: CauseProps) {
  return (
    <li data-row={`cause ${cause.id}`}>
      <p class="row-title">
        <a href={writeAddress({ cause: cause.id })}>
          <Sentence text={cause.summary} />
        </a>{' '}
        <small>{cause.id}</small>
      </p>
      <p class="counts">
        <CauseCounts cause={cause} />
        <FixButton cause={cause} prepared={prepared} />
      </p>
      <p class="remedy">
        <span>Remedy:</span> <Remedy cause={cause} prepared={prepared} />
      </p>
    </li>
  );
}

export function Causes({ prepared }: { readonly prepared: PreparedReport }) {
  const rows = prepared.report.causes.map((cause) => <CauseRow cause={cause} prepared={prepared} />);
  return (
    <section aria-labelledby="causes" class="causes">
      <div class="section-title">
        <h2 id="causes">
          Causes <small>one decision settles each</small>
        </h2>
        {prepared.hasActions && prepared.fixableCauses.size > 1 && <button data-action="fix">Review all fixes</button>}
      </div>
      <FoldedList rows={rows} shown={ROWS_SHOWN} />
    </section>
  );
}
