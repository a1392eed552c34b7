// A catalog, profile or plan as a document to read, a family at a time.
import { answersOf, type Response } from '../../controls/answers.ts';
import { isControlSource, rootOf } from '../../controls/baseline.ts';
import { titleOf } from '../../controls/catalog.ts';
import { ControlReader } from '../../controls/control-text.ts';
import type { Finding } from '../../findings/finding.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import { type ControlToRead, ReadingView } from '../../report/html/controls/reading.tsx';
import { toHtml } from '../../report/html/to-html.ts';
import { listIn } from '../../text/collections.ts';
import { objectsIn } from '../../text/json.ts';
import type { Chapter, Contents } from '../messages.ts';
import { type Checked, documentAt } from './check.ts';

const CHAPTER_LENGTH = 150;
const WITHOUT_TEXT = 'Responses to controls whose text is not at hand';

function responsesByControl(document: LoadedDocument): Map<string, Response[]> {
  const byControl = new Map<string, Response[]>();
  for (const response of answersOf(document).flatMap(({ responses }) => responses)) {
    if (response.control !== undefined) listIn(byControl, response.control).push(response);
  }
  return byControl;
}

function chaptersOf(title: string, controls: Chapter['controls']): Chapter[] {
  const count = Math.ceil(controls.length / CHAPTER_LENGTH);
  return Array.from({ length: count }, (_, at) => ({
    title: count > 1 ? `${title} (${at + 1} of ${count})` : title,
    controls: controls.slice(at * CHAPTER_LENGTH, (at + 1) * CHAPTER_LENGTH),
  }));
}

export function contentsOf(checked: Checked, path: string): Contents {
  const document = documentAt(checked, path);
  const reader = new ControlReader(document, checked.validator.graph);
  const headings = new Map(reader.list().map((heading) => [heading.id, heading]));
  const families = new Map<string, Chapter['controls'][number][]>();
  for (const { id, label, title, family } of headings.values()) {
    listIn(families, family.title || family.id || 'Controls in no family').push({ id, label, title });
  }
  for (const id of responsesByControl(document).keys())
    if (!headings.has(id)) listIn(families, WITHOUT_TEXT).push({ id });
  return {
    title: titleOf(objectsIn(rootOf(document).metadata)[0]),
    chapters: [...families].flatMap(([title, controls]) => chaptersOf(title, controls)),
    missingBaselines: reader.missingBaselines,
  };
}

export function chapterHtml(checked: Checked, path: string, chapter: Chapter): string {
  const document = documentAt(checked, path);
  const reader = new ControlReader(document, checked.validator.graph);
  const responses = responsesByControl(document);
  const findings = new Map<string | undefined, Finding[]>();
  for (const finding of checked.report.findings)
    if (finding.path === path) listIn(findings, finding.control).push(finding);
  const controls = chapter.controls.map(({ id }): ControlToRead => {
    const texts = reader.read(id);
    const own = texts.length > 0 ? texts.flatMap((text) => text.responses) : responses.get(id);
    return {
      id,
      text: texts[0],
      responses: isControlSource(document) ? undefined : own,
      findings: findings.get(id) ?? [],
    };
  });
  return toHtml(<ReadingView title={chapter.title} controls={controls} />);
}
