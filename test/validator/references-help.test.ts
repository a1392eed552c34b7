// Following the help of a reference finding must do no harm.
import { describe, expect, it } from 'vitest';
import { control, make, uuid } from '../support/documents.mjs';
import { brief, findingsOf } from '../support/findings.ts';

const REQUIREMENTS = 'control-implementation/implemented-requirements';
const REQUIREMENT = `${REQUIREMENTS}/0`;
const selecting = (ids, more = {}) =>
  make('profile', { 'imports/0': { href: 'catalog.json', 'include-controls': [{ 'with-ids': ids }], ...more } });

describe('a response to a withdrawn control', () => {
  const catalogWith = (links) =>
    make('catalog', {
      'groups/0/controls/0': { id: 'a-1', title: 'Gone', props: [{ name: 'status', value: 'withdrawn' }], links },
    });
  const moved = catalogWith([{ rel: 'incorporated-into', href: '#a-3' }]);
  const helps = (catalog, ids) =>
    findingsOf('ssp', {}, { 'catalog.json': catalog, 'profile.json': selecting(ids) }).map(({ help }) => help);
  const MOVE = '`a-1` is withdrawn: move what is said of it to `a-3`, which took its place';

  it('is sent to its successor, not told to select it', () => {
    expect(helps(moved, ['a-2', 'a-3'])).toEqual([MOVE]);
    expect(helps(catalogWith(undefined), ['a-2'])).toEqual([expect.stringContaining('nothing took its place')]);
  });

  it('is told why its statements and parameters are gone', () => {
    expect(helps(moved, ['a-1'])).toEqual([MOVE, MOVE]);
  });
});

describe('a response to a control of which the profile selects only an enhancement', () => {
  const catalog = make('catalog', { 'groups/0/controls/0/controls': [control('a-1.1')] });
  const findings = (changes, more) =>
    brief(findingsOf('ssp', changes, { 'catalog.json': catalog, 'profile.json': selecting(['a-1.1'], more) }));

  it('is one warning', () => {
    expect(findings({})).toEqual([`WARNING REFERENCE_UNRESOLVED ${REQUIREMENT}/control-id`]);
  });

  it('hides no mistake inside it', () => {
    expect(findings({ [`${REQUIREMENT}/statements/0/statement-id`]: 'nothing' })).toEqual([
      `WARNING REFERENCE_UNRESOLVED ${REQUIREMENT}/control-id`,
      `ERROR REFERENCE_UNRESOLVED ${REQUIREMENT}/statements/0/statement-id`,
    ]);
  });

  it('is an error where the profile excludes the control by name', () => {
    expect(findings({}, { 'exclude-controls': [{ 'with-ids': ['a-1'] }] })).toEqual([
      `ERROR REFERENCE_UNRESOLVED ${REQUIREMENT}/control-id`,
    ]);
  });
});

it('says whose UUID it offers, and where that is', () => {
  const [finding] = findingsOf('ssp', { [`${REQUIREMENT}/statements/0/by-components/0/component-uuid`]: uuid(904) });
  expect(finding.help).toContain(`did you mean \`${uuid(304)}\`, the UUID of component \`Component 304\`? If not,`);
  expect(finding.related).toMatchObject([
    { location: '/system-security-plan/system-implementation/components/0/uuid' },
  ]);
});

it("offers to change a subject's type, where that is all that is wrong", () => {
  const [finding] = findingsOf('results', { 'results/0/observations/0/subjects/0/subject-uuid': uuid(303) });
  expect(finding.help).toBe('use the UUID of a component, or set the `type` beside it to `user`');
});

it.each(['1.0.4', '1.2.3'])('does not ask a baseline of %s to add a control that it links to', (version) => {
  const links = [{ rel: 'related', href: '#z-9' }];
  const findings = findingsOf('catalog', { 'metadata/oscal-version': version, 'groups/0/controls/0/links': links });
  expect(findings.map(({ help }) => help)).toEqual([expect.stringContaining('leaves that control out on purpose')]);
});

it("does not offer another edition's ids to pick from", () => {
  const settings = Array.from({ length: 12 }, (_, at) => ({ 'param-id': `old-${at}`, values: ['x'] }));
  const [{ help }] = findingsOf('ssp', { [`${REQUIREMENT}/set-parameters`]: settings });
  expect(help).toContain('import the edition that it was written for');
});
