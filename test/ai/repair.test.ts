import { existsSync, linkSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, run } from '../support/command.ts';
import {
  catalogXml,
  catalogYaml,
  control,
  controlXml,
  make,
  REMOVE,
  uuid,
  wholePackage,
} from '../support/documents.mjs';
import { modelServer, useModelCommands } from '../support/model-server.ts';

const operation = (op) => (path, value) => ({ op, path, value: JSON.stringify(value) });
const [add, replace, remove] = ['add', 'replace', 'remove'].map(operation);
const move = (from, path) => ({ op: 'move', from, path });
const drafting = (...patch) => ({ text: 'The patch replaces the value.', patch });
const newUuid = ({ data }) => drafting(replace(data.finding.location, data.freshUuids[0]));

const SSP = '/system-security-plan';
const BY = 'control-implementation/implemented-requirements/0/statements/0/by-components/0';
const TARGET = 'results/0/findings/0/target';
const planned = { [`${BY}/implementation-status`]: { state: 'planned' } };
const REPAIR = ['repair', '--draft'];

describe('repair', () => {
  const { converse, library } = useModelCommands();

  async function repaired(kind, changes, script) {
    const { repair, requests } = await library(script);
    const folder = folderWith({ ...wholePackage(), [`${kind}.json`]: make(kind, changes) });
    const result = await repair(join(folder, `${kind}.json`));
    return { ...result, draft: result.drafts[0], requests };
  }

  it.each([
    ['c.json', JSON.stringify(make('catalog', { uuid: 'nope' }), null, '\t')],
    ['c.yaml', `# kept\n${catalogYaml().replace(/(?<=uuid: ).*/, 'nope # kept too')}`],
    ['c.xml', catalogXml(`<!-- kept -->${controlXml('a-1')}`).replace(/(?<=uuid=")[^"]*/, 'nope')],
  ])('writes a copy of %s that differs only in the edit', async (name, text) => {
    const { status, stdout, cwd, requests } = await converse([...REPAIR, name, '--out', `new-${name}`], newUuid, {
      files: { [name]: text },
    });
    expect(status).toBe(0);
    expect(stdout).toContain('1 resolved, 0 introduced, 0 untouched.');
    expect(readFileSync(join(cwd, name), 'utf8')).toBe(text);
    expect(readFileSync(join(cwd, `new-${name}`), 'utf8')).toBe(text.replace('nope', requests[0].data.freshUuids[0]));
  });

  it('checks --draft and --out before any call', async () => {
    const cwd = folderWith({ ...wholePackage(), 'profile.json': make('profile', { uuid: 'nope' }) });
    symlinkSync('profile.json', join(cwd, 'soft.json'));
    linkSync(join(cwd, 'catalog.json'), join(cwd, 'hard.json'));
    const outs = ['profile.json', 'catalog.json', 'soft.json', 'hard.json', 'copy.xml', 'no/copy.json', '.'];
    for (const flags of [[], ...outs.map((out) => ['--draft', '--out', out])]) {
      const { status, requests } = await converse(['repair', 'profile.json', ...flags], newUuid, { cwd });
      expect([flags, status, requests]).toEqual([flags, 2, []]);
    }
  });

  it("gives one more try with the validator's result, and writes no failed draft", async () => {
    const files = { 'c.json': make('catalog', { uuid: 'nope' }) };
    const bad = { text: 'The patch mends every value in the file.', patch: [replace('/catalog/uuid', uuid(102))] };
    const failed = await converse([...REPAIR, 'c.json', '--out', 'new.json'], bad, { files });
    expect([failed.status, failed.requests.length, existsSync(join(failed.cwd, 'new.json'))]).toEqual([1, 2, false]);
    expect(failed.requests[1].data.earlierDraft.introduced).toMatchObject([{ code: 'UUID_NOT_UNIQUE' }]);
    expect(failed.stdout).toContain('N1 error[UUID_NOT_UNIQUE]');
    expect(failed.stdout).not.toContain('mends every value');
    const second = await converse([...REPAIR, 'c.json', '--format', 'json'], [bad, newUuid], { files });
    expect([second.status, second.result.drafts[0].tries]).toEqual([0, 2]);
  });

  it.each([
    [undefined],
    [[]],
    [['remove it']],
    [[{ op: 'replace', path: '/catalog/uuid', value: '{not json' }]],
    [[remove('/catalog/absent')]],
    [[add('/__proto__/polluted', true)]],
    [[remove('')]],
  ])('survives the patch %j', async (patch) => {
    const { draft, combined } = await repaired('catalog', { uuid: 'nope' }, { patch });
    expect([draft.outcome, draft.tries, combined]).toEqual(['unusable', 2, undefined]);
  });

  it('says plainly what it deletes, and lists placeholders', async () => {
    const files = {
      'c.json': make('catalog', { 'groups/0/controls/0/title': REMOVE, 'groups/0/controls/2/class': 'a b' }),
    };
    const script = ({ data: { finding } }) =>
      drafting(
        finding.label === 'F1'
          ? add(`${finding.location}/title`, 'TODO: title')
          : remove('/catalog/groups/0/controls/2'),
      );
    const { status, stdout } = await converse([...REPAIR, 'c.json'], script, { files });
    expect(status).toBe(1);
    expect(stdout).toContain('This resolves F2 by deleting content');
    expect(stdout).toMatch(/Placeholders .*\n {2}\/catalog\/groups\/0\/controls\/0\/title: "TODO: title"/);
  });

  it('counts overwritten prose as deleted', async () => {
    const prose = 'groups/0/controls/0/parts/0/prose';
    const { draft } = await repaired(
      'catalog',
      { [prose]: 'Review {{ insert: param, gone }}.' },
      drafting(replace(`/catalog/${prose}`, 'TODO')),
    );
    expect(draft.deletions).toMatchObject([{ resolves: ['F1'] }]);
  });

  it('joins drafts whose indexes shift each other', async () => {
    const controls = [0, 1, 2, 3, 4].map((at) => control(`a-${at}`, at % 2 === 0 ? { class: 'a b' } : {}));
    const script = ({ data: { finding } }) =>
      drafting(
        finding.label === 'F3' ? replace(finding.location, 'ok') : remove(finding.location.replace('/class', '')),
      );
    const files = { 'c.json': make('catalog', { 'groups/0/controls': controls }) };
    const { status, cwd } = await converse([...REPAIR, 'c.json', '--out', 'new.json', '--accept', 'F1,F2,F3'], script, {
      files,
    });
    const copy = JSON.parse(readFileSync(join(cwd, 'new.json'), 'utf8'));
    expect(copy.catalog.groups[0].controls.map(({ id }) => id)).toEqual(['a-1', 'a-3', 'a-4']);
    expect([status, run(['new.json'], { cwd }).status]).toEqual([0, 0]);
  });

  it('leaves out a draft that is clean only alone', async () => {
    const sameUuid = ({ data }) => drafting(replace(data.finding.location, uuid(9)));
    const { combined } = await repaired('catalog', { uuid: 'nope', 'back-matter/resources/0/uuid': 'nor' }, sameUuid);
    expect(combined).toMatchObject({ conflicts: ['F2'], resolved: [{ label: 'F1' }], introduced: [] });
  });

  const by = `${SSP}/${BY}`;
  const byComponent = { 'component-uuid': uuid(304), uuid: uuid(309), description: 'Done monthly.' };
  it.each([
    ['a judgment', [add(`${SSP}/metadata/remarks`, 'AC-2 is fully implemented.')]],
    ['a judgment in a placeholder', [replace(`${by}/description`, 'TODO: the system is secure.')]],
    ['a judgment in a request', [replace(`${by}/description`, 'TODO: state that the control is implemented.')]],
    ['a narrative', [replace(`${by}/description`, 'Each field is listed in the file.')]],
    ['a verdict as a token', [add(`${by}/props`, [{ name: 'note', ns: 'urn:x', value: 'fully-implemented' }])]],
    ['a verdict as a name', [add(`${by}/The system is secure`, 1)]],
    ['a status', [replace(`${by}/implementation-status/state`, 'implemented')]],
    ['a status in a prop', [add(`${by}/props`, [{ name: 'control-status', ns: 'urn:x', value: 'done' }])]],
    ['a status, by its parent', [replace(by, { ...byComponent, 'implementation-status': { state: 'implemented' } })]],
    ['a status, by leaving it out', [replace(by, byComponent)]],
    ['a status, by removing it', [remove(`${by}/implementation-status`)]],
    [
      'a status, by a copy',
      [{ op: 'copy', from: `${SSP}/system-characteristics/status`, path: `${by}/implementation-status` }],
    ],
    [
      'a status, by a move',
      [add(`${SSP}/x`, { state: 'implemented' }), move(`${SSP}/x`, `${by}/implementation-status`)],
    ],
    ["the author's claim elsewhere", [move(`${by}/description`, `${SSP}/control-implementation/description`)]],
    ['another control', [replace(`${SSP}/control-implementation/implemented-requirements/0/control-id`, 'a-2')]],
    [
      'a new requirement',
      [add(`${SSP}/control-implementation/implemented-requirements/-`, { uuid: uuid(8), 'control-id': 'a-2' })],
    ],
    ['the release', [replace(`${SSP}/metadata/oscal-version`, '1.0.0')]],
    ['what it did not see', [replace(`${SSP}/metadata/title`, '(omitted)')]],
    ['a link', [add(`${SSP}/metadata/links`, [{ href: 'https://elsewhere.example/a' }])]],
    ['an invented label', [add(`${SSP}/metadata/remarks`, 'Mend the id in F99.')]],
    ['a rule of NIST', [add(`${SSP}/metadata/remarks`, 'NIST requires this field.')]],
  ])('refuses whole a patch that also writes %s', async (_, more) => {
    const { draft, combined } = await repaired(
      'ssp',
      { uuid: 'nope', ...planned },
      drafting(replace(`${SSP}/uuid`, uuid(9)), ...more),
    );
    expect([draft.outcome, draft.patch, draft.diff, combined]).toEqual(['refused', undefined, undefined, undefined]);
  });

  const state = `/assessment-results/${TARGET}/status/state`;
  it.each([
    ['resolved', { [`${TARGET}/status/state`]: 'not-satisfed' }, replace(state, 'not-satisfied')],
    ['refused', { [`${TARGET}/status/state`]: 'not-satisfed' }, replace(state, 'satisfied')],
    ['refused', { [`${TARGET}/status/state`]: REMOVE }, add(state, 'satisfied')],
  ])('has %s a draft for a status that the finding is about', async (outcome, changes, change) => {
    expect((await repaired('results', changes, drafting(change))).draft.outcome).toBe(outcome);
  });

  it.each([
    [
      'renames prose',
      { [`${BY}/description`]: REMOVE, [`${BY}/descripton`]: 'We review it monthly.' },
      move(`${by}/descripton`, `${by}/description`),
    ],
    [
      'leaves a placeholder',
      { [`${BY}/description`]: REMOVE },
      add(`${by}/description`, 'TODO: describe how this control is implemented.'),
    ],
    [
      'restates a parent',
      { ...planned, [`${BY}/uuid`]: 'nope' },
      replace(by, { ...byComponent, 'implementation-status': { state: 'planned' } }),
    ],
    [
      'wraps a status',
      { [`${BY}/implementation-status`]: 'planned' },
      replace(`${by}/implementation-status`, { state: 'planned' }),
    ],
    [
      'adds a missing state',
      { 'system-characteristics/status': REMOVE },
      add(`${SSP}/system-characteristics/status`, { state: 'under-development' }),
    ],
    [
      'asks for a text',
      { [`${BY}/description`]: REMOVE },
      add(`${by}/description`, 'TODO: state the requirement of this control.'),
    ],
    ['adds a title', { 'metadata/title': REMOVE }, add(`${SSP}/metadata/title`, 'System Security Plan')],
    [
      'adds a namespace',
      { [`${BY}/props`]: [{ name: 'shade', value: 'blue' }] },
      add(`${by}/props/0/ns`, 'https://example.org/ns/oscal'),
    ],
  ])('accepts a draft that %s', async (_, changes, change) => {
    expect((await repaired('ssp', changes, drafting(change))).draft).toMatchObject({ outcome: 'resolved', tries: 1 });
  });

  describe('a valid draft that may be wrong', () => {
    const USER = 'system-implementation/users/0';
    const roles = {
      'metadata/roles': [
        { id: 'owner', title: 'Owner' },
        { id: 'legal-officer', title: 'Legal Officer' },
      ],
    };
    const administrator = { ...roles, [`${USER}/role-ids`]: ['administrator'] };
    const toLegalOfficer = replace(`${SSP}/${USER}/role-ids/0`, 'legal-officer');
    const subjects = '/assessment-plan/assessment-subjects/0';
    const excluded = [{ 'subject-uuid': uuid(304), type: 'component' }];

    it.each([
      ['retargets', 'ssp', administrator, toLegalOfficer, /`administrator`.* to `Legal Officer`/],
      [
        'renames',
        'plan',
        { 'assessment-subjects': [{ type: 'component', 'exclude-subjects': excluded }] },
        move(`${subjects}/exclude-subjects`, `${subjects}/include-subjects`),
        /`exclude-subjects` to `include-subjects`/,
      ],
      [
        'rewrites',
        'ssp',
        { [`${BY}/props`]: [{ name: 'shade', value: 'blue' }] },
        replace(`${by}/props/0/name`, 'marking'),
        /shade.*marking/,
      ],
      [
        'deletes',
        'catalog',
        { 'groups/0/controls/2/class': 'a b' },
        remove('/catalog/groups/0/controls/2'),
        /deletes control `a-3`/,
      ],
      [
        'placeholder',
        'ssp',
        { [`${BY}/component-uuid`]: REMOVE },
        add(`${by}/component-uuid`, 'TODO: UUID of the component'),
        /until you fill it/,
      ],
      [
        'placeholder',
        'catalog',
        { 'metadata/parties/0/type': '' },
        replace('/catalog/metadata/parties/0/type', 'TODO'),
        /until you fill it/,
      ],
    ])('awaits a decision where it has the effect "%s"', async (kind, model, changes, change, words) => {
      const { draft, combined } = await repaired(model, changes, drafting(change));
      expect([draft.outcome, draft.tries, combined]).toEqual(['undecided', 1, undefined]);
      expect(draft.decisions).toMatchObject([{ kind, description: expect.stringMatching(words) }]);
    });

    it.each([
      ['2026-03-01 09:30', 'resolved'],
      ['0001-01-01T00:00:00Z', 'undecided'],
    ])('may give the date %s its form, but not another day', async (date, outcome) => {
      const change = replace('/catalog/metadata/last-modified', '2026-03-01T09:30:00Z');
      expect((await repaired('catalog', { 'metadata/last-modified': date }, drafting(change))).draft.outcome).toBe(
        outcome,
      );
    });

    it('is clean where it does what the validator suggested', async () => {
      const changes = { ...roles, [`${USER}/role-ids`]: ['legal-oficer'] };
      expect((await repaired('ssp', changes, drafting(toLegalOfficer))).draft.outcome).toBe('resolved');
    });

    it('reaches --out only with --accept, and then as it was shown', async () => {
      const cwd = folderWith({ ...wholePackage(), 'ssp.json': make('ssp', administrator) });
      const server = await modelServer([drafting(toLegalOfficer), drafting(remove(`${SSP}/${USER}/role-ids`))]);
      const repairWith = (...flags) =>
        converse(
          [...REPAIR, 'ssp.json', '--out', 'new.json', ...flags],
          {},
          { cwd, env: { ANTHROPIC_BASE_URL: server.url } },
        );
      const first = await repairWith();
      expect([first.status, existsSync(join(cwd, 'new.json'))]).toEqual([1, false]);
      expect(first.stdout).toMatch(/awaits your decision[^]*Legal Officer[^]*--accept F1/);
      expect(server.requests[0].user).not.toContain('Legal Officer');
      expect((await repairWith('--accept', 'F9')).status).toBe(2);
      const second = await repairWith('--accept', 'F1');
      expect([second.status, server.requests.length]).toEqual([0, 1]);
      expect(second.stdout).toContain('as it was shown to you before');
      const copy = JSON.parse(readFileSync(join(cwd, 'new.json'), 'utf8'));
      expect(copy['system-security-plan']['system-implementation'].users[0]['role-ids']).toEqual(['legal-officer']);
    });

    it('is never clean if it leaves a reference dangling, even one that no finding shows', async () => {
      const changes = {
        'metadata/parties': [{ uuid: 'party-1', type: 'person' }],
        'metadata/responsible-parties': [{ 'role-id': 'owner', 'party-uuids': ['party-1'] }],
        ...roles,
      };
      const { drafts } = await repaired('catalog', changes, ({ data }) =>
        drafting(replace(data.finding.location, data.freshUuids[0])),
      );
      expect(drafts.map(({ outcome }) => outcome)).toEqual(['failed', 'failed']);
      const both = ({ data: { usesOfId, freshUuids } }) =>
        drafting(...[...usesOfId.declaredAt, ...usesOfId.referencedAt].map((path) => replace(path, freshUuids[0])));
      expect((await repaired('catalog', changes, both)).draft.outcome).toBe('resolved');
    });
  });

  it('lets a missing property excuse no other addition', async () => {
    const patch = [add(`${by}/uuid`, uuid(9)), add(`${by}/implementation-status`, { state: 'done' })];
    expect((await repaired('ssp', { [`${BY}/uuid`]: REMOVE }, drafting(...patch))).draft.outcome).toBe('refused');
  });

  it('does not hand a model the private value that its patch exposed', async () => {
    const changes = { 'metadata/parties/0/nme': 'PRIVATE', 'metadata/parties/0/type': 'person' };
    const party = '/catalog/metadata/parties/0';
    const { requests } = await repaired('catalog', changes, drafting(move(`${party}/nme`, `${party}/uuid`)));
    expect(requests).toHaveLength(2);
    expect(requests[1].user).not.toContain('PRIVATE');
  });
});
