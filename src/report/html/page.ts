import type { Report } from '../../findings/finding.ts';
import { groupInFixOrder } from '../fix-order.ts';
import { DISCLAIMER, headline } from '../summary.ts';
import { findingsSection } from './findings.ts';
import { importsSection } from './imports.ts';
import { markup } from './markup.ts';
import { documentsSection, summarySection } from './overview.ts';
import { SCRIPT } from './script.ts';
import { STYLES } from './styles.ts';

async function allowing(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return `'sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}'`;
}

/** One page that needs nothing else. Its policy lets our one style sheet and one script run, and nothing load. */
export async function renderHtml(report: Report): Promise<string> {
  const groups = groupInFixOrder(report.findings);
  const policy = `default-src 'none'; style-src ${await allowing(STYLES)}; script-src ${await allowing(SCRIPT)}; base-uri 'none'; form-action 'none'`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${{ source: policy }}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>OSCAL validation: ${headline(report)}</title>
<style>${{ source: STYLES }}</style>
</head>
<body>
<header>${summarySection(report, groups)}</header>
<main>
${documentsSection(report)}
${importsSection(report.documents)}
${groups.length > 0 && findingsSection(report, groups)}
</main>
<footer>Made by ${report.tool.name} ${report.tool.version}, offline and with no model. ${DISCLAIMER}</footer>
<script>${{ source: SCRIPT }}</script>
</body>
</html>
`.source;
}
