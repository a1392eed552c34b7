import MarkdownIt, { type Token } from 'markdown-it';
import type { Section } from './passage.ts';

const FRONT_MATTER = /^---\n.*?\n---\n/s;
/** The website does not publish what is inside `todo`. */
const UNPUBLISHED = /\{\{[<%] ?todo ?[>%]\}\}.*?\{\{[<%] ?\/todo ?[>%]\}\}/gs;
const HIGHLIGHT = /\{\{< ?\/?highlight[^}]*\}\}/g;
const SHORTCODE = /\{\{[<%].*?[>%]\}\}/gs;
const HTML_TAG = /^<\/?(?:a|br|code|div|em|p|span|strong|sub|sup)\b|^<!--/;
const PLACEHOLDER = /^(?:TODO|TBD)\b/;

function inlineText({ children }: Token): string {
  const texts = (children ?? []).map(({ type, content }) => {
    if (type === 'softbreak' || type === 'hardbreak' || content.startsWith('<br')) return ' ';
    return type === 'image' || (type === 'html_inline' && HTML_TAG.test(content)) ? '' : content;
  });
  return texts.join('').replaceAll(/\s+/g, ' ').trim();
}

/** The website's own rule, so that the anchor also finds the heading on the page. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replaceAll(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}

/** The sections of one of the website's pages. A list or a table is one block, with tabs between cells. */
export function markdownSections(name: string, title: string, source: string): Section[] {
  const markdown = source
    .replaceAll('\r\n', '\n')
    .replace(FRONT_MATTER, '')
    .replaceAll(UNPUBLISHED, '')
    .replaceAll(HIGHLIGHT, '```')
    .replaceAll(SHORTCODE, '');
  const tokens = new MarkdownIt({ html: true }).parse(markdown, {});
  const trail: { tag: string; heading: string }[] = [];
  const seen = new Map<string, number>();
  let blocks: string[] = [];
  let block = '';
  const sections: Section[] = [{ id: `${name}#`, headings: [title], blocks }];

  for (const [at, token] of tokens.entries()) {
    const { type: opener, tag = '' } = tokens[at - 1] ?? {};
    if (opener === 'heading_open') {
      const heading = inlineText(token);
      const anchor = anchorOf(heading);
      const repeats = seen.get(anchor) ?? 0;
      seen.set(anchor, repeats + 1);
      while ((trail.at(-1)?.tag ?? '') >= tag) trail.pop();
      if (tag !== 'h1') trail.push({ tag, heading });
      const headings = [title, ...trail.map((step) => step.heading)];
      sections.push({ id: `${name}#${anchor}${repeats ? `-${repeats}` : ''}`, headings, blocks: (blocks = []) });
    } else if (token.type === 'inline') block += inlineText(token) + (tag === 'td' || tag === 'th' ? '\t' : '\n');
    else if (token.type === 'fence' || token.type === 'code_block') block += token.content;
    else if (token.type === 'tr_close') block = `${block.trimEnd()}\n`;
    if (token.level === 0 && token.nesting !== 1) {
      if (!PLACEHOLDER.test(block)) blocks.push(block.trim());
      block = '';
    }
  }
  return sections;
}
