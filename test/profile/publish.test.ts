import { describe, expect, it } from 'vitest';
import { releaseFor } from '../../src/model/release.ts';
import { publishCatalog } from '../../src/profile/publish.ts';
import { ALL, AS_IS, calling, CATALOG, control, group, ids, KEEP, part, prop, resolve, shape } from './fixtures.ts';

function source(model, content) {
  const metadata = {
    title: model,
    'last-modified': '2024-01-01T00:00:00Z',
    version: '1',
    'oscal-version': '1.1.2',
    ...content.metadata,
  };
  return { model, value: { [model]: { ...content, metadata } }, release: releaseFor(model, metadata['oscal-version']) };
}

function publish(profile, catalogs = [CATALOG], now) {
  const { catalog } = resolve(profile, catalogs);
  const imported = catalogs.map((each) => source('catalog', each));
  return publishCatalog({ catalog, profile: source('profile', profile), href: 'profile.json', imported, now }).catalog;
}

describe('a published catalog', () => {
  it('takes its metadata from the profile, with the newest release and time of all inputs', () => {
    const links = [{ href: 'profile.pdf', rel: 'alternate' }];
    const newer = { ...CATALOG, metadata: { 'oscal-version': '1.2.0', 'last-modified': '2023-12-31T23:00:00-05:00' } };
    expect(publish({ imports: [ALL], metadata: { links, revisions: [{ version: '0' }] } }, [newer]).metadata).toEqual({
      title: 'profile',
      'last-modified': '2023-12-31T23:00:00-05:00',
      version: '1',
      'oscal-version': '1.2.0',
      props: [prop('resolution-tool', 'oscal-validate')],
      links: [{ href: 'profile.json', rel: 'source-profile' }],
    });
  });

  it('is dated now, if that is given', () => {
    expect(publish({ imports: [ALL] }, [CATALOG], '2020-02-02T00:00:00Z').metadata['last-modified']).toBe(
      '2020-02-02T00:00:00Z',
    );
  });

  it('has a UUID that follows its content, whatever the order of keys', () => {
    const uuidOf = (each) => publish({ imports: [ALL] }, [{ controls: [each] }]).uuid;
    expect(uuidOf({ id: 'c', title: 'C' })).toMatch(/^\w{8}-\w{4}-5\w{3}-\w{4}-\w{12}$/);
    expect(uuidOf({ id: 'c', title: 'C' })).toBe(uuidOf({ title: 'C', id: 'c' }));
    expect(uuidOf({ id: 'c', title: 'C' })).not.toBe(uuidOf({ id: 'c', title: 'D' }));
  });

  it('suits its release where an input is of OSCAL 1.0.0', () => {
    const metadata = { 'oscal-version': '1.0.0' };
    const old = { metadata, controls: [control('c', { params: [{ id: 'p' }, { id: 'q', 'depends-on': 'p' }] })] };
    const same = publish({ imports: [ALL], metadata }, [old]);
    expect(same.controls).toEqual(old.controls);
    expect(same.uuid).toMatch(/^\w{8}-\w{4}-4/);
    expect(publish({ imports: [ALL], metadata }, [old]).uuid).toBe(same.uuid);
    expect(publish({ imports: [ALL] }, [old]).controls[0].params[1]).toEqual({
      id: 'q',
      links: [{ href: '#p', rel: 'depends-on' }],
    });
  });

  it('has no empty arrays', () => {
    expect(Object.keys(publish({ imports: [calling('absent')], merge: AS_IS }))).toEqual(['uuid', 'metadata']);
  });

  it('carries the roles and parties that say keep or are named, and what those name', () => {
    const metadata = {
      roles: [
        { id: 'kept', props: KEEP },
        { id: 'named' },
        { id: 'unused' },
        { id: 'own', title: 'Theirs', props: KEEP },
      ],
      locations: [{ uuid: 'office' }, { uuid: 'elsewhere' }],
      parties: [
        { uuid: 'person', props: KEEP, 'member-of-organizations': ['firm'] },
        { uuid: 'firm', 'location-uuids': ['office'] },
      ],
    };
    const own = { roles: [{ id: 'own' }], 'responsible-parties': [{ 'role-id': 'named', 'party-uuids': ['person'] }] };
    const catalog = { ...CATALOG, metadata };
    const { roles, locations, parties } = publish({ imports: [ALL, ALL], metadata: own }, [catalog, catalog]).metadata;
    expect([ids(roles), locations, parties]).toEqual([
      ['own', 'kept', 'named'],
      [{ uuid: 'office' }],
      metadata.parties,
    ]);
  });

  it('holds only the loose parameters and resources that are used, set or kept', () => {
    const link = (id) => ({ links: [{ href: `#${id}` }] });
    const catalog = {
      params: [
        { id: 'inserted', ...link('r1') },
        { id: 'set' },
        { id: 'kept', props: KEEP },
        { id: 'unused', ...link('r4') },
      ],
      controls: [control('c', { parts: [part('s', { prose: '{{ insert: param, inserted }}, see [this](#R2).' })] })],
      'back-matter': {
        resources: [
          { uuid: 'r1' },
          { uuid: 'r2', citation: link('r3') },
          { uuid: 'r3' },
          { uuid: 'r4' },
          { uuid: 'r5', props: KEEP },
        ],
      },
    };
    const published = publish({ imports: [ALL], modify: { 'set-parameters': [{ 'param-id': 'set' }] } }, [catalog]);
    expect(ids(published.params)).toEqual(['inserted', 'set', 'kept']);
    expect(published['back-matter'].resources.map(({ uuid }) => uuid)).toEqual(['r1', 'r2', 'r3', 'r5']);
  });

  it('takes the last resource with a UUID, unless only an earlier one says keep', () => {
    const backMatter = (title, first, second) => ({
      'back-matter': {
        resources: [
          { uuid: 'r1', title, props: first },
          { uuid: 'r2', title, props: second },
        ],
      },
    });
    const catalog = {
      controls: [control('c', { links: [{ href: '#r1' }] })],
      ...backMatter('theirs', undefined, KEEP),
    };
    const { resources } = publish({ imports: [ALL], ...backMatter('ours') }, [catalog])['back-matter'];
    expect(resources.map(({ uuid, title }) => `${uuid} ${title}`)).toEqual(['r2 theirs', 'r1 ours']);
  });

  it('has no group with both groups and controls', () => {
    const overlay = { groups: [group('b', { controls: [control('b-9')] })] };
    expect(shape(publish({ imports: [calling('b-1'), ALL], merge: AS_IS }, [CATALOG, overlay]))).toBe(
      'b[B[b-9] b-inner[b-1]]',
    );
  });
});
