// Breaks in the chain of imports.
import { MAX_IMPORT_DEPTH } from '../../imports/import-graph.ts';
import type { Placeholder } from '../../imports/placeholder.ts';
import { DEFAULT_FETCH_FOLDER } from '../../imports/urls.ts';
import type { ModelName } from '../../model/release.ts';
import { MAX_REPEATS } from '../../profile/repeats.ts';
import { counted, listed, quote, withArticle } from '../../text/quote.ts';
import type { Explanation, Wordings } from '../wording.ts';
import { NOT_CHECKED } from './file.ts';
import { asArgument, howToSupply, quotePath, type Whereabouts, WHOLE } from './import-help.ts';

export interface ImportFacts {
  readonly href: string;
  readonly expects: readonly ModelName[];
  /** The imported document whose own import this is. Absent for an import of the document under test. */
  readonly importer?: string;
  /** The href as `importer` has it, which may be a `#uuid`. */
  readonly importerHref?: string;
  /** How many references wait on it. */
  readonly unchecked?: number;
}

type MissingImport = ImportFacts & Whereabouts;

export type UnusableReason =
  | { readonly reason: 'too-deep' | 'too-large' | 'damaged' | 'foreign' | 'no-resource' | Placeholder }
  | { readonly reason: 'altered'; readonly url: string }
  /** Nothing more is said of a file outside the project. */
  | { readonly reason: 'unreadable-outside' }
  | { readonly reason: 'refused'; readonly problem: string }
  | { readonly reason: 'unreadable'; readonly problem: string; readonly line: number }
  | { readonly reason: 'wrong-model'; readonly model: ModelName };

type UnusableImport = ImportFacts & UnusableReason & { readonly path: string };

export type ImportData =
  | (MissingImport & { readonly kind: 'import-missing' })
  | (MissingImport & { readonly kind: 'references-need-import' })
  | (MissingImport & { readonly kind: 'import-guessed'; readonly guess: string })
  | (UnusableImport & { readonly kind: 'import-unusable' })
  | (ImportFacts & { readonly kind: 'import-names-no-resource' })
  | (MissingImport & {
      readonly kind: 'import-ambiguous';
      readonly paths: readonly string[];
      readonly hasMore: boolean;
    })
  /** `from` is absent where the document imports itself. */
  | (ImportFacts & { readonly kind: 'import-circular'; readonly path: string; readonly from?: string })
  | { readonly kind: 'import-has-errors'; readonly path: string };

const nounOf = ({ expects }: ImportFacts) => listed(expects, 'or');
const importerOf = ({ importer }: ImportFacts) =>
  importer === undefined ? '' : `, which ${quotePath(importer)} imports,`;
const describeUnchecked = ({ unchecked = 0 }: ImportFacts) => `${counted(unchecked, 'reference')} cannot be checked`;

function withUnchecked(data: ImportFacts, message: string, help: string): Explanation {
  return { message: data.unchecked ? `${message}; ${describeUnchecked(data)}` : message, help };
}

function confirmation({ guess }: { readonly guess: string }): string {
  return quote(`--resolve ${asArgument(guess)}`, WHOLE);
}

function describeUnusable(data: UnusableImport): readonly [problem: string, help: string] {
  const mendFirst = (path: string) => `validate ${quotePath(path)} and mend it first`;
  const repoint = `point the import at ${withArticle(nounOf(data))}`;
  switch (data.reason) {
    case 'too-deep':
      return [`lies more than ${MAX_IMPORT_DEPTH} imports deep`, 'shorten the chain of imports'];
    case 'too-large':
      return [`repeats controls more than ${MAX_REPEATS} times`, mendFirst(data.path)];
    case 'empty':
    case 'lfs-pointer':
      return [NOT_CHECKED[data.reason].problem, NOT_CHECKED[data.reason].help];
    case 'altered':
      return [
        `is gone, or is no longer the copy of ${quotePath(data.url)} that the lock file records`,
        'restore the file, or run `oscal-validate fetch` again to download it afresh',
      ];
    case 'unreadable-outside':
      return ['cannot be read, and lies outside the project', `validate ${quotePath(data.path)} to see why`];
    case 'damaged':
      return ['has structural errors that hide part of it', mendFirst(data.path)];
    case 'no-resource':
      return ['names no back-matter resource', mendFirst(data.importer ?? '')];
    case 'refused':
      return [`cannot be read: ${data.problem}`, 'supply it as a regular, readable file inside the root'];
    case 'wrong-model':
      return [`is ${withArticle(data.model)}, not ${withArticle(nounOf(data))}`, repoint];
    case 'foreign':
      return ['is not an OSCAL document', repoint];
    case 'unreadable':
      return [`cannot be read: ${data.problem} (line ${data.line})`, mendFirst(data.path)];
  }
}

function describeCircle({ path, from }: { path: string; from?: string }): string {
  return from === undefined
    ? `${quotePath(path)} imports itself`
    : `the imports form a circle: ${quotePath(from)} leads back to ${quotePath(path)}`;
}

const missingImportCause = {
  causeFamily: 'missing import',
  causeKey: ({ href, path }: MissingImport) => [path ?? href],
  causeSummary: (data: MissingImport) => `the ${nounOf(data)} ${quotePath(data.href)} was not supplied`,
  causeRemedy: ({ url }: MissingImport) =>
    url === undefined
      ? '--resolve FILE'
      : `fetch PATH --into ${DEFAULT_FETCH_FOLDER}, then --resolve ${DEFAULT_FETCH_FOLDER}`,
};

export const IMPORT_WORDINGS: Wordings<ImportData> = {
  'import-missing': {
    explain: (data) => ({
      message: `the ${nounOf(data)} ${quotePath(data.href)}${importerOf(data)} was not supplied`,
      help: howToSupply(data, nounOf(data)),
    }),
    ...missingImportCause,
  },
  'references-need-import': {
    explain: (data) => ({
      message: `${describeUnchecked(data)} without the imported ${nounOf(data)} ${quotePath(data.href)}`,
      help: howToSupply(data, nounOf(data)),
    }),
    ...missingImportCause,
  },
  'import-guessed': {
    explain: (data) =>
      withUnchecked(
        data,
        `the ${nounOf(data)} ${quotePath(data.href)}${importerOf(data)} was not supplied, and only its name suggests ${quotePath(data.guess)}`,
        `if that is the very document and edition, confirm it with ${confirmation(data)}; otherwise ${howToSupply(data, nounOf(data))}`,
      ),
    causeKey: ({ href, guess }) => [href, guess],
    causeSummary: ({ href, guess }) => `only its name suggests that ${quotePath(href)} is ${quotePath(guess)}`,
    causeRemedy: (data) => `if it is, ${confirmation(data)}`,
  },
  'import-unusable': {
    explain(data) {
      const [problem, help] = describeUnusable(data);
      return withUnchecked(data, `the import ${quotePath(data.path)}${importerOf(data)} ${problem}`, help);
    },
    causeKey: ({ path, reason }) => [path, reason],
    causeSummary: (data) => `the import ${quotePath(data.path)} ${describeUnusable(data)[0]}`,
  },
  'import-names-no-resource': {
    explain: (data) =>
      withUnchecked(
        data,
        `the import ${quote(data.href)} names no back-matter resource`,
        `add a resource with that UUID and an \`rlink\` to the ${nounOf(data)}, or give the file's path here`,
      ),
    causeSummary: () => 'an import names no back-matter resource',
  },
  'import-ambiguous': {
    explain: (data) =>
      withUnchecked(
        data,
        `the import ${quotePath(data.href)}${importerOf(data)} matches ${listed([...data.paths.map(quotePath), ...(data.hasMore ? ['others'] : [])], 'and')}`,
        `if one of them is the very document and edition, pass only that one with --resolve; otherwise ${howToSupply(data, nounOf(data))}`,
      ),
    causeKey: ({ href }) => [href],
    causeSummary: ({ href }) => `the import ${quotePath(href)} matches several files`,
    causeRemedy: () => '--resolve FILE, with only the right one',
  },
  'import-circular': {
    explain: (data) =>
      withUnchecked(data, describeCircle(data), 'point one of these imports at the document that it should build on'),
    causeKey: ({ path, from }) => [path, from ?? path].sort(),
    causeSummary: describeCircle,
  },
  'import-has-errors': {
    explain: ({ path }) => ({
      message: `the import ${quotePath(path)} has structural errors of its own`,
      help: `validate ${quotePath(path)} too`,
    }),
    causeKey: ({ path }) => [path],
    causeSummary: ({ path }) => `the import ${quotePath(path)} has structural errors of its own`,
  },
};
