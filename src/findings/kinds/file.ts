// A file that could not be checked at all.
import type { Placeholder } from '../../imports/placeholder.ts';
import { printable } from '../../text/quote.ts';
import { CODES } from '../codes.ts';
import type { Wordings } from '../wording.ts';

export type NotCheckedReason = Placeholder | 'link-out-of-project';

export type FileData =
  | { readonly kind: 'file-not-checked'; readonly reason: NotCheckedReason }
  | { readonly kind: 'file-absent' }
  | { readonly kind: 'file-refused'; readonly reason: string }
  /** `problem` and `advice` are the reader's own words. */
  | {
      readonly kind: 'file-unreadable';
      readonly reason: 'foreign' | 'damaged' | 'limit';
      readonly problem: string;
      readonly advice: string;
    }
  | { readonly kind: 'internal-error'; readonly error: string };

const UNREADABLE = { foreign: '', damaged: 'a file has a syntax error: ', limit: 'a file is past a limit: ' } as const;

export const NOT_CHECKED = {
  empty: { problem: 'is empty', help: 'restore its content' },
  'lfs-pointer': { problem: 'is a Git LFS pointer, without its content', help: 'download it with `git lfs pull`' },
  'link-out-of-project': {
    problem: 'is a link that leads out of the project',
    help: 'to check what it leads to, name it on the command line',
  },
} as const;

export const FILE_WORDINGS: Wordings<FileData> = {
  'file-not-checked': {
    explain: ({ reason }) => ({
      message: `this was not checked: it ${NOT_CHECKED[reason].problem}`,
      help: NOT_CHECKED[reason].help,
    }),
    causeKey: ({ reason }) => [reason],
    causeSummary: ({ reason }) => `a file ${NOT_CHECKED[reason].problem}`,
  },
  'file-absent': {
    explain: () => ({ message: 'there is no such file', help: 'check the path' }),
    causeSummary: () => 'a file does not exist',
  },
  'file-refused': {
    explain: ({ reason }) => ({
      message: `the file cannot be read: ${printable(reason)}`,
      help: 'give the path of a readable OSCAL file',
    }),
    causeKey: ({ reason }) => [reason],
    causeSummary: ({ reason }) => `a file cannot be read: ${printable(reason)}`,
  },
  'file-unreadable': {
    explain: ({ problem, advice }) => ({ message: printable(problem), help: printable(advice) }),
    causeKey: ({ reason, problem }) => [reason, problem],
    causeSummary: ({ reason, problem }) => UNREADABLE[reason] + printable(problem),
  },
  'internal-error': {
    explain: ({ error }) => ({
      message: `the validator failed on this document: ${printable(error)}`,
      help: CODES.INTERNAL_ERROR.remedy,
    }),
    causeKey: ({ error }) => [error],
    causeSummary: () => 'the validator failed on a document',
  },
};
