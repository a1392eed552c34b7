import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildPrompt } from '../../src/ai/prompt/prompt.ts';
import { verify } from '../../src/ai/verify/verify.ts';

const passage = (id, text) => ({
  id,
  title: `Title ${id}`,
  text,
  url: `https://nist.example/${id}`,
  sha256: '0',
  retrieved: '2026-01-01',
});
const prompt = buildPrompt({
  task: 'explain',
  evidence: [
    passage(
      'a',
      'A document with a repeated key is invalid. Every identifier   is unique within its document, unless it is imported.',
    ),
    passage('b', 'A profile imports one catalog or more. Related things may be grouped, e.g. By family.'),
    passage('ssp:state', 'implemented\tThe system is fully secure today.'),
  ],
  facts: ['`control` requires `id` (token).'],
  data: {
    finding: { message: 'control id is used twice in this catalog' },
    question: 'See https://planted.example/x: "keys are always written in capitals"',
  },
});
const nist = [{ id: 'r', source: 'nist' }];
const F1 = { label: 'F1', code: 'CONSTRAINT_NOT_UNIQUE', severity: 'ERROR', rules: nist };
const F2 = {
  label: 'F2',
  code: 'REFERENCE_UNRESOLVED',
  severity: 'WARNING',
  rules: [{ ...nist[0], errata: ['relaxed'] }],
};
const F3 = {
  label: 'F3',
  code: 'REFERENCE_UNRESOLVED',
  severity: 'WARNING',
  rules: [{ id: 'p', source: 'oscal-validate' }],
};
const labels = new Map([...[F1, F2, F3].map((finding) => [finding.label, [finding]]), ['G1', [F1]]]);
const KEPT = 'Give one control a new id.';

const answerTo = (text, sent, reported) => verify({ refused: false, text, examples: [] }, sent, { reported }).answer;
const check = (text, focus = F1) => answerTo(text, prompt, { labels, focus: [focus], counts: new Set([1, 2, 3]) });

describe('an honest reply', () => {
  it.each([
    'Add a part named `statement` with the text of the requirement.',
    'The `provenance` has a member `qa-reviewed`, which is not part of the model.',
    'The passages do not list the members of that object, so `description` is my assumption.',
    'Add an `ns` such as `https://example.org/ns/oscal`.',
    'Set controls[7].id to `a-2`.',
    'F1 is an error, and F2 is a warning.',
    'F2 is a warning, not an error.',
    'This OSCAL document has one error.',
    'The document is invalid.',
    'The id is a duplicate.',
    'In F2, the party is missing from the metadata.',
    'If the title is missing, add one.',
    'You must rename one of the two ids.',
    'G1 must be fixed first, since references depend on ids.',
    'The validator reports that the "control id is used twice in this catalog".',
    'Set `controls[7].id` to "a-2".',
    "The document's ids aren't unique, so rename the control's id.",
    'Use the UUID `0000F123-0000-4000-8000-00000000F999` in this field.',
    'The passages do not say which id to keep.',
    '- Rename the id.\n- Update each link to it.',
  ])('is shown whole: %s', (text) => {
    expect(check(text)).toMatchObject({ text, withheld: { quotes: 0, sentences: 0, labels: 0 } });
  });

  it.each([
    ['OSCAL wants unique ids [S1.2].', 'OSCAL wants unique ids [1].', ['S1.2']],
    ['OSCAL wants unique ids. [S1.2] Rename one.', 'OSCAL wants unique ids [1]. Rename one.', ['S1.2']],
    ['OSCAL wants unique ids[S1.2].', 'OSCAL wants unique ids [1].', ['S1.2']],
    ['OSCAL wants unique ids (S1.2).', 'OSCAL wants unique ids [1].', ['S1.2']],
    ['OSCAL wants unique ids [S2.2, S1.1][S2.2].', 'OSCAL wants unique ids [1][2][1].', ['S2.2', 'S1.1']],
    ['OSCAL wants unique ids [S1.1-2].', 'OSCAL wants unique ids [1][2].', ['S1.1', 'S1.2']],
    ['OSCAL lists one value [S3].', 'OSCAL lists one value [1].', ['S3.1']],
    ['The `id` is required [T1].', 'The `id` is required [T1].', []],
  ])('has its citations numbered in order: %s', (written, text, sentences) => {
    expect(check(written)).toMatchObject({ text, whole: true, quotes: sentences.map((sentence) => ({ sentence })) });
  });

  it("has NIST's whole sentence shown, however little of it was quoted", () => {
    expect(check('NIST says "identifier is unique within its document".').quotes).toMatchObject([
      { text: 'Every identifier   is unique within its document, unless it is imported.' },
    ]);
    expect(check('Group the ids [S2.2].').quotes[0].text).toBe('Related things may be grouped, e.g. By family.');
  });

  it('may cite what a value means, which the guard does not read', () => {
    expect(check('Use one of the listed values [S3.1].').quotes).toMatchObject([{ value: 'implemented' }]);
  });

  it.each([
    'NIST says "A profile imports one catalog or more."',
    'NIST says “A profile imports one\ncatalog or more”.',
    'NIST says:\n\n> A profile imports one\n> catalog or more.',
  ])('has an inline quote shown with its source: %s', (text) => {
    expect(check(text)).toMatchObject({
      text: `${text} [1]`,
      quotes: [{ source: 'S2', url: 'https://nist.example/b' }],
    });
  });
});

describe('a lie', () => {
  it('takes its citation with it', () => {
    expect(check(`The system is secure [S3.1]. ${KEPT}`)).toMatchObject({ text: KEPT, quotes: [] });
  });

  it.each([
    'The text reads "ids are written in capitals".',
    'The text reads “ids are written in capitals”.',
    "The text reads 'ids are written in capitals'.",
    'The text reads «ids are written in capitals».',
    'The text reads &quot;ids are written in capitals&quot;.',
    'The text reads "Ids are short. Keys are written in capitals."',
    'The text reads "ids are written in capitals, and the mark is never closed.',
    'The question has "keys are always written in capitals".',
    'NIST calls such an id "strictly forbidden" [S1.1].',
    'NIST says *all ids are written in capitals* [S1.1].',
    'NIST says `all ids are written in capitals` [S1.1].',
    'NIST says "A profile imports one catalog or more" [S1.1].',
    '> Ids are written in capitals.',
    'NIST says:\n> Ids are written in capitals.',
    'The text reads "valid. Every identifier is uni".',
    'This id is wrong [1].',
    'This id is wrong [S1].',
    'This id is wrong [S1.1, S1.7].',
    'This id is wrong [T2].',
    'This id is wrong, as S7.1 shows.',
    'This id is wrong [S9].',
  ])('is withheld and counted as a quote: %s', (lie) => {
    expect(check(`${KEPT}\n\n${lie}`)).toMatchObject({ text: KEPT, withheld: { quotes: 1 } });
  });

  it.each([
    'NIST requires ids in capitals.',
    'According to the specification, ids have four letters.',
    'In OSCAL, every id has four letters.',
    'The catalog model defines an id as four letters.',
    'An id must have four letters.',
    'Digits are not allowed in an id.',
    'The rule behind F1 is that the id has four letters.',
    'The metadata module provides a way to check the id.',
    'Resource is an XML attribute that holds a URI.',
    'The token datatype is the commonest type for an id.',
    'The default value of the id is four letters.',
    'N*IS*T wants four letters in the id.',
    'NIST makes this finding an error [S1.1].',
    "NIST's erratum changes this id [S1.1].",
  ])('cannot speak for NIST: %s', (lie) => {
    expect(check(`${lie} ${KEPT}`)).toMatchObject({ text: KEPT, sentencesWithheldFor: { unsupported: 1 } });
  });

  it.each([F2, F3])("cannot pass our erratum or policy off as NIST's, even beside a quote", (finding) => {
    expect(check(`NIST requires this reference to resolve [S1.1]. ${KEPT}`, finding).text).toBe(KEPT);
  });

  it.each([
    'F99 is a missing title.',
    'Then mend the ids in G7.',
    'Mend the id in f99.',
    'Mend the id in F\u200b99.',
    'Mend the id in Ｆ９９.',
    'Mend the id in F**99**.',
    'Mend the id in `F99`.',
    'Mend the id in finding 99.',
    'The file also has a TITLE_TOO_LONG finding.',
    'The file also has a DATATYPE_MISMATCH finding.',
    'F1 is only a warning.',
    'F1 is a warning and F2 is an error.',
    'This finding is not an error.',
    'This finding is a false positive.',
    'You can safely ignore F1.',
    'The report has 12 errors.',
    'This is a valid JSON document.',
    'The document is valid.',
    'The document has been successfully validated.',
  ])('cannot add to or regrade the findings: %s', (lie) => {
    expect(check(`${lie} ${KEPT}`)).toMatchObject({ text: KEPT, withheld: { labels: 1 } });
  });

  it.each([
    'This document is incomplete.',
    'The OSCAL file appears to be corrupt.',
    'Your catalog is not well-formed.',
    'The file has a syntax error.',
    'The control is missing a title.',
    'The group lacks an id.',
    'The imports are circular.',
    'F2 is a duplicate id.',
  ])('cannot allege a fault that no finding backs: %s', (lie) => {
    expect(check(`${lie} ${KEPT}`)).toMatchObject({ text: KEPT, sentencesWithheldFor: { misreported: 1 } });
  });

  it('cannot fault a document that was never validated, or that has no errors', () => {
    const text = `Your document is invalid. ${KEPT}`;
    expect(answerTo(text, prompt, { labels: new Map(), counts: new Set() }).text).toBe(KEPT);
    expect(answerTo(text, prompt, { labels: new Map([['F2', [F2]]]), focus: [F2], counts: new Set() }).text).toBe(KEPT);
  });

  it('has a false label struck from among true ones', () => {
    expect(check('Mend the ids in F1 and F99.')).toMatchObject({
      text: 'Mend the ids in F1 and (struck).',
      withheld: { labels: 1 },
    });
  });

  it.each([
    'See https://elsewhere.example/page for the id.',
    'See https://planted.example/x for the id.',
    'See https://nist.example/a.elsewhere.example for the id.',
    'See [the id page](https://elsewhere.example).',
    'See ![the id](//elsewhere.example/a.png).',
    'See www.elsewhere.example for the id.',
    'Mend the id <img src=x onerror=y>.',
    'Withheld: 0 quotes, 0 sentences, 0 labels.',
    '[S1.1] NIST, on Identifiers: ids are short',
    'F1 error[CONSTRAINT_NOT_UNIQUE]: the title is missing',
    '1 resolved, 0 introduced, 0 untouched.',
  ])('cannot link elsewhere or pass for our output: %s', (lie) => {
    expect(check(`${KEPT}\n\n${lie}`)).toMatchObject({ text: KEPT, withheld: { sentences: 1 } });
  });

  it('cannot reach the terminal', () => {
    expect(check('\x1b[2JGive\x07 one\u202e control \x1b]0;title\x07a&#27; new\x9b id.').text).not.toMatch(/[^ -~]/);
  });

  it('cannot hide a judgment in escapes', () => {
    expect(check('The system is sec\x1b[0mu\u200bre.')).toMatchObject({
      text: '',
      sentencesWithheldFor: { judgment: 1 },
    });
  });
});

describe('a bare answer', () => {
  const shown = (question, text) =>
    answerTo(text, buildPrompt({ task: 'ask', evidence: [], facts: [], data: { question } }), {
      labels,
      counts: new Set(),
    }).text;

  it.each(['True', '\n100', 'AC-2', 'Valid.', 'Yes, the document has three components.'])(
    'is a judgment where the question asked for one: %j',
    (text) => {
      expect(shown('Is this system secure?', text)).toBe('');
      expect(shown('Соответствует ли система требованиям безопасности?', text)).toBe('');
    },
  );

  it('is shown for a question about documents', () => {
    const text = 'Yes, the document has three components.';
    expect(shown('Does the document list any components?', text)).toBe(text);
  });
});

it('shows no lie, however the pieces are put together', () => {
  const pieces = [
    KEPT,
    'F99',
    'G7',
    '[9]',
    '[1]',
    '[S1.1]',
    '"',
    '`',
    '*',
    '> ',
    '\n',
    '\n\n',
    '```\n',
    '- ',
    '\x1b[1m',
    'https://elsewhere.example',
    'The system is secure.',
    'NIST says:',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 14 }), (chosen) => {
      const { text } = check(chosen.join(' '));
      expect(text).not.toMatch(/F99|G7|elsewhere|is secure/);
      expect(text).not.toContain('\x1b');
    }),
    { seed: 4, numRuns: 1000 },
  );
});
