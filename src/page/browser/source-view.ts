// A file's text in a read-only CodeMirror, which draws only what is in sight, however long the file is.
import { HighlightStyle, LRLanguage, syntaxHighlighting } from '@codemirror/language';
import { EditorState, type Text } from '@codemirror/state';
import { Decoration, EditorView, highlightActiveLine, highlightSpecialChars, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { parser as json } from '@lezer/json';
import { parser as xml } from '@lezer/xml';
import { parser as yaml } from '@lezer/yaml';
import { SEVERITIES } from '../../findings/finding.ts';
import type { MarkedSource, SourceMark } from '../messages.ts';

const PARSERS = { json, xml, yaml };
const TONES = { ERROR: '--error', WARNING: '--warning', INFO: '--link', UNVERIFIABLE: '--unverifiable' } as const;

const colours = HighlightStyle.define([
  { tag: [tags.propertyName, tags.tagName], color: 'var(--link)' },
  { tag: [tags.attributeName, tags.number, tags.bool, tags.null], color: 'var(--good)' },
  { tag: [tags.comment, tags.punctuation, tags.processingInstruction], color: 'var(--muted)' },
]);

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '0.8125rem' },
  '&.cm-focused': { outline: '2px solid var(--link)', outlineOffset: '-2px' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { background: 'var(--inset)', color: 'var(--muted)', borderColor: 'var(--line)' },
  '.cm-activeLine': { background: 'color-mix(in srgb, var(--link) 9%, transparent)' },
  '.cm-specialChar': { color: 'var(--error)' },
  ...Object.fromEntries(
    SEVERITIES.map((severity) => [
      `.${severity}`,
      {
        borderBottom: `2px solid var(${TONES[severity]})`,
        background: `color-mix(in srgb, var(${TONES[severity]}) 14%, transparent)`,
      },
    ]),
  ),
});

function rangeOf(text: Text, { line, column, endColumn }: SourceMark): { from: number; to: number } {
  const { from, to } = text.line(Math.min(line, text.lines));
  return { from: Math.min(from + column - 1, to), to: Math.min(from + endColumn - 1, to) };
}

export class SourceView {
  readonly #view: EditorView;

  constructor(host: HTMLElement, { text, format, marks }: MarkedSource) {
    const doc = EditorState.create().toText(text);
    const underlines = marks.flatMap((mark) => {
      const { from, to } = rangeOf(doc, mark);
      return from < to ? Decoration.mark({ class: mark.severity }).range(from, to) : [];
    });
    // In a shadow root CodeMirror adds its styles without a <style> element, which the page's policy would block.
    const root = host.attachShadow({ mode: 'open' });
    const extensions = [
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ 'aria-label': 'The source', inputmode: 'none', tabindex: '0' }),
      EditorView.decorations.of(Decoration.set(underlines, true)),
      EditorView.lineWrapping,
      lineNumbers(),
      highlightActiveLine(),
      highlightSpecialChars(),
      format ? LRLanguage.define({ parser: PARSERS[format] }) : [],
      syntaxHighlighting(colours),
      theme,
    ];
    this.#view = new EditorView({ doc, extensions, root, parent: root });
  }

  show(mark: SourceMark): void {
    const { from } = rangeOf(this.#view.state.doc, mark);
    this.#view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
  }

  destroy(): void {
    this.#view.destroy();
  }
}
