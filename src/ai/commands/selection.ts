import { CODES } from '../../findings/codes.ts';
import { type Finding, SEVERITIES } from '../../findings/finding.ts';
import { UsageError } from '../../node/errors.ts';
import { counted, quote } from '../../text/quote.ts';
import { nearest } from '../../text/suggest.ts';
import type { Passage } from '../corpus/index.ts';
import { passagesAboutFinding } from '../prompt/about-finding.ts';
import type { LanguageModel } from '../provider/language-model.ts';
import { Stopped } from '../stopped.ts';
import type { OpenedDocument } from './open-document.ts';
import { prepare } from './run.ts';

export const DEFAULT_LIMIT = 5;

/** A finding is chosen if it matches each list that is given. */
export interface SelectionOptions {
  readonly labels?: readonly string[];
  readonly codes?: readonly string[];
  readonly severities?: readonly string[];
  /** The most findings to send, gravest first. By default 5, or as many as `labels` names. */
  readonly limit?: number;
}

export interface Selection {
  readonly matched: number;
  readonly limit: number;
  /** How many matching findings the limit left out. */
  readonly beyondLimit: number;
  /** The labels of findings whose rule is not in NIST's text. No model is asked about them. */
  readonly withoutSource: readonly string[];
}

export interface ChosenFinding {
  readonly finding: Finding;
  readonly passages: readonly Passage[];
}

/** Throws a UsageError for a label, code or severity that does not exist. */
export function matching({ report: { findings } }: OpenedDocument, options: SelectionOptions): Finding[] {
  const has = `the report has ${findings.length > 1 ? `F1 to F${findings.length}` : counted(findings.length, 'finding')}`;
  const labels = wanted(
    options.labels,
    findings.map(({ label }) => label),
    () => `names no finding: ${has}`,
  );
  const codes = wanted(options.codes, Object.keys(CODES), (code) => {
    const meant = nearest(code, Object.keys(CODES));
    return `is not a finding code${meant ? `; did you mean ${meant}?` : ''}`;
  });
  const severities = wanted(options.severities, SEVERITIES, () => 'is not error, warning, info or unverifiable');
  return findings.filter(({ label, code, severity }) => labels(label) && codes(code) && severities(severity));
}

function wanted(given: readonly string[] | undefined, known: readonly string[], problem: (name: string) => string) {
  const names = new Set(given?.flatMap((list) => list.split(',')).map((name) => name.trim().toUpperCase()));
  for (const name of names) if (!known.includes(name)) throw new UsageError(`${quote(name)} ${problem(name)}`);
  return (name: string) => names.size === 0 || names.has(name);
}

/** The findings to send, in the report's order. Throws a Stopped if NIST's text bears on none of them. */
export async function choose(
  model: LanguageModel,
  { loaded }: OpenedDocument,
  matches: readonly Finding[],
  options: SelectionOptions,
): Promise<{ chosen: ChosenFinding[]; selection: Selection }> {
  const corpus = matches.length > 0 ? await prepare(model, loaded.source.release.version) : undefined;
  const limit = options.limit ?? (options.labels?.length ? matches.length : DEFAULT_LIMIT);
  const found = new Map<Finding, Passage[]>();
  const withoutSource: string[] = [];
  for (const finding of SEVERITIES.flatMap((level) => matches.filter(({ severity }) => severity === level))) {
    if (found.size >= limit) break;
    const passages = corpus ? passagesAboutFinding(corpus, loaded, finding) : [];
    if (passages.length > 0) found.set(finding, passages);
    else withoutSource.push(finding.label);
  }
  if (found.size === 0 && withoutSource.length > 0) throw new Stopped(noSource(withoutSource));
  return {
    chosen: matches.flatMap((finding) => (found.has(finding) ? { finding, passages: found.get(finding) ?? [] } : [])),
    selection: {
      matched: matches.length,
      limit,
      beyondLimit: matches.length - found.size - withoutSource.length,
      withoutSource,
    },
  };
}

export function noSource(labels: readonly string[]): string {
  const named = labels.slice(0, 10).join(', ') + (labels.length > 10 ? ` and ${labels.length - 10} more` : '');
  return `NIST's text has no source for the rule behind ${named}, so no model was asked about ${labels.length === 1 ? 'it' : 'them'}`;
}
