import type { ControlWithResponses } from '../controls/control-text.ts';
import { type ParameterText, promptFor } from '../controls/fill-parameters.ts';
import { listIn } from '../text/collections.ts';
import { printable } from '../text/quote.ts';
import { wrappedProse } from './control-layout.ts';
import type { Paint } from './style.ts';

type Response = ControlWithResponses['responses'][number];

const NOT_COUNTED = { placeholder: 'a placeholder', 'remarks-only': 'only remarks' };

/** A control's statement, each part followed by the responses that name it. */
export function renderControl(control: ControlWithResponses, paint: Paint): string {
  const { id, label, title, baseline, side, withdrawnTo, statement, parameters, responses } = control;
  const heading = [id, label?.toLowerCase() === id.toLowerCase() ? undefined : label, title].filter(Boolean).join('  ');
  const partIds = new Set(statement.map((part) => part.id));
  const byTarget = new Map<string | undefined, Response[]>();
  for (const response of responses) listIn(byTarget, response.target).push(response);
  const parts = statement.map((part) => {
    // A statement that is only its items has no line of its own.
    const margin = '  '.repeat(part.depth + (statement[0]?.text === '' && part.depth > 0 ? 0 : 1));
    const lead = part.label === undefined ? margin : `${margin}${printable(part.label)} `;
    const own = byTarget.get(part.id) ?? [];
    const text = part.text === '' && part.label === undefined ? '' : wrappedProse(lead, part.text);
    return text + own.map((response) => renderResponse(response, ' '.repeat(lead.length), paint)).join('');
  });
  const others = responses.filter(({ target }) => !partIds.has(target));
  const values = parameters.filter(({ aggregates }) => !aggregates);
  const idWidth = values.reduce((widest, parameter) => Math.max(widest, printable(parameter.id).length), 0);
  return [
    `${paint('bold', printable(heading))}  ${paint('dim', printable(`(${side ? `the ${side}, ` : ''}${baseline})`))}\n`,
    withdrawnTo &&
      printable(`Withdrawn${withdrawnTo.length > 0 ? `, and now part of ${withdrawnTo.join(', ')}` : ''}.`).concat(
        '\n',
      ),
    parts.join(''),
    others.length > 0 &&
      `For the control:\n${others.map((response) => renderResponse(response, '  ', paint)).join('')}`,
    values.length > 0 &&
      `Parameters:\n${values.map((each) => wrappedProse(`  ${printable(each.id).padEnd(idWidth)}  `, valueOf(each))).join('')}`,
  ]
    .filter(Boolean)
    .join('\n');
}

function renderResponse({ target, by, text, state, path, line }: Response, margin: string, paint: Paint): string {
  const about = [target, by, `${path}:${line}`, state !== 'written' && `${NOT_COUNTED[state]}, so not counted`];
  const body = text.trim() === '' ? '' : wrappedProse(`${margin}  `, text).replace(/^( *) {2}(?=\S)/gm, '$1│ ');
  return `${margin}${paint('cyan', `▸ ${printable(about.filter(Boolean).join(' · '))}`)}\n${body}`;
}

function valueOf(parameter: ParameterText): string {
  const { values, setBy } = parameter;
  if (values.length === 0) return `no value: ${promptFor(parameter)}`;
  return `${values.join(', ')}${setBy === 'baseline' ? ' (from the baseline)' : ''}`;
}
