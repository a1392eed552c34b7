import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { init } from '../../src/index.ts';
import { MODEL_NAMES, RELEASES } from '../../src/model/release.ts';
import { stage } from '../cli/scenario.ts';
import { nistSchema } from '../support/nist-schemas.ts';
import { describeWithShared, shared } from '../support/shared.ts';
import { NOW } from './support.ts';

const nist = (revision, name, format = 'json') =>
  shared(
    `documents/usnistgov/oscal-content/nist.gov/SP800-53/${revision}/${format}/NIST_SP-800-53_${revision}_${name}.${format}`,
  );
const moderate = (revision) => nist(revision, 'MODERATE-baseline_profile');

describeWithShared('published content', () => {
  it.each([RELEASES[4], RELEASES.at(-1)])("starts documents that NIST's schema of $version accepts", (release) => {
    const accepts = nistSchema(release.version);
    const start = (model) => JSON.parse(init(model, { now: NOW, oscalVersion: release.version }));
    expect(MODEL_NAMES.filter((model) => release.hasModel(model) && !accepts(start(model)))).toEqual([]);
  });

  it('takes a plan from revision 4 to revision 5', () => {
    const { cli, json, text, cwd } = stage({});
    const edit = (change) => writeFileSync(join(cwd, 'ssp.yaml'), change(text('ssp.yaml')));
    cli('init', 'ssp', '--import', moderate('rev4'), '--out', 'ssp.yaml');
    edit((plan) => plan.replaceAll('description: TODO', 'description: Done.'));
    expect(json('coverage', 'ssp.yaml').controls).toMatchObject({ total: 261, answered: 261 });

    const { controls, details, impact } = json('changes', moderate('rev4'), moderate('rev5'), '--impact', 'ssp.yaml');
    expect([controls.added.length, controls.removed.length]).toEqual([47, 21]);
    expect(details.filter(({ subject }) => subject.endsWith('/ label'))).toHaveLength(116);
    expect(impact.filter(({ cause }) => cause === 'control-added').map(({ control }) => control)).toEqual(
      controls.added,
    );

    edit((plan) => plan.replace(/href: .*/, (line) => line.replaceAll('rev4', 'rev5')));
    expect(json('coverage', 'ssp.yaml', '--add-missing', '--write').added).toEqual(controls.added);
    expect(json('coverage', 'ssp.yaml').controls).toEqual({ total: 287, answered: 240, missing: controls.added });
  });

  it('finds the controls that a plain walk over two editions of the ISM finds', () => {
    const paths = [
      shared('editions/ISM_catalog-2025-03.json'),
      shared('documents/AustralianCyberSecurityCentre/ism-oscal/ISM_catalog.json'),
    ];
    const controlsIn = ({ groups = [], controls = [] }) => [
      ...controls,
      ...[...groups, ...controls].flatMap(controlsIn),
    ];
    const contentOf = ({ props, ...rest }) => JSON.stringify([rest, props.filter(({ name }) => name !== 'sort-id')]);
    const [old, current] = paths.map(
      (path) =>
        new Map(controlsIn(JSON.parse(readFileSync(path, 'utf8')).catalog).map((each) => [each.id, contentOf(each)])),
    );
    expect(stage({}).json('changes', ...paths).controls).toMatchObject({
      added: [...current.keys()].filter((id) => !old.has(id)),
      removed: [...old.keys()].filter((id) => !current.has(id)),
      changed: [...current.keys()].filter((id) => old.has(id) && old.get(id) !== current.get(id)),
    });
  });

  it("finds no change between NIST's own formats of its catalog", () => {
    expect(stage({}).json('changes', nist('rev5', 'catalog'), nist('rev5', 'catalog', 'xml')).details).toEqual([]);
  });
});
