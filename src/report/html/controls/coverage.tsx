import type {
  BaselineCoverage,
  Coverage,
  FamilyCoverage,
  Tallies,
  Tally,
} from '../../../controls/coverage/coverage.ts';
import { fileName } from '../../../imports/paths.ts';
import { FilePath } from '../parts.tsx';
import { amount, figure } from '../words.ts';
import { MissingBaselines } from './missing-baselines.tsx';

const MEASURES = { controls: 'Controls', statements: 'Statements', parameters: 'Parameters' } as const;
type Measure = keyof typeof MEASURES;

/** Results and mappings set no parameters, so they get no such column. */
function measuresOf(tallies: Tallies): Measure[] {
  return (Object.keys(MEASURES) as Measure[]).filter((measure) => measure === 'controls' || tallies[measure].total > 0);
}

/** The figures stand beside it, so it is only a picture. */
function Bar({ tally: { answered, total } }: { readonly tally: Tally }) {
  return (
    <svg class="bar" aria-hidden="true">
      <rect width="100%" height="100%" />
      {answered > 0 && <rect class="filled" width={`${((100 * answered) / total).toFixed(1)}%`} height="100%" />}
    </svg>
  );
}

function Ids({ ids, hasActions }: { readonly ids: readonly string[]; readonly hasActions?: boolean }) {
  return (
    <span class="ids">
      {ids.map((id) => [
        hasActions ? (
          <button data-action="read" data-subject={id}>
            {id}
          </button>
        ) : (
          <code>{id}</code>
        ),
        ' ',
      ])}
    </span>
  );
}

interface FamilyProps {
  readonly family: FamilyCoverage;
  readonly measures: readonly Measure[];
  readonly hasActions?: boolean;
}

function FamilyRow({ family, measures, hasActions }: FamilyProps) {
  const unanswered = measures.filter((measure) => family[measure].missing.length > 0);
  return (
    <details class="family">
      <summary>
        <span class="family-name">
          <b>{family.title || family.id || 'In no family'}</b>{' '}
          {family.title !== family.id && <small>{family.id}</small>}
        </span>
        {measures.map((measure) => (
          <span class="measure">
            <span>
              <b>{figure(family[measure].answered)}</b> of {figure(family[measure].total)} {measure}
            </span>
            <Bar tally={family[measure]} />
          </span>
        ))}
      </summary>
      {unanswered.map((measure) => (
        <p>
          <small>
            {MEASURES[measure]} with no {measure === 'parameters' ? 'value' : 'response'}
          </small>
          <Ids ids={family[measure].missing} hasActions={hasActions && measure === 'controls'} />
        </p>
      ))}
      {unanswered.length === 0 && <p class="note">Everything in this family has a response or a value.</p>}
    </details>
  );
}

interface BaselineProps {
  readonly baseline: BaselineCoverage;
  readonly families: readonly FamilyCoverage[];
  readonly hasActions?: boolean;
}

function BaselineSection({ baseline, families, hasActions }: BaselineProps) {
  const { title, path, side, controls, outside } = baseline;
  return (
    <section>
      <h2>
        {title || fileName(path)}{' '}
        <small>
          {side && `${side}, `}
          {figure(controls.answered)} of {amount(controls.total, 'control')}
        </small>
      </h2>
      <div class="panel families">
        {families.map((family) => (
          <FamilyRow family={family} measures={measuresOf(baseline)} hasActions={hasActions} />
        ))}
      </div>
      <p class="note">
        The baseline is <FilePath path={path} />. Open a family to see what is unanswered.
      </p>
      {outside.length > 0 && (
        <p class="note">
          These have a response, but are not counted, as they are withdrawn or not among the controls to answer:{' '}
          <Ids ids={outside} />
        </p>
      )}
    </section>
  );
}

export function CoverageView({ coverage, hasActions }: { readonly coverage: Coverage; readonly hasActions?: boolean }) {
  const { path, controls, statements, parameters, baselines, groups, missingBaselines, caveats } = coverage;
  const totals = controls && statements && parameters && { controls, statements, parameters };
  return (
    <div class="coverage">
      <p class="eyebrow">Coverage</p>
      <h1>
        {controls
          ? `${fileName(path)} answers ${figure(controls.answered)} of ${amount(controls.total, 'control')}`
          : `There is no figure for ${fileName(path)}`}
      </h1>
      <p class="muted">{caveats.join(' ')}</p>
      <MissingBaselines missing={missingBaselines} hasActions={hasActions} />
      {totals && (
        <ul class="tiles wide">
          {measuresOf(totals).map((measure) => (
            <li class="INFO">
              <div>
                <span class="figure">{figure(totals[measure].answered)}</span> <b>of {figure(totals[measure].total)}</b>
                <small>
                  {MEASURES[measure]} with a {measure === 'parameters' ? 'value' : 'response'}
                </small>
                <Bar tally={totals[measure]} />
              </div>
            </li>
          ))}
        </ul>
      )}
      {baselines.map((baseline, at) => (
        <BaselineSection
          baseline={baseline}
          families={groups.filter((group) => group.baseline === at)}
          hasActions={hasActions}
        />
      ))}
    </div>
  );
}
