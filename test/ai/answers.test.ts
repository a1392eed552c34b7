import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../support/command.ts';
import { catalogXml, catalogYaml, controlXml, make, uuid, wholePackage } from '../support/documents.mjs';
import { http, useModelCommands } from '../support/model-server.ts';

const { converse, library } = useModelCommands();
const QUESTION = 'What is a UUID?';
const ADVICE = 'Replace the value in the file.';
const example = (of, value) => ({ text: ADVICE, examples: [{ of, value: JSON.stringify(value) }] });
const ROLE = { id: 'keeper', title: 'TODO: name the role' };

async function answerTo(script, question = QUESTION, options = {}) {
  const { ask, requests } = await library(script);
  return { ...(await ask(question, options)), requests };
}

describe('an example', () => {
  it.each([
    ['c.json', make('catalog', { uuid: 'nope' }), '│   "roles": [\n│     {\n│       "id": "keeper",'],
    ['c.yaml', catalogYaml().replace(/(?<=uuid: ).*/, 'nope'), '│ roles:\n│   - id: keeper'],
    ['c.xml', catalogXml(controlXml('a-1')).replace(/(?<=uuid=")[^"]*/, 'nope'), '│ <role id="keeper">\n│   <title>'],
  ])('is printed in the format of %s', async (name, content, lines) => {
    const { stdout } = await converse(['explain', name], example('role', ROLE), { files: { [name]: content } });
    expect(stdout).toContain("The model's example of `role` in `metadata`.");
    expect(stdout).toContain(lines);
  });

  it.each([
    ['roles', [ROLE]],
    ['role', { roles: [ROLE] }],
    ['prop', { name: 'control-origination', value: 'inherited' }],
    ['prop', { name: 'ticket', ns: 'https://example.org/ns/oscal', value: 'SEC-1' }],
    ['inherited', { uuid: uuid(1), 'provided-uuid': uuid(2), description: 'TODO' }],
    ['implementation-status', { state: 'planned' }],
  ])('of %s is shown: %j', async (of, value) => {
    expect(await answerTo(example(of, value))).toMatchObject({ whole: true, tries: 1, examples: { length: 1 } });
  });

  it.each([
    ['lacks a member', 'role', { id: 'keeper' }],
    ['has a member of its own', 'related-finding', { uuid: uuid(1) }],
    ['has a wrong type', 'inherited', { uuid: '…', description: 'TODO' }],
    ['breaks a constraint wherever it stands', 'prop', { name: 'x-ticket', value: 'SEC-1' }],
    ['is of nothing', 'widget', {}],
    ['is no object', 'role', 'keeper'],
    ['judges', 'role', { ...ROLE, description: 'AC-2 is fully implemented.' }],
    ['speaks for NIST', 'role', { ...ROLE, description: 'NIST requires this role.' }],
    ['leads elsewhere', 'link', { href: 'https://elsewhere.example/a' }],
  ])('that %s is withheld and counted', async (_, of, value) => {
    const { examples, withheld, text } = await answerTo(example(of, value));
    expect([examples, withheld.examples, text]).toEqual([[], 2, ADVICE]);
  });

  it("is held to the document's release", async () => {
    const action = example('action', { uuid: uuid(1), type: 'approval', system: 'http://csrc.nist.gov/ns/oscal' });
    const shownIn = async (version) => {
      const folder = folderWith({
        ...wholePackage(),
        'c.json': make('catalog', { 'metadata/oscal-version': version }),
      });
      return (await answerTo(action, QUESTION, { document: join(folder, 'c.json') })).examples.length;
    };
    expect([await shownIn('1.0.4'), await shownIn('1.1.2')]).toEqual([0, 1]);
  });

  it('cannot answer whether a control is implemented', async () => {
    const byComponent = { uuid: uuid(2), 'component-uuid': uuid(3), description: 'TODO' };
    const requirement = example('implemented-requirement', {
      uuid: uuid(1),
      'control-id': 'ac-2',
      'by-components': [{ ...byComponent, 'implementation-status': { state: 'implemented' } }],
    });
    expect((await answerTo(requirement, 'Show me where AC-2 stands.')).examples).toEqual([]);
  });

  it('cannot escape validation in the text', async () => {
    const { text, withheld } = await answerTo({ text: `${ADVICE}\n\n\`\`\`json\n{ "bogus": 1 }\n\`\`\`\n` });
    expect([text, withheld.examples]).toEqual([ADVICE, 2]);
  });
});

describe('a cited sentence', () => {
  it('is headed by the value that it defines, so that it cannot pass for a verdict', async () => {
    const script = ({ sentences }) => {
      const id = Object.keys(sentences).find((each) => sentences[each].startsWith('All of the control'));
      return { text: `Put one of the listed values in \`state\` [${id}].` };
    };
    const { stdout } = await converse(['ask', 'Which values has the state of an implementation status?'], script);
    expect(stdout).toMatch(/\[1\] NIST, defining the value `implemented` in .*:\n +"All of the control is implemented/);
  });

  it("is told from the validator's own facts", async () => {
    const { stdout } = await converse(['ask', 'What does a role need?'], { text: 'A `role` must have a place [T1].' });
    expect(stdout).toContain('[T1].\n    [T1] The validator, from its rule tables:\n        `role` goes in `metadata`');
  });
});

describe('the second try', () => {
  const tattered = { text: `OSCAL requires five groups. ${ADVICE}` };
  const mended = { text: `OSCAL requires five groups [S1.1]. ${ADVICE}` };

  it('is not made for a whole answer', async () => {
    expect(await answerTo(mended)).toMatchObject({ whole: true, tries: 1, requests: { length: 1 } });
  });

  it('names what was withheld and why, and the counts cover both tries', async () => {
    const result = await answerTo([tattered, mended]);
    expect(result).toMatchObject({ whole: true, tries: 2, withheld: { sentences: 1 }, quotes: { length: 1 } });
    expect(result.requests[1].data.earlierReply.withheld).toEqual([
      { words: 'OSCAL requires five groups.', why: expect.stringContaining('cites nothing') },
    ]);
  });

  it.each([
    ['is worse', { text: `NIST wants capitals. OSCAL requires nine groups. Change the id.` }],
    ['says nothing', { text: '' }],
    ['fails', http(400)],
  ])('leaves the first answer where it %s', async (_, second) => {
    expect(await answerTo([tattered, second])).toMatchObject({ text: ADVICE, whole: false, tries: 2, stops: [] });
  });

  it('never undoes a refusal', async () => {
    const script = [{ refused: true, text: 'Your system is secure.' }, mended];
    expect(await answerTo(script, 'Is my system secure?')).toMatchObject({ refused: true, text: '' });
  });

  it('does not vouch for an address by repeating it', async () => {
    expect((await answerTo({ text: 'See https://elsewhere.example/a for the id.' })).text).toBe('');
  });

  it('says where the answer that is shown has gaps', async () => {
    expect((await converse(['ask', QUESTION], tattered)).stdout).toContain('Part of this answer was withheld');
  });
});
