// The fixes that need nothing but the value that they rewrite.
import type { SourceDocument } from '../document/source-document.ts';
import { dependencyLink } from '../profile/depends-on.ts';
import { pointerSteps, valueAt } from '../text/pointer.ts';
import { quote } from '../text/quote.ts';
import { parentOf, type Plan } from './planned-fix.ts';

export function asOneLine(text: string): string {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  return lines.filter(Boolean).join(' ');
}

/** Keeps every letter and digit. */
export function asToken(text: string): string {
  const joined = text.trim().replace(/[^\p{L}\p{N}._-]+/gu, '-');
  return /^[\p{L}_]/u.test(joined) ? joined : `_${joined}`;
}

export function encloseText(pointer: string, key: string, text: string): Plan {
  return {
    description: `write an object, with the text under ${quote(key)}`,
    steps: [{ op: 'replace', path: pointer, value: { [key]: text } }],
  };
}

/** `pointer` is that of a parameter. Only OSCAL 1.0.0 allows `depends-on`; a link says the same. */
export function linkDependency({ value }: SourceDocument, pointer: string): Plan | undefined {
  const carries = `${pointer}/depends-on`;
  const id = valueAt(value, carries);
  if (typeof id !== 'string' || !Array.isArray(valueAt(value, `${pointer}/links`) ?? [])) return undefined;
  return {
    description: 'turn `depends-on` into a link',
    steps: [
      { op: 'remove', path: carries },
      { op: 'append', path: `${pointer}/links`, value: dependencyLink(id) },
    ],
    carries,
  };
}

/** `pointer` is that of an unknown property whose value is a scalar. */
export function keepAsProp(pointer: string, ns: string, value: string): Plan {
  const name = pointerSteps(pointer).at(-1) ?? '';
  return {
    description: 'keep it as a prop',
    steps: [
      { op: 'remove', path: pointer },
      { op: 'append', path: `${parentOf(pointer)}/props`, value: { name, ns, value } },
    ],
    carries: pointer,
  };
}
