import type { RuleCitation } from '../../../findings/finding.ts';
import { releaseNamed } from '../../../model/release.ts';
import { compareText } from '../../../text/quote.ts';
import { describeRule } from '../../../validator/describe-rule.ts';
import { Sentence } from '../parts.tsx';
import type { PreparedReport } from './prepare.ts';
import { shortHash } from './short-hash.ts';

export function ruleAnchor(id: string): string {
  return `rule-${shortHash(id)}`;
}

/** A rule as one release states it. */
interface Statement {
  readonly citation: RuleCitation;
  readonly release: string | undefined;
}

/** For each rule that a finding cites, its statements by their address. */
function citedRules({ report, documents }: PreparedReport): [id: string, Map<string, Statement>][] {
  const rules = new Map<string, Map<string, Statement>>();
  for (const finding of report.findings) {
    const release = documents.get(finding.path)?.judgedBy ?? undefined;
    for (const citation of finding.rules) {
      const statements = rules.get(citation.id) ?? new Map<string, Statement>();
      rules.set(citation.id, statements.set(citation.url, { citation, release }));
    }
  }
  return [...rules].sort(([a], [b]) => compareText(a, b));
}

function summariesOf({ citation, release }: Statement): string[] {
  if (citation.source === 'constraints') return [];
  return describeRule(citation.id, releaseNamed(release ?? '')).map(({ summary, kind, details }) =>
    kind === 'model' ? `${summary} Required: ${details.required}. Optional: ${details.optional}.` : summary,
  );
}

function Origin({ citation: { source, url }, release }: Statement) {
  // The address of a constraint file is the user's text, so it never becomes a link.
  if (source === 'constraints') return <>A house rule, from {url}. </>;
  const page = url.endsWith('.xml') ? `the XML source of OSCAL ${release}` : "NIST's documentation";
  return (
    <>
      {source === 'nist' ? 'Stated in ' : "This tool's own rule, based on "}
      <a href={url}>{page}</a>.{' '}
    </>
  );
}

function Rule({ id, statements }: { readonly id: string; readonly statements: readonly Statement[] }) {
  const errata = [...new Set(statements.flatMap(({ citation }) => citation.errata ?? []))];
  return (
    <li id={ruleAnchor(id)} class="rule">
      <h3 class="path">{id}</h3>
      {[...new Set(statements.flatMap(summariesOf))].map((summary) => (
        <p>
          <Sentence text={summary} />
        </p>
      ))}
      {errata
        .flatMap((name) => describeRule(name))
        .map(({ id: name, summary, details }) => (
          <p>
            <b>This tool corrects a mistake in the published rule</b> (erratum {name}).{' '}
            <Sentence text={`${summary} ${details.remedy}`} />
          </p>
        ))}
      <p class="note">{statements.map(Origin)}</p>
    </li>
  );
}

/** Says in words what each cited rule asks, so that nobody has to search NIST's XML for it. */
export function Rules({ prepared }: { readonly prepared: PreparedReport }) {
  return (
    <section aria-labelledby="rules" class="rules">
      <h2 id="rules">The rules that these findings cite</h2>
      <div class="panel rows">
        <ul>
          {citedRules(prepared).map(([id, statements]) => (
            <Rule id={id} statements={[...statements.values()]} />
          ))}
        </ul>
      </div>
    </section>
  );
}
