// A document's Markdown, as elements of our own choosing. Its HTML stays text, and its links and images load nothing.
import MarkdownIt from 'markdown-it';
import { type ComponentChildren, h } from 'preact';
import type { Segment } from '../../../controls/fill-parameters.ts';

const parser = new MarkdownIt({ html: false });
type Token = ReturnType<typeof parser.parse>[number];

/** Holds a parameter's place while the Markdown around it is parsed. These characters are for private use. */
const PARAMETER = /\uE000(\d+)\uE001/;
const MARKERS = /[\uE000\uE001]/g;
const KEPT_TAGS = new Set('p ul ol li blockquote em strong s table thead tbody tr th td'.split(' '));

const lines = (text: string) =>
  text
    .replaceAll('\t', '    ')
    .split('\n')
    .map((line, at) => [at > 0 && <br />, line]);

function container({ tag, hidden, type, attrs }: Token, children: ComponentChildren[]): ComponentChildren {
  const attribute = (name: string) => attrs?.find(([key]) => key === name)?.[1];
  if (type === 'link_open')
    return (
      <span class="inert-link" title={String(attribute('href'))}>
        {children}
      </span>
    );
  if (type === 'heading_open')
    return (
      <p>
        <b>{children}</b>
      </p>
    );
  if (tag === 'ol') return <ol start={Number(attribute('start') ?? 1)}>{children}</ol>;
  return KEPT_TAGS.has(tag) && !hidden ? h(tag, null, children) : children;
}

function elementsOf(tokens: readonly Token[], filled: (text: string) => ComponentChildren): ComponentChildren[] {
  const open: { token?: Token; children: ComponentChildren[] }[] = [{ children: [] }];
  const leaf = ({ type, content, children }: Token): ComponentChildren => {
    if (type === 'inline') return elementsOf(children ?? [], filled);
    if (type === 'image') return <i>(image: {filled(content) || 'no description'})</i>;
    if (type === 'code_inline') return <code>{filled(content)}</code>;
    if (type === 'fence' || type === 'code_block') return <pre>{filled(content.trimEnd())}</pre>;
    return type === 'softbreak' || type === 'hardbreak' ? <br /> : filled(content);
  };
  for (const token of tokens) {
    const closed = token.nesting === -1 ? open.pop() : undefined;
    if (token.nesting === 1) open.push({ token, children: [] });
    else open.at(-1)?.children.push(closed?.token ? container(closed.token, closed.children) : leaf(token));
  }
  return open[0]?.children ?? [];
}

export function Markdown({ segments }: { readonly segments: readonly Segment[] }) {
  const source = segments.map(({ text, parameter }, at) =>
    parameter ? `\uE000${at}\uE001` : text.replace(MARKERS, ''),
  );
  const filled = (text: string) =>
    text.split(PARAMETER).map((part, at) => {
      const segment = at % 2 === 1 ? segments[Number(part)] : undefined;
      if (!segment) return lines(part);
      return (
        <mark class={segment.hasValue ? 'INFO' : 'WARNING'} title={segment.parameter}>
          {lines(segment.text)}
        </mark>
      );
    });
  return <div class="markdown">{elementsOf(parser.parse(source.join(''), {}), filled)}</div>;
}
