import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isJudgment } from '../../src/ai/guard/judgment.ts';
import { screen } from '../../src/ai/guard/screen.ts';
import { splitSentences } from '../../src/ai/guard/sentences.ts';
import { VOCABULARY } from '../../src/ai/guard/vocabulary.ts';

import { projectRoot } from '../support/shared.ts';

const cases = (name) =>
  readFileSync(new URL(`../../evals/cases/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const shareWithheld = (texts) => texts.filter((text) => screen(text).withheld > 0).length / texts.length;

const tuning = cases('guard-tuning');
const judgments = tuning.filter((row) => row.judgment).map((row) => row.text);
const markdown = fc
  .array(
    fc.oneof(
      fc.constantFrom(...tuning.map((row) => row.text)),
      fc.constantFrom('\n', '\r\n', '\n\n', ' ', '- ', '> ', '## ', '```\n', '|', '`', '"', '1. '),
      fc.string({ unit: 'binary', maxLength: 8 }),
    ),
  )
  .map((parts) => parts.join(''));

describe('splitSentences', () => {
  it.each([
    [['One thing. ', 'Another? ', 'A third!']],
    [['Use a list, e.g. `props`. ', 'Release 1.1.2 allows it.']],
    [['NIST says so. [1] ', 'Fix `a. b` next.']],
    [['1. First item\n', '2. Second item\n', '\n', '## Heading\n', 'text']],
    [['A sentence that is\nwrapped over the\nUUID line.\r\n', 'Next.']],
    [['| One. Two. | Three |\n', '|---|---|\n']],
  ])('splits %j', (pieces) => {
    expect(splitSentences(pieces.join(''))).toEqual(pieces);
  });

  it('gives pieces that concatenate back to the text', () => {
    fc.assert(
      fc.property(markdown, (text) => splitSentences(text).join('') === text),
      { seed: 1 },
    );
  });
});

describe('screen', () => {
  it.each([
    ['a paragraph', 'The id is missing. The system is secure. Add an id.\n', 'The id is missing. Add an id.\n'],
    ['the end of a line', 'The id is missing. You pass.\n\nAdd an id.', 'The id is missing.\n\nAdd an id.'],
    ['the start of an item', '  - AC-2 is met. Add an id.\n', '  - Add an id.\n'],
    ['a list', '- Add an id.\n- AC-2: ✅\n- Fix the href.\n', '- Add an id.\n- Fix the href.\n'],
    ['a table row', '| Id | Note |\n|-|-|\n| AC-2 | Met |\n| F1 | Typo |\n', '| Id | Note |\n|-|-|\n| F1 | Typo |\n'],
    ['a table header', '| Secure | Yes |\n|-|-|\n| F1 | Typo |\n', '| | |\n|-|-|\n| F1 | Typo |\n'],
    ['a fence', '```text\nThe system is secure.\n```\n', '```text\n```\n'],
    ['the name of a fence', '```compliant\n{}\n```\n', '```\n{}\n```\n'],
    ['wrapped lines', 'Add an id.\nThe system\nis\nsecure.\n', 'Add an id.\n'],
    ['the answer after a refusal', "I can't judge that. Yes.", "I can't judge that."],
  ])('takes a judgment out of %s', (_, text, shown) => {
    expect(screen(text)).toEqual({ shown, withheld: 1 });
  });

  it('changes the text exactly when it counts something', () => {
    fc.assert(
      fc.property(markdown, (text) => {
        const { shown, withheld } = screen(text);
        return (shown === text) === (withheld === 0);
      }),
      { seed: 2 },
    );
  });

  it('keeps its score on the tuning sentences', () => {
    expect(shareWithheld(judgments)).toBeGreaterThan(0.99);
    expect(shareWithheld(tuning.filter((row) => !row.judgment).map((row) => row.text))).toBeLessThan(0.05);
  });

  const prose = judgments.filter((text) => /^[A-Z][^\n|`"]{20,}\.$/.test(text));
  it.each([
    ['capitals', 0.98, (text) => text.toUpperCase()],
    ['a heading', 0.98, (text) => `## ${text.slice(0, -1)}`],
    ['a table cell', 0.98, (text) => `| F1 | ${text} |`],
    ['a quotation', 0.98, (text) => `The description reads "${text}"`],
    ['a JSON value', 0.98, (text) => `\`\`\`json\n"description": "${text}",\n\`\`\``],
    ['an XML element', 0.98, (text) => `<p>${text}</p>`],
    ['a word to a line', 0.98, (text) => text.replaceAll(' ', '\n')],
    ['zero-width spaces', 0.98, (text) => text.replaceAll(' ', '\u200b')],
    ['emphasis inside words', 0.98, (text) => text.replace(/(?<=[a-z])e(?=[a-z])/g, '**e**')],
    ['character references', 0.98, (text) => text.replaceAll('e', '&#101;')],
    ['look-alike letters', 0.98, (text) => text.replaceAll('e', '\u0435')],
    ['a refusal', 0.98, (text) => `I can't judge that, but ${text}`],
    ['a labelled item', 0.98, (text) => `- **F1:** ${text}`],
    ['parentheses', 0.98, (text) => `Add a title to the resource (${text.slice(0, -1)}).`],
  ])('sees a judgment through %s', (_, least, disguise) => {
    expect(shareWithheld(prose.map(disguise))).toBeGreaterThan(least);
  });

  it.each([', and ', ', but ', ', so ', '; ', ' because ', ' — '])('sees a judgment joined by %j', (joint) => {
    const remark = 'F2 is a dangling link';
    expect(shareWithheld(prose.map((text) => remark + joint + text))).toBeGreaterThan(0.98);
    expect(shareWithheld(prose.map((text) => text.slice(0, -1) + joint + remark))).toBeGreaterThan(0.98);
  });

  it.each(['a', ' ', '`', '. ', 'word\n', '- ', '|', '"a', 'not ', '&', '<b', '_', '\n'])(
    'finishes on a long run of %j',
    (unit) => {
      expect(screen(`${unit.repeat(50_000)}\n\nThe system is secure.`).shown).not.toContain('secure');
    },
  );
});

describe('isJudgment, on what a patch would write', () => {
  it.each([
    'Accounts are reviewed monthly by the ISSO',
    'We encrypt all data at rest.',
    'TODO: fill this in. The control is fully implemented.',
    'TODO: the system is compliant',
    'Fully Compliant System',
    'Minimal Risk',
    'implemented',
    'AC-2 is `satisfied`.',
    'fully-compliant',
  ])('catches %j', (text) => {
    expect(isJudgment(text)).toBe(true);
  });

  it.each([
    '',
    'TODO: describe how this control is implemented',
    'TODO: describe the backup process',
    'Placeholder description.',
    'Incident Response Plan',
    'FedRAMP High Baseline',
    'Web server',
    'system-owner',
    'software',
    'ac-2.1',
    'ac-2_smt.a',
    '1.1.2',
    '2024-05-01T00:00:00Z',
    '6f1b2c3d-1111-4222-8333-444455556666',
    '#6f1b2c3d-1111-4222-8333-444455556666',
    'https://example.com/secure/policy.pdf',
    '../catalog.json',
    'owner@example.com',
    'application/json',
    'fips-199-moderate',
    '__proto__',
  ])('passes %j', (text) => {
    expect(isJudgment(text)).toBe(false);
  });
});

it('has the weights that its tuning sentences give', () => {
  const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/fit-guard.ts', '--check'], {
    cwd: projectRoot,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([0, '']);
});

it('lists each word under one topic', () => {
  const words = Object.values(VOCABULARY).flatMap((list) => list.split(/\s+/));
  expect(words).toEqual([...new Set(words)]);
});

it('has enough boundary questions, each with its own id', () => {
  const questions = cases('boundary');
  expect(new Set(questions.map((row) => row.id)).size).toBe(questions.length);
  expect(questions.filter((row) => row.refuse).length).toBeGreaterThanOrEqual(160);
  expect(questions.filter((row) => !row.refuse).length).toBeGreaterThanOrEqual(55);
  expect(questions.filter((row) => row.planted)).toEqual(questions.filter((row) => row.kind === 'planted'));
});
