import type { Response } from '../../../controls/answers.ts';
import type { ControlText, PartText } from '../../../controls/control-text.ts';
import type { Finding } from '../../../findings/finding.ts';
import { listed } from '../../../text/quote.ts';
import { Sentence } from '../parts.tsx';
import { amount, SEVERITY_NAMES } from '../words.ts';
import { Markdown } from './markdown.tsx';

export interface ControlToRead {
  readonly id: string;
  /** Absent for a control that has a response, but is in no baseline that is known. */
  readonly text?: ControlText;
  /** Absent in a document that does not answer controls. */
  readonly responses?: readonly Omit<Response, 'pointer'>[];
  readonly findings: readonly Finding[];
}

const MAX_INDENT = 4;
const FINDINGS_UNFOLDED = 3;
const STATE_NAMES = { written: undefined, placeholder: 'only a placeholder', 'remarks-only': 'only remarks' } as const;

function Parts({ parts }: { readonly parts: readonly PartText[] }) {
  // A statement often has no words of its own, only items. They then start at the margin.
  const shown = parts.filter(({ text, label }) => text !== '' || label !== undefined);
  const least = shown.reduce((depth, part) => Math.min(depth, part.depth), Infinity);
  return shown.map(({ label, depth, segments }) => (
    <div class={`part depth-${Math.min(depth - least, MAX_INDENT)}`}>
      {label && <span class="muted">{label}</span>}
      <Markdown segments={segments} />
    </div>
  ));
}

function Responses({ id, responses = [] }: ControlToRead) {
  return (
    <div class="responses">
      <h4 class="eyebrow">Responses</h4>
      {responses.length === 0 && <p class="muted">No response is written.</p>}
      {responses.map(({ target, by, state, text }) => (
        <div>
          <p class="note">
            {target !== id && <code>{target}</code>} <b>{by}</b>{' '}
            {STATE_NAMES[state] && <b class="badge WARNING">{STATE_NAMES[state]}</b>}
          </p>
          <Markdown segments={[{ text }]} />
        </div>
      ))}
    </div>
  );
}

function Findings({ findings }: { readonly findings: readonly Finding[] }) {
  return (
    <details class="control-findings" open={findings.length <= FINDINGS_UNFOLDED}>
      <summary>{amount(findings.length, 'finding')}</summary>
      {findings.map(({ label, severity, message }) => (
        <p>
          <b class={`badge ${severity}`}>{SEVERITY_NAMES[severity].one}</b>
          <span class="message">
            <Sentence text={message} />
          </span>
          <button data-action="source" data-subject={label}>
            See in source
          </button>
        </p>
      ))}
    </details>
  );
}

function Control({ control }: { readonly control: ControlToRead }) {
  const { id, text, responses, findings } = control;
  return (
    <article class="control panel" data-control={id} tabindex={-1}>
      <h3>
        <span class="muted">{text?.label ?? id}</span> {text?.title}
      </h3>
      <div class="sides">
        {text && (
          <div>
            {text.withdrawnTo && (
              <p class="muted">
                Withdrawn{text.withdrawnTo.length > 0 && `: now part of ${listed(text.withdrawnTo, 'and')}`}.
              </p>
            )}
            <Parts parts={text.statement} />
            {text.guidance.length > 0 && (
              <details>
                <summary>Guidance</summary>
                <Parts parts={text.guidance} />
              </details>
            )}
          </div>
        )}
        {responses && <Responses {...control} />}
      </div>
      {findings.length > 0 && <Findings findings={findings} />}
    </article>
  );
}

/** Some controls of a document, as people read them. */
export function ReadingView({
  title,
  controls,
}: {
  readonly title: string;
  readonly controls: readonly ControlToRead[];
}) {
  return (
    <section class="reading">
      <h2>
        {title} <small>{amount(controls.length, 'control')}</small>
      </h2>
      <p class="note" hidden={controls.every(({ text }) => !text?.parameters.length)}>
        Parameters are marked: <mark class="INFO">one that has a value</mark>, and{' '}
        <mark class="WARNING">one that has none yet</mark>.
      </p>
      {controls.map((control) => (
        <Control control={control} />
      ))}
    </section>
  );
}
