import { describe, expect, it } from 'vitest';
import { asXml, asYaml } from '../edit/support.ts';
import { catalogXml, component, controlXml, make, uuid, wholePackage } from '../support/documents.mjs';
import { BAD, fixed, NS, REQUIREMENT } from './support.ts';

const UNSAFE = { unsafe: true };
const COMPONENTS = 'system-implementation/components';
const SUBJECT = 'results/0/observations/0/subjects/0/subject-uuid';
const subjectIn = (results) => results.results[0].observations[0].subjects[0]['subject-uuid'];
const componentsIn = (ssp) => ssp['system-implementation'].components.map((each) => each.uuid);
const withBad = (id = BAD) => ({
  ...wholePackage(),
  'ssp.json': make('ssp', { [`${COMPONENTS}/1/uuid`]: id }),
  'results.json': make('results', { [SUBJECT]: id }),
});

describe('a malformed UUID', () => {
  it.each([BAD, 'web-server', `urn:uuid:${uuid(9)}`])('%s is followed into an importer', (id) => {
    const { root, errors } = fixed(withBad(id), UNSAFE);
    expect(errors).toEqual([]);
    expect(subjectIn(root('results.json'))).toBe(componentsIn(root('ssp.json'))[1]);
  });

  it('keeps the UUID inside its extra characters', () => {
    expect(componentsIn(fixed(withBad(`{${uuid(9)}}`), UNSAFE).root('ssp.json'))[1]).toBe(uuid(9));
  });

  it('is followed in links, prose and props, whatever its letter case', () => {
    const other = BAD.replace('a1', 'b1');
    const catalog = make('catalog', {
      'back-matter/resources': [
        { uuid: BAD, title: 'A', rlinks: [{ href: 'a' }] },
        { uuid: other, title: 'B', rlinks: [{ href: 'b' }] },
      ],
      'metadata/remarks': `See [A](#${BAD}), [B](#${other}) and [A again](#${BAD.toUpperCase()}).`,
      'metadata/links': [{ href: `#${BAD}` }],
      'metadata/props': [{ name: 'guide', ns: NS, value: other }],
    });
    const {
      metadata,
      'back-matter': {
        resources: [a, b],
      },
    } = fixed({ 'c.json': catalog }, UNSAFE).root('c.json');
    expect(metadata).toMatchObject({
      remarks: `See [A](#${a.uuid}), [B](#${b.uuid}) and [A again](#${a.uuid}).`,
      links: [{ href: `#${a.uuid}` }],
      props: [{ value: b.uuid }],
    });
  });

  it('is followed under a property that OSCAL does not know', () => {
    const results = make('results', {
      [SUBJECT]: 'web',
      'results/0/affected': [{ 'component-uuid': 'web', tier: 'web' }],
    });
    const { root } = fixed({ ...withBad('web'), 'results.json': results }, UNSAFE);
    expect(root('results.json').results[0].affected).toEqual([
      { 'component-uuid': componentsIn(root('ssp.json'))[1], tier: 'web' },
    ]);
  });

  it('changes nothing else in XML prose', () => {
    const prose = `<p>See\n   <a href="#${BAD}"><b>this</b></a>. <!-- why --></p>`;
    const xml = catalogXml(
      `${controlXml('a', prose)}<back-matter><resource uuid="${BAD}"><rlink href="a"/></resource></back-matter>`,
    );
    const text = fixed({ 'c.xml': xml }, UNSAFE).text('c.xml');
    const [, renewed] = /resource uuid="(.*?)"/.exec(text);
    expect(renewed).not.toBe(BAD);
    expect(text).toBe(xml.replaceAll(BAD, renewed));
  });

  it('gets the same replacement in every format', () => {
    const { 'ssp.json': ssp } = withBad();
    const { text, root } = fixed({ 'a.json': ssp, 'a.yaml': asYaml(ssp), 'a.xml': asXml(ssp) }, UNSAFE);
    for (const path of ['a.yaml', 'a.xml']) expect(text(path)).toContain(componentsIn(root('a.json'))[1]);
  });

  it.each([BAD, 'web-server'])('%s is still followed when the importer is fixed later', (id) => {
    const ssp = fixed({ 'ssp.json': withBad(id)['ssp.json'] }, UNSAFE).text('ssp.json');
    expect(fixed({ ...withBad(id), 'ssp.json': ssp }, UNSAFE).errors).toEqual([]);
  });

  it('of two documents gives each its own', () => {
    const files = {
      'a.json': make('catalog', { uuid: BAD }),
      'b.json': make('catalog', { uuid: BAD, 'metadata/remarks': 'B' }),
    };
    const { root } = fixed(files, UNSAFE);
    expect(root('a.json').uuid).not.toBe(root('b.json').uuid);
  });

  it('is not followed by a short name in an unrelated document', () => {
    const unrelated = make('results', { [SUBJECT]: 'web', 'import-ap/href': 'elsewhere.json' });
    expect(subjectIn(fixed({ ...withBad('web'), 'results.json': unrelated }, UNSAFE).root('results.json'))).toBe('web');
  });

  it('stays where a file that is only imported refers to it', () => {
    const subjects = [{ type: 'component', 'include-subjects': [{ 'subject-uuid': BAD, type: 'component' }] }];
    const { 'plan.json': _, ...inputs } = withBad();
    const plan = JSON.stringify(make('plan', { 'assessment-subjects': subjects }));
    const { files, dropped } = fixed(inputs, {
      ...UNSAFE,
      host: { read: (path) => (path === 'plan.json' ? plan : undefined) },
    });
    expect([files, dropped]).toMatchObject([[], [{ reason: expect.stringContaining('`plan.json` refers to it') }]]);
  });

  it('stays where an input that cannot be read has it', () => {
    const broken = JSON.stringify(withBad()['results.json']).slice(0, -1);
    expect(fixed({ ...withBad(), 'results.json': broken }, UNSAFE)).toMatchObject({ files: [], dropped: [{}] });
  });
});

describe('a repeated UUID', () => {
  it('leaves the references with the first of two like objects, and says so', () => {
    const { root, applied, errors } = fixed(
      { ...wholePackage(), 'ssp.json': make('ssp', { [`${COMPONENTS}/3`]: component(305, 'software') }) },
      UNSAFE,
    );
    expect(errors).toEqual([]);
    expect([componentsIn(root('ssp.json'))[1], subjectIn(root('results.json'))]).toEqual([uuid(305), uuid(305)]);
    expect(applied).toMatchObject([{ note: expect.stringContaining('keeps its 1 reference') }]);
  });

  it('takes along the references that can only mean the later object', () => {
    const ssp = make('ssp', {
      'metadata/parties/0/uuid': uuid(305),
      'metadata/responsible-parties': [{ 'role-id': 'admin', 'party-uuids': [uuid(305)] }],
    });
    const { root, errors } = fixed({ ...wholePackage(), 'ssp.json': ssp }, UNSAFE);
    expect(errors).toEqual([]);
    expect(root('ssp.json').metadata).toEqual(ssp['system-security-plan'].metadata);
    expect(subjectIn(root('results.json'))).toBe(componentsIn(root('ssp.json'))[1]);
  });

  it('that is also malformed gives each object its own', () => {
    const ssp = make('ssp', {
      [`${REQUIREMENT}/uuid`]: 'TODO',
      [`${REQUIREMENT}/statements/0/uuid`]: 'TODO',
      'system-implementation/users/0/uuid': '',
    });
    expect(fixed({ ...wholePackage(), 'ssp.json': ssp }, UNSAFE).errors).toEqual([]);
  });

  it('stays one UUID for an object that a later result restates', () => {
    const results = JSON.parse(JSON.stringify(make('results')).replaceAll(uuid(502), BAD));
    const [first] = results['assessment-results'].results;
    results['assessment-results'].results.push({
      ...first,
      uuid: uuid(510),
      findings: [{ ...first.findings[0], uuid: uuid(511) }],
    });
    const { text, root, errors } = fixed({ ...wholePackage(), 'results.json': results }, UNSAFE);
    expect(errors).toEqual([]);
    expect(
      JSON.parse(text('results.json').replaceAll(root('results.json').results[0].observations[0].uuid, BAD)),
    ).toEqual(results);
  });
});
