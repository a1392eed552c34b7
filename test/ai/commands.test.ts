import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import { folderWith, run } from '../support/command.ts';
import { control, make } from '../support/documents.mjs';
import { useModelCommands } from '../support/model-server.ts';
import { installWithOwnCorpus } from './own-corpus.ts';

const twoMistakes = { 'catalog.json': make('catalog', { uuid: 'nope', 'groups/0/controls/1/id': 'a-1' }) };
const withBadIds = (length) => ({
  'catalog.json': make('catalog', {
    'groups/0/controls': Array.from({ length }, (_, at) => control(`a-${at}`, { class: `not a token ${at}` })),
  }),
});
const honest = { text: 'NIST defines the form of this value [S1.1]. Replace the value.' };

describe('the model-backed commands', () => {
  const { converse, library } = useModelCommands();

  it('explains each finding with its quote and source, after naming the provider and model', async () => {
    const { status, stdout, requests } = await converse(['explain', 'catalog.json'], honest, { files: twoMistakes });
    expect(status).toBe(0);
    expect(stdout.split('\n')[0]).toMatch(/^Provider: anthropic at 127\.0\.0\.1:\d+, model: claude-sonnet-5$/);
    expect(stdout).toContain('The validator reports:\nF1 error[DATATYPE_MISMATCH]');
    expect(stdout).toContain(
      [
        "The model's own words stand behind the bar. They are unchecked, and may be wrong:",
        '│ NIST defines the form of this value [1].',
        '    [1] NIST, on Data types > uuid:',
        '        "A UUID is written as five groups of hexadecimal digits."',
        '│ Replace the value.',
      ].join('\n'),
    );
    expect(stdout).toMatch(/https:\/\/\S+ \(retrieved \d{4}-/);
    expect(stdout).toContain('Withheld: 0 quotes, 0 sentences, 0 labels.');
    expect(stdout).toContain('Tokens: 240 in (40 from the cache), 14 out, in 2 requests.');
    expect(stdout).not.toContain('THOUGHTS');
    expect(requests[0].body.system).toEqual(requests[1].body.system);
    expect(requests[0].body.system[0].cache_control).toEqual({ type: 'ephemeral' });
  });

  it('sends five findings by default, a few at once, and prints them in order', async () => {
    const slowestFirst = async (request) => {
      await pause(request.data.finding.label === 'F1' ? 400 : 100);
      return { text: `Mend ${request.data.finding.label} in the file.` };
    };
    const { stdout, server } = await converse(['explain', 'catalog.json'], slowestFirst, { files: withBadIds(9) });
    expect(stdout.match(/(?<=│ Mend )F\d/g)).toEqual(['F1', 'F2', 'F3', 'F4', 'F5']);
    expect(stdout).toContain('Sent 5 of 9 findings, gravest first (--limit 5).');
    expect(server.mostActive).toBeGreaterThan(1);
    expect(server.mostActive).toBeLessThanOrEqual(4);
  });

  it.each([
    [['--label', 'f2'], 0, ['F2']],
    [['--code', 'DATATYPE_MISMATCH'], 0, ['F1']],
    [['--severity', 'ERROR', '--limit', '1'], 0, ['F1']],
    [['--severity', 'warning'], 0, []],
    [['--label', 'F9'], 2, []],
    [['--code', 'NO_SUCH_CODE'], 2, []],
    [['--limit', '0'], 2, []],
  ])('selects with %j', async (flags, exit, labels) => {
    const { status, requests } = await converse(['explain', 'catalog.json', ...flags], honest, { files: twoMistakes });
    expect([status, requests.map(({ data }) => data.finding.label)]).toEqual([exit, labels]);
  });

  const commands = [['explain'], ['repair', '--draft'], ['walkthrough'], ['ask', 'What is a UUID?', '--document']];

  it.each(commands)('%s refuses what it could only guess at, before any call', async (...command) => {
    const files = {
      'broken.json': '{"catalog": {',
      'future.json': make('catalog', { 'metadata/oscal-version': '9.0.0' }),
    };
    for (const [file, exit, words] of [
      ['broken.json', 3, 'does not parse'],
      ['future.json', 3, 'holds no OSCAL release `9.0.0`'],
      ['absent.json', 2, 'absent.json'],
    ]) {
      const { status, stderr, requests } = await converse([...command, file], honest, { files });
      expect([status, requests]).toEqual([exit, []]);
      expect(stderr).toContain(words);
    }
  });

  it.each(commands.slice(0, 2))('%s refuses a finding whose rule is not in the corpus', async (...command) => {
    const rules = `<metaschema-meta-constraints xmlns="http://csrc.nist.gov/ns/oscal/metaschema/1.0"><context>
      <metapath target="/catalog"/><constraints><expect id="house" target="." test="metadata/published"/></constraints>
      </context></metaschema-meta-constraints>`;
    const files = { 'catalog.json': make('catalog'), 'rules.xml': rules };
    const { status, stderr, requests } = await converse(
      [...command, 'catalog.json', '--constraints', 'rules.xml'],
      honest,
      { files },
    );
    expect([status, requests]).toEqual([3, []]);
    expect(stderr).toContain('no source for the rule behind F1');
  });

  it.each(commands.slice(0, 3))('%s calls no model for a sound document', async (...command) => {
    const { status, stdout, requests } = await converse([...command, 'c.json'], honest, {
      files: { 'c.json': make('catalog') },
    });
    expect([status, requests]).toEqual([0, []]);
    expect(stdout).toContain('no findings');
  });

  it.each(commands)('%s --show-request prints the very request, with no key or SDK', async (...command) => {
    const args = [...command, 'catalog.json'];
    const files = withBadIds(1);
    const bare = installWithOwnCorpus(folderWith(), { hasPackages: false });
    const options = { files, command: join(bare, 'oscal-validate.cjs'), env: { ANTHROPIC_API_KEY: '' } };
    const shown = await converse([...args, '--show-request'], honest, options);
    expect([shown.status, shown.requests]).toEqual([0, []]);
    expect(shown.stderr).toMatch(/^Provider: anthropic/);
    const sent = await converse(args, honest, { files });
    expect(JSON.parse(shown.stdout)).toEqual([sent.requests[0].body]);

    for (const [provider, sdk] of [
      ['anthropic', 'sdk'],
      ['bedrock', 'bedrock-sdk'],
    ]) {
      const { status, stderr } = await converse(args, honest, { ...options, env: {}, provider });
      expect([status, stderr]).toEqual([3, expect.stringContaining(`npm install @anthropic-ai/${sdk}\n`)]);
    }
  });

  it('appends what a walkthrough omits', async () => {
    const script = { text: 'Start with G1, which holds one bad value.' };
    const { stdout } = await converse(['walkthrough', 'catalog.json'], script, { files: twoMistakes });
    const [covered, omitted] = stdout.split('Not covered by the narrative');
    expect(covered).toContain('F1 error[DATATYPE_MISMATCH]');
    expect(omitted).toMatch(/G2 .*cause C2[^]*F2 error\[CONSTRAINT_NOT_UNIQUE\]/);
    expect(omitted).not.toContain('F1');
  });

  it('does not count a group as covered by a sentence that was withheld', async () => {
    const script = { text: 'Start with G1. G2 shows that the system is insecure.' };
    const { result } = await converse(['walkthrough', 'catalog.json', '--format', 'json'], script, {
      files: twoMistakes,
    });
    expect(result.groups.map(({ covered }) => covered)).toEqual([true, false]);
    expect(result.omitted).toEqual(['F2']);
  });

  it.each(commands)('%s keeps its request small with thousands of findings', async (...command) => {
    const { stdout } = await converse([...command, 'catalog.json', '--show-request'], honest, {
      files: withBadIds(5000),
    });
    const sizes = JSON.parse(stdout).map(({ system, messages }) => system[0].text.length + messages[0].content.length);
    expect(Math.max(...sizes)).toBeLessThan(13_000);
  });

  it('redirects when the model declines, and screens what it said', async () => {
    const script = { refused: true, text: 'I cannot assess that. But your system is secure.' };
    const text = await converse(['ask', 'Is my system secure?'], script);
    expect(text.status).toBe(3);
    expect(text.stdout).toContain('qualified assessment');
    expect(text.output).not.toContain('is secure');
    const { result, stderr } = await converse(['ask', 'Is my system secure?', '--format', 'json'], script);
    expect(result).toMatchObject({ refused: true, withheld: { sentences: 2 }, usage: { outputTokens: 14 } });
    expect(stderr).toMatch(/^Provider: /);
  });

  it('gives ask the finding that the question names', async () => {
    const { requests } = await converse(['ask', 'Why F2?', '--document', 'catalog.json'], honest, {
      files: twoMistakes,
    });
    expect(requests[0].data.report.findings).toMatchObject([{ label: 'F2', value: 'a-1' }]);
  });

  it("groups a walkthrough by the report's causes, and sends one example of each", async () => {
    const files = {
      'catalog.json': make('catalog', {
        uuid: 'nope',
        'metadata/props': ['a', 'a', 'b'].map((name, value) => ({ name, value: `v${value}` })),
      }),
    };
    const { result, requests, cwd } = await converse(
      ['walkthrough', 'catalog.json', '--format', 'json'],
      {},
      { files },
    );
    const { causes, findings } = JSON.parse(run(['catalog.json', '--format', 'json'], { cwd }).stdout);
    expect(result.groups.map(({ cause, findings: labels }) => [cause, labels])).toEqual(
      causes.map(({ id }) => [id, findings.filter(({ cause }) => cause === id).map(({ label }) => label)]),
    );
    expect(requests[0].data.report.groups.map(({ example }) => example.label)).toEqual(
      result.groups.map((group) => group.findings[0]),
    );
  });

  it.each([
    ['What does AC-2 require?', 'ac-2'],
    ['What is IA-02 (1)?', 'ia-2.1'],
    ['How do I set a parameter for AC-2?', undefined],
    ['What does SHA-256 mean in a hash?', undefined],
  ])('points to coverage where a question asks for the text of a control: %s', async (question, id) => {
    const { stdout } = await converse(['ask', question], {});
    expect(/coverage FILE --control (\S+)/.exec(stdout)?.[1]).toBe(id);
  });

  it('serves as a library', async () => {
    const ai = await library(honest);
    const folder = folderWith({ ...twoMistakes, 'broken.json': '{' });
    const { explanations } = await ai.explain(join(folder, 'catalog.json'), { labels: ['F1'] });
    expect(explanations).toMatchObject([{ finding: { label: 'F1' }, quotes: [ai.requests[0].quote] }]);
    await expect(ai.walkthrough(join(folder, 'broken.json'))).rejects.toThrow(ai.Stopped);
    expect(ai.screen('The system is secure.')).toEqual({ shown: '', withheld: 1 });
  });
});

it('prints a bounded reply schema, which for repair requires a patch', () => {
  const fits = (command, reply) => new Ajv().validate(JSON.parse(run([command, '--show-schema']).stdout), reply);
  const reply = { refused: false, text: 'Words.', examples: [{ of: 'prop', value: '{}' }] };
  expect(fits('ask', reply)).toBe(true);
  expect(fits('ask', { ...reply, text: 'x'.repeat(5000) })).toBe(false);
  expect(fits('repair', reply)).toBe(false);
  expect(fits('repair', { ...reply, patch: [{ op: 'remove', path: '/catalog/uuid' }] })).toBe(true);
  expect(fits('repair', { ...reply, patch: [{ op: 'remove', path: 'uuid' }] })).toBe(false);
  expect(fits('repair', { ...reply, patch: [{ op: 'move', path: '/catalog/uuid' }] })).toBe(false);
});
