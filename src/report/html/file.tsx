import type { VNode } from 'preact';
import { TOOL } from '../../findings/report.ts';
import { toHtml } from './to-html.ts';

/** A script or style sheet, with the hash by which a Content Security Policy allows it. */
export interface Bundle {
  readonly text: string;
  readonly hash: string;
}

interface HtmlFile {
  readonly title: string;
  readonly body: VNode;
  readonly styles: Bundle;
  readonly script?: Bundle;
  /** Lets the script start a worker from code that the file itself holds. */
  readonly hasWorker?: boolean;
}

/** One file that needs nothing else. Its policy lets our own style sheet and script run, and nothing load. */
export function htmlFile({ title, body, styles, script, hasWorker }: HtmlFile): string {
  const policy = [
    "default-src 'none'",
    `style-src '${styles.hash}'`,
    script && `script-src '${script.hash}'`,
    hasWorker && 'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.filter(Boolean).join('; ')}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
${toHtml(<title>{title}</title>)}
<style>${styles.text}</style>
</head>
<body>
${toHtml(body)}
${script ? `<script>${script.text}</script>` : ''}
</body>
</html>
`;
}

/** The body of a file that holds one view. */
export function Sheet({ children }: { readonly children: VNode }) {
  return (
    <>
      <main>{children}</main>
      <footer>
        Made by {TOOL.name} {TOOL.version}, offline and with no language model.
      </footer>
    </>
  );
}
