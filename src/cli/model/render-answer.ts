// An answer for a terminal. Every line of the model's is behind a bar, so that none can pass for NIST's or for ours.
import type { Answer, Example, Quote } from '../../ai/answer.ts';
import { splitBlocks } from '../../ai/guard/sentences.ts';
import { shownMarksIn } from '../../ai/verify/marks.ts';
import type { Paint } from '../../report/style.ts';
import { printable, quote } from '../../text/quote.ts';

const REDIRECT =
  'The model declined. This tool checks structural conformance only; for any other question about a control, a system or a package, seek a qualified assessment.';
const HEADING = "The model's own words stand behind the bar. They are unchecked, and may be wrong:";
const INDENT = '    ';

export function paragraphs(blocks: readonly (string | false | undefined)[]): string {
  return blocks.flatMap((block) => (block ? `${block.trimEnd()}\n` : [])).join('\n');
}

export function renderAnswer(answer: Answer, paint: Paint): string {
  const { refused, text, quotes, facts, examples, stopped } = answer;
  if (stopped !== undefined) return `No usable reply: ${stopped}.\n`;
  const citesNothing = quotes.length + facts.length === 0;
  return paragraphs([
    text !== '' && [paint('bold', HEADING), ...renderText(answer, paint)].join('\n'),
    ...examples.map((example) => renderExample(example, paint)),
    quotes.length > 0 && renderSources(quotes, paint),
    refused && REDIRECT,
    !refused && text === '' && "Nothing of the model's own words passed the checks.",
    !refused && text !== '' && citesNothing && paint('yellow', "The model cites nothing of NIST's for these words."),
    noteOnTries(answer, paint),
  ]);
}

const behindBar = (text: string, paint: Paint) =>
  text.split('\n').map((line) => `${paint('dim', '│')} ${printable(line)}`.trimEnd());

/** A sentence that cites ends its line, and what it cites stands directly under it. */
function renderText({ text, quotes, facts }: Answer, paint: Paint): string[] {
  return splitBlocks(text).flatMap((sentences) => {
    const lines: string[] = [];
    let pending = '';
    for (const [at, sentence] of sentences.entries()) {
      pending += sentence;
      const cited = shownMarksIn(sentence).flatMap(({ isFact, number }) =>
        isFact ? renderFact(number, facts[number - 1], paint) : renderQuote(number, quotes[number - 1], paint),
      );
      if (cited.length === 0 && at < sentences.length - 1) continue;
      lines.push(...behindBar(pending.trimEnd(), paint), ...new Set(cited));
      pending = '';
    }
    return lines;
  });
}

/** The heading says what the sentence defines, so that it cannot pass for a statement about the user's system. */
function renderQuote(number: number, cited: Quote | undefined, paint: Paint): string[] {
  if (!cited) return [];
  const subject = cited.value === undefined ? 'on' : `defining the value ${quote(cited.value)} in`;
  const lines = `"${cited.text}"`.split('\n').map((line) => INDENT.repeat(2) + printable(line.replaceAll('\t', ' | ')));
  return [[INDENT + paint('cyan', `[${number}] NIST, ${subject} ${printable(cited.title)}:`), ...lines].join('\n')];
}

function renderFact(number: number, fact: string | undefined, paint: Paint): string[] {
  if (!fact) return [];
  return [`${INDENT}${paint('cyan', `[T${number}] The validator, from its rule tables:`)}\n${INDENT.repeat(2)}${fact}`];
}

function renderExample({ of, within, oscalVersion, text }: Example, paint: Paint): string {
  const what = quote(of) + (within === undefined ? '' : ` in ${quote(within)}`);
  const heading = `The model's example of ${what}. The validator finds its form valid in OSCAL ${oscalVersion}; its values are made up:`;
  return [paint('bold', heading), ...behindBar(text, paint)].join('\n');
}

function renderSources(quotes: readonly Quote[], paint: Paint): string {
  const marks = new Map<string, string>();
  for (const [at, { url, retrieved }] of quotes.entries()) {
    const source = `${url} (retrieved ${retrieved})`;
    marks.set(source, `${marks.get(source) ?? ''}[${at + 1}]`);
  }
  return ['Sources:', ...[...marks].map(([source, mark]) => `  ${mark} ${source}`)]
    .map((line) => paint('dim', line))
    .join('\n');
}

function noteOnTries({ whole, tries, text, withheld }: Answer, paint: Paint): string | false {
  if (!whole) return text !== '' && paint('yellow', 'Part of this answer was withheld, so it may be incomplete.');
  const wasAskedAgain = tries > 1 && Object.values(withheld).some((count) => count > 0);
  return wasAskedAgain && paint('dim', 'This answer is whole. What was withheld is from the other of two tries.');
}
