import type { Finding, Position } from '../../../findings/finding.ts';
import { FilePath, Sentence } from '../parts.tsx';
import { SEVERITY_NAMES } from '../words.ts';
import type { PreparedReport } from './prepare.ts';
import { shortHash } from './short-hash.ts';
import { ruleAnchor } from './rules.tsx';

function Source({ position, note }: { readonly position: Position; readonly note?: string }) {
  const { path, line, column, excerpt } = position;
  const part = (from: number, to?: number) => excerpt?.text.slice(from, to).replaceAll('\t', ' ');
  return (
    <div class={note === undefined ? 'source' : 'source related'}>
      <p>
        <FilePath path={path} />
        {`:${line}:${column} `}
        {note && (
          <i>
            <Sentence text={note} />
          </i>
        )}
      </p>
      {excerpt?.text && (
        <pre data-line={line}>
          <code>
            {part(0, excerpt.start)}
            <mark>{part(excerpt.start, excerpt.end)}</mark>
            {part(excerpt.end)}
          </code>
        </pre>
      )}
    </div>
  );
}

/** A label such as F12 moves when the report is made again. A fingerprint, which is unique within a file, does not. */
function lastingAnchor({ path, fingerprint }: Finding): string | undefined {
  return fingerprint && `f-${shortHash(path + fingerprint)}`;
}

interface CardProps {
  readonly finding: Finding;
  readonly prepared: PreparedReport;
}

export function FindingCard({ finding, prepared }: CardProps) {
  const { label, severity, code, message, help, path, location, related, rules, fix } = finding;
  const anchor = lastingAnchor(finding);
  const ruleIds = [...new Set(rules.map(({ id }) => id))];
  return (
    <article
      id={label}
      class={severity}
      data-code={code}
      data-cause={finding.cause}
      data-file={prepared.fileNumbers.get(path)}
    >
      <p class="tags">
        <a id={anchor} href={`#${anchor ?? label}`}>
          {label}
        </a>{' '}
        <b class="badge">{SEVERITY_NAMES[severity].one}</b> <span>{code}</span>
        {prepared.hasActions && (
          <button data-action="source" data-subject={label}>
            See in source
          </button>
        )}
      </p>
      <h4>
        <Sentence text={message} />
      </h4>
      <Source position={finding} />
      {related.map((other) => (
        <Source position={other} note={other.message} />
      ))}
      <dl>
        <dt>Help</dt>
        <dd>
          <Sentence text={help} />
        </dd>
        {fix && (
          <>
            <dt>Fix</dt>
            <dd>
              <Sentence text={fix.description} />
            </dd>
          </>
        )}
        {location && (
          <>
            <dt>Path</dt>
            <dd class="path">{location}</dd>
          </>
        )}
        {ruleIds.length > 0 && (
          <>
            <dt>Rule</dt>
            <dd>{ruleIds.map((id, at) => [at > 0 && ', ', <a href={`#${ruleAnchor(id)}`}>{id}</a>])}</dd>
          </>
        )}
      </dl>
    </article>
  );
}
