import type { Change, Changes, Impact, Version } from '../../../controls/changes/result.ts';
import type { FilePlace } from '../../../controls/place.ts';
import { fileName } from '../../../imports/paths.ts';
import { listIn } from '../../../text/collections.ts';
import { listed } from '../../../text/quote.ts';
import { FilePath, Sentence, Table } from '../parts.tsx';
import { amount, figure } from '../words.ts';

const TONES: Readonly<Record<Change['kind'], string>> = {
  added: 'good',
  removed: 'ERROR',
  withdrawn: 'WARNING',
  moved: 'UNVERIFIABLE',
  reworded: 'INFO',
  changed: 'INFO',
};
/** The lists of controls, in the order of the view. A control is shown under the first that has it. */
const LISTS = ['added', 'removed', 'withdrawn', 'changed', 'moved'] as const;

const lineOf = ({ path, line }: FilePlace) => `${fileName(path)}:${line}`;

function Values({ change: { kind, before, after, words } }: { readonly change: Change }) {
  if (words) {
    return words.map((run) =>
      run.kind === 'same' ? run.text : run.kind === 'added' ? <ins>{run.text}</ins> : <del>{run.text}</del>,
    );
  }
  if (before === undefined || after === undefined) return after ?? before;
  return kind === 'moved' ? `from ${before} to ${after}` : [<del>{before}</del>, ' → ', <ins>{after}</ins>];
}

function ChangeRow({ change }: { readonly change: Change }) {
  const { kind, subject, withdrawnTo = [] } = change;
  const place = change.new ?? change.old;
  return (
    <li>
      <b class={`badge ${TONES[kind]}`}>{kind}</b>
      <div>
        {subject !== 'control' && <p class="path">{subject}</p>}
        <p class="values">
          <Values change={change} />
        </p>
        {withdrawnTo.length > 0 && <p>It became part of {listed(withdrawnTo, 'and')}.</p>}
      </div>
      {place && <p class="note place">{lineOf(place)}</p>}
    </li>
  );
}

function ChangeList({ changes }: { readonly changes: readonly Change[] }) {
  return (
    <ul class="change-list">
      {changes.map((change) => (
        <ChangeRow change={change} />
      ))}
    </ul>
  );
}

function ImpactSection({ impact }: { readonly impact: readonly Impact[] }) {
  const label = 'What needs another look';
  return (
    <section>
      <h2>
        {label} <small>{amount(impact.length, 'place')}</small>
      </h2>
      {impact.length === 0 ? (
        <p class="muted">These changes touch nothing in that document.</p>
      ) : (
        <Table label={label} headings={['Control', 'Why', 'Where']}>
          {impact.map((each) => (
            <tr>
              <th scope="row">
                <code>{each.control}</code>
                {each.isStub && <small> stub</small>}
              </th>
              <td class="reason">
                <Sentence text={each.reason} />
              </td>
              <td class="path">{lineOf(each)}</td>
            </tr>
          ))}
        </Table>
      )}
    </section>
  );
}

function VersionLine({
  name,
  version: { title, version, path },
}: {
  readonly name: string;
  readonly version: Version;
}) {
  return (
    <>
      <dt>{name}</dt>
      <dd>
        {title}
        {version && `, version ${version}`} <FilePath path={path} />
      </dd>
    </>
  );
}

function headlineOf({ hasChanges, controls, details, comparedBy }: Changes): string {
  if (!hasChanges) return 'The content is the same';
  const count = new Set(LISTS.flatMap((list) => controls[list])).size;
  if (count === 0) return details.length > 0 ? amount(details.length, 'change') : 'The content differs';
  if (comparedBy === 'control') return amount(count, 'control differs', 'controls differ');
  return `The responses to ${amount(count, 'control')} differ`;
}

function Details({ changes: { controls, details, comparedBy } }: { readonly changes: Changes }) {
  const listOf = new Map(LISTS.toReversed().flatMap((list) => controls[list].map((id) => [id, list] as const)));
  const byControl = new Map<string, Change[]>();
  const others: Change[] = [];
  for (const change of details) {
    (change.control !== undefined && listOf.has(change.control) ? listIn(byControl, change.control) : others).push(
      change,
    );
  }
  const sections = LISTS.map((list) => ({ list, ids: controls[list].filter((id) => listOf.get(id) === list) }));
  return (
    <>
      {sections
        .filter(({ list }) => controls[list].length > 0)
        .map(({ list, ids }) => (
          <section id={`controls-${list}`}>
            <h2>
              {comparedBy === 'control' ? 'Controls' : 'Responses'} {list}{' '}
              <small>
                {figure(ids.length)}
                {ids.length < controls[list].length &&
                  `, and ${figure(controls[list].length - ids.length)} listed above`}
              </small>
            </h2>
            <div class="panel" hidden={ids.length === 0}>
              {' '}
              {ids.map((id) => (
                <div class="changed-control">
                  <h3 class="path">{id}</h3>
                  <ChangeList changes={byControl.get(id) ?? []} />
                </div>
              ))}
            </div>
          </section>
        ))}
      {others.length > 0 && (
        <section>
          <h2>
            {listOf.size > 0 ? 'Other changes' : 'Changes'} <small>{figure(others.length)}</small>
          </h2>
          <div class="panel other-changes">
            <ChangeList changes={others} />
          </div>
        </section>
      )}
    </>
  );
}

export function ChangesView({ changes }: { readonly changes: Changes }) {
  const { controls, comparedBy, setAside, impact } = changes;
  // A baseline drops a control that is withdrawn, so "0 withdrawn" would mislead.
  const isAlwaysShown = (list: string) => list !== 'withdrawn' && list !== 'moved';
  const lists = comparedBy === 'object' ? [] : LISTS.filter((list) => isAlwaysShown(list) || controls[list].length > 0);
  return (
    <div class="changes">
      <p class="eyebrow">Changes</p>
      <h1>{headlineOf(changes)}</h1>
      <dl class="versions">
        <VersionLine name="Old" version={changes.old} />
        <VersionLine name="New" version={changes.new} />
      </dl>
      {setAside.length > 0 && (
        <p class="note">
          Counted, and not listed:{' '}
          <Sentence
            text={listed(
              setAside.map(({ what, count }) => `${what} (${figure(count)})`),
              'and',
            )}
          />
          .
        </p>
      )}
      <ul class="tiles wide">
        {lists.map((list) => (
          <li class={controls[list].length > 0 ? TONES[list] : undefined}>
            <a href={controls[list].length > 0 ? `#controls-${list}` : undefined}>
              <span class="figure">{figure(controls[list].length)}</span> <b>{list}</b>
            </a>
          </li>
        ))}
      </ul>
      {impact && <ImpactSection impact={impact} />}
      <Details changes={changes} />
    </div>
  );
}
