import { type Diagnostic, DiagnosticSeverity, Range } from 'vscode-languageserver';
import type { Unlabelled } from '../findings/finalize.ts';
import { type Position, SEVERITIES, type Severity } from '../findings/finding.ts';
import { TOOL } from '../findings/report.ts';
import { counted } from '../text/quote.ts';
import { uriOfPath } from './uris.ts';
import type { Buffer, Workspace } from './workspace.ts';

const DEFAULT_LIMIT = 1000;

// Editors leave hints out of their lists of problems, where what is unverifiable must show.
const LEVELS: Readonly<Record<Severity, DiagnosticSeverity>> = {
  ERROR: DiagnosticSeverity.Error,
  WARNING: DiagnosticSeverity.Warning,
  INFO: DiagnosticSeverity.Information,
  UNVERIFIABLE: DiagnosticSeverity.Information,
};

/** Columns do not count a byte order mark, which some editors keep in the buffer. */
export function rangeOf({ line, column, endColumn }: Position, buffer?: Buffer): Range {
  const shift = line === 1 && buffer?.document.getText().startsWith('\uFEFF') ? 0 : 1;
  return Range.create(line - 1, column - shift, line - 1, endColumn - shift);
}

export function diagnosticOf(finding: Unlabelled, buffer: Buffer, uriOf: (path: string) => string): Diagnostic {
  const { severity, code, message, help, rules, related, location } = finding;
  const [rule] = rules;
  return {
    range: rangeOf(finding, buffer),
    severity: LEVELS[severity],
    code,
    source: TOOL.name,
    message: `${severity === 'UNVERIFIABLE' ? 'Unverifiable: ' : ''}${message}\nhelp: ${help}`,
    codeDescription: rule && { href: /^https?:/.test(rule.url) ? rule.url : uriOfPath(rule.url) },
    relatedInformation: related.map((place) => ({
      location:
        place.path === buffer.path
          ? { uri: buffer.document.uri, range: rangeOf(place, buffer) }
          : { uri: uriOf(place.path), range: rangeOf(place) },
      message: place.message,
    })),
    data: { location, rules: rules.map(({ id }) => id) },
  };
}

/** Past the limit, the gravest findings are kept and the others counted. */
export function diagnosticsOf(workspace: Workspace, buffer: Buffer, limit = DEFAULT_LIMIT): Diagnostic[] {
  const { findings, suppressed } = workspace.analyse(buffer);
  const uris = new Map<string, string>();
  const uriOf = (path: string) => uris.get(path) ?? (uris.set(path, workspace.uriOf(path)).get(path) as string);
  const convert = (finding: Unlabelled) => diagnosticOf(finding, buffer, uriOf);
  const silenced = suppressed
    ? [notice(`the configuration silences or lowers ${counted(suppressed, 'finding')}`, 'INFO')]
    : [];
  if (findings.length <= limit) return [...findings.map(convert), ...silenced];

  const ranked = SEVERITIES.flatMap((level) => findings.filter(({ severity }) => severity === level));
  const hidden = ranked.slice(limit);
  const message = `${counted(hidden.length, 'more finding')} not shown, of ${findings.length} in all\nhelp: run \`${TOOL.name} --all\` on this file, or raise the setting \`maxDiagnostics\``;
  return [...ranked.slice(0, limit).map(convert), notice(message, hidden[0]?.severity ?? 'INFO'), ...silenced];
}

/** What the server itself has to say of a document. */
export function notice(message: string, severity: Severity): Diagnostic {
  return { range: Range.create(0, 0, 0, 1), severity: LEVELS[severity], source: TOOL.name, message };
}
