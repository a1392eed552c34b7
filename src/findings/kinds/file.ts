// A file that could not be checked at all.
import { printable } from '../../text/quote.ts';
import { CODES } from '../codes.ts';
import type { Wordings } from '../wording.ts';

export type FileData =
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

const UNREADABLE = { foreign: 'is not OSCAL', damaged: 'has a syntax error', limit: 'is past a limit' } as const;

export const FILE_WORDINGS: Wordings<FileData> = {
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
    causeSummary: ({ reason, problem }) => `a file ${UNREADABLE[reason]}: ${printable(problem)}`,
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
