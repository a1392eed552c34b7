import { type Severity, SEVERITIES } from '../findings/finding.ts';
import { UsageError } from '../node/errors.ts';
import { validateSession } from '../node/validate-files.ts';
import { caveats, DISCLAIMER, headline } from '../report/summary.ts';
import { counted } from '../text/quote.ts';
import { openConfined } from './confine.ts';
import { defineTool } from './tool.ts';

const PAGE_SIZE = 25;
const MAX_PAGE_SIZE = 200;
const MAX_LISTED_DOCUMENTS = 20;
const MAX_LISTED_CAUSES = 50;

interface Arguments {
  readonly path: string;
  readonly page?: number;
  readonly pageSize?: number;
  readonly severity?: Severity;
  readonly cause?: string;
}

export const validateTool = defineTool<Arguments>(
  {
    name: 'validate',
    title: 'Validate OSCAL',
    description:
      'Validates OSCAL documents (JSON, YAML or XML) as they are on disk now, following their imports. Returns one ' +
      'page of findings, with the totals and the `causes` (one decision settles each) for all pages. Ask for `nextPage` until it is null. A finding has a JSON ' +
      'Pointer `location`, a `help`, and sometimes a `fix` whose patch can go to check_patch.',
    properties: {
      path: { type: 'string', minLength: 1, description: 'A file, folder or glob, relative to the root' },
      page: { type: 'integer', minimum: 1, default: 1 },
      pageSize: { type: 'integer', minimum: 1, maximum: MAX_PAGE_SIZE, default: PAGE_SIZE },
      severity: { type: 'string', enum: [...SEVERITIES], description: 'List only these. The summary still counts all' },
      cause: { type: 'string', description: 'List only the findings of this cause, such as C1' },
    },
    required: ['path'],
  },
  async ({ path, page = 1, pageSize = PAGE_SIZE, severity, cause }, options) => {
    const report = validateSession(await openConfined(path, options));
    const { documents } = report;
    if (documents.length === 0)
      throw new UsageError(`nothing to validate: no OSCAL among the ${counted(report.skipped ?? 0, 'file')} found`);
    const listed = report.findings.filter(
      (finding) => finding.severity === (severity ?? finding.severity) && finding.cause === (cause ?? finding.cause),
    );
    const pages = Math.max(1, Math.ceil(listed.length / pageSize));
    if (page > pages) throw new UsageError(`there is no page ${page}: the findings fill ${counted(pages, 'page')}`);
    const findings = listed.slice((page - 1) * pageSize, page * pageSize);
    const onPage = new Set(findings.map((finding) => finding.path));
    return {
      headline: headline(report),
      caveats: [...new Set([...caveats(report), DISCLAIMER])],
      page,
      pages,
      nextPage: page < pages ? page + 1 : null,
      totalFindings: listed.length,
      totalDocuments: documents.length,
      totalCauses: report.causes.length,
      ...report,
      causes: report.causes
        .filter(({ id }, at) => at < MAX_LISTED_CAUSES || findings.some((finding) => finding.cause === id))
        .map((each) => ({ ...each, files: each.files.slice(0, MAX_LISTED_DOCUMENTS) })),
      skippedFiles: report.skippedFiles?.slice(0, MAX_LISTED_DOCUMENTS),
      documents:
        documents.length > MAX_LISTED_DOCUMENTS ? documents.filter((each) => onPage.has(each.path)) : documents,
      findings,
    };
  },
);
