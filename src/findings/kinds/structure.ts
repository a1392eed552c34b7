// An object that lacks something, or that has two alternatives.
import { quote, quotedList, withArticle } from '../../text/quote.ts';
import { removal } from '../fix.ts';
import { describeSubject, type Subject } from '../subject.ts';
import type { Wordings } from '../wording.ts';

/** What a missing member has to hold. */
export type ExpectedContent =
  | { readonly members: readonly string[]; readonly repeats: boolean }
  | { readonly values: readonly string[]; readonly isOpen: boolean }
  | { readonly datatype: string };

/** Names are spelt as the document's format spells them, but a `key` is always the JSON name. */
export type StructureData =
  | {
      readonly kind: 'missing';
      readonly subject: Subject;
      readonly key: string;
      readonly name: string;
      /** Given in XML only. */
      readonly form?: 'attribute' | 'element' | 'text';
      readonly content?: ExpectedContent;
    }
  | {
      readonly kind: 'too-short';
      readonly key: string;
      readonly item: string;
      readonly length: number;
      /** 0 where the array is optional. */
      readonly least: number;
    }
  | { readonly kind: 'no-option'; readonly subject: Subject; readonly options: readonly string[] }
  | { readonly kind: 'second-option'; readonly subject: Subject; readonly first: string; readonly second: string };

function describeContent(content: ExpectedContent | undefined): string {
  if (!content) return '';
  if ('members' in content) return `, ${content.repeats ? 'each ' : ''}with ${quotedList(content.members, 'and')}`;
  if ('values' in content) return `, ${content.isOpen ? 'such as' : 'as'} ${quotedList(content.values, 'or', 6)}`;
  return `, ${withArticle(content.datatype)}`;
}

function describeShortArray({ key, length, least }: StructureData & { kind: 'too-short' }): string {
  return length === 0 ? `${quote(key)} is empty` : `${quote(key)} needs at least ${least} items`;
}

export const STRUCTURE_WORDINGS: Wordings<StructureData> = {
  missing: {
    explain({ subject, name, form, content }) {
      const what = form === 'text' ? form : form ? `${quote(name)} ${form}` : quote(name);
      return {
        message: `${describeSubject(subject)} has no ${what}`,
        help: `add ${quote(name)}${describeContent(content)}`,
      };
    },
    causeKey: ({ subject, key }) => [subject.name, key],
    causeSummary: ({ subject, name }) => `${withArticle(subject.name)} has no ${quote(name)}`,
  },
  'too-short': {
    explain(data, { pointer }) {
      const [message, item] = [describeShortArray(data), withArticle(data.item)];
      if (data.least > 0) return { message, help: `add ${item}; it is required` };
      return {
        message,
        help: `remove it, or add ${item}`,
        fix: removal(pointer, `remove the empty ${quote(data.key)}`),
      };
    },
    causeKey: ({ key, least }) => [key, least],
    causeSummary: describeShortArray,
  },
  'no-option': {
    explain: ({ subject, options }) => ({
      message: `${describeSubject(subject)} needs ${quotedList(options, 'or')}`,
      help: 'add one of them',
    }),
    causeKey: ({ subject }) => [subject.name],
    causeSummary: ({ subject, options }) => `${withArticle(subject.name)} needs ${quotedList(options, 'or')}`,
  },
  'second-option': {
    explain: ({ subject, first, second }) => ({
      message: `${describeSubject(subject)} has both ${quote(first)} and ${quote(second)}, and may have only one`,
      help: [first, second].some((name) => name === 'group' || name === 'groups')
        ? 'move the others into a group of their own'
        : 'remove one of them',
    }),
    causeKey: ({ subject, first, second }) => [subject.name, ...[first, second].sort()],
    causeSummary: ({ subject, first, second }) =>
      `${withArticle(subject.name)} has both ${quote(first)} and ${quote(second)}`,
  },
};
