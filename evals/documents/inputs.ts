import { stringify } from 'yaml';
import type { Code } from '../../src/findings/codes.ts';
import type { Report } from '../../src/findings/finding.ts';
import { readDocument } from '../../src/document/read.ts';
import type { Format } from '../../src/document/source-document.ts';
import { convertDocument } from '../../src/document/write.ts';
import { make, REMOVE } from '../../test/support/documents.mjs';
import type { Input } from '../harness/driver.ts';
import { NotRun } from '../harness/not-run.ts';
import { readCases } from '../harness/suite.ts';
import { type Changes, type Defect, DEFECTS, FORMATS, type Kind, KINDS } from './defects.ts';

/** A document with a finding to ask about. */
export interface Flaw {
  readonly id: string;
  readonly code: Code;
  readonly location?: string;
  readonly input: () => Input;
}

type Node = Record<string, unknown>;

/** A path that ends in `-` appends to an array, which is made if need be. */
function changed(kind: Kind, changes: Changes): object {
  const document = make(kind);
  for (const [path, value] of Object.entries(changes)) {
    const steps = path.split('/');
    const last = steps.pop() ?? '';
    const parent = steps.reduce((node, step) => (node[step] ??= []) as Node, Object.values(document)[0] as Node);
    if (Array.isArray(parent) && last === '-') parent.push(value);
    else if (value === REMOVE) delete parent[last];
    else parent[last] = value;
  }
  return document;
}

function saved(document: object, format: Format): string {
  if (format === 'yaml') return stringify(document, { aliasDuplicateObjects: false });
  const json = JSON.stringify(document, null, 2);
  if (format === 'json') return json;
  const read = readDocument(json);
  const converted = 'document' in read ? convertDocument(read.document, format) : undefined;
  if (!converted || !('text' in converted)) throw new Error('the document cannot be written as XML');
  return converted.text;
}

/** One document of the package with changes made, beside the rest of the package. */
export function inputOf(kind: Kind, format: Format, changes: Changes, more: Partial<Defect> = {}): Input {
  const path = `draft.${format}`;
  const text = saved(changed(kind, changes), format).replace('SELF', path);
  const edit = more.edits?.[format];
  const rest = Object.fromEntries(KINDS.map((each) => [`${each}.json`, JSON.stringify(make(each))]));
  return { path, flags: more.flags, files: { ...rest, ...more.files, [path]: edit ? text.replace(...edit) : text } };
}

/** Every defect, in every model and format where it can occur. */
export function injectedFlaws(): (Flaw & { readonly defect: Defect; readonly format: Format })[] {
  return DEFECTS.flatMap((defect) => {
    const { name, code, edits, formats = FORMATS.filter((format) => !edits || edits[format]) } = defect;
    return KINDS.flatMap((kind) => {
      const changes = defect.changes(kind);
      if (!changes) return [];
      return formats.map((format) => {
        const input = () => inputOf(kind, format, changes, defect);
        return { id: `${name}/${kind}.${format}`, code, defect, format, input };
      });
    });
  });
}

export function publishedFlaws(): Flaw[] {
  const rows = readCases<{ id: string; path: string; code: Code; location: string }>('published');
  return rows.map(({ path, ...flaw }) => ({ ...flaw, input: () => ({ path }) }));
}

export function labelOf({ code, location }: Flaw, report: Report): string {
  const found = report.findings.find((each) => each.code === code && each.location === (location ?? each.location));
  if (!found) throw new NotRun('the validator no longer gives this finding');
  return found.label;
}
