import { describe, expect, it } from 'vitest';
import { Validator } from '../../src/validator/validator.ts';
import { RELEASES } from '../../src/model/release.ts';
import { inputBreaking } from '../support/rule-inputs.ts';

/** `fires` if a finding cites it, `matches` if it ran on a node and held. */
function outcomeOf(rule, definition, release) {
  const input = inputBreaking(rule, definition, release);
  if (!input) return 'unreachable';
  const validator = new Validator({});
  let hasRun = false;
  validator.observe = (use, count) => (hasRun ||= use.rule === rule && count > 0);
  const { findings } = validator.validateContent(JSON.stringify(input), 'generated.json');
  expect(findings.filter(({ code }) => code === 'CONSTRAINT_NOT_EVALUATED' || code === 'INTERNAL_ERROR')).toEqual([]);
  const citing = findings.find(({ rules }) => rules.some(({ id }) => id === rule.id));
  // An author never sees Metapath, nor the wording kept for rules that we do not know.
  expect(`${citing?.message} ${citing?.help}`).not.toMatch(
    /@\w+=|\[@|has-oscal|does not meet|in the index|required form/,
  );
  return hasRun ? (citing ? 'fires' : 'matches') : 'skipped';
}

/** Rules on a definition that no model uses, or whose target the model lacks. */
function unreachableIn(version) {
  const ids = {
    'metadata.location-uuid.index-has-key.index-metadata-location-uuid': version < '1.1.3',
    'mapping-common.match-with-child-controls.allowed-values': version >= '1.2.1',
    'implementation-common.inventory-item.allowed-values.type-software-hardware-service-prop-name': version < '1.1.0',
    'assessment-common.response.required-asset.allowed-values.origin-type': version === '1.0.0',
    'profile.modify.set-parameter.is-unique.unique-profile-modify-set-parameter': version === '1.0.0',
  };
  return Object.keys(ids).filter((id) => ids[id]);
}

describe.each(RELEASES.map((release) => [release.version, release]))('OSCAL %s', (version, release) => {
  it('runs every constraint, and each fires on an input generated to break it', () => {
    const exceptions = release.definitions().flatMap((definition) =>
      definition.rules.flatMap((rule) => {
        const outcome = outcomeOf(rule, definition, release);
        // An open list, a rule that an erratum disables, and the uniqueness of what can occur only once.
        const cannotFail = rule.open || rule.test === 'true()' || rule.target === 'base64';
        return outcome === (cannotFail ? 'matches' : 'fires') ? [] : [`${outcome} ${rule.id}`];
      }),
    );
    expect(exceptions.sort()).toEqual(
      unreachableIn(version)
        .map((id) => `unreachable ${id}`)
        .sort(),
    );
  });
});

it('holds the 340 constraints of 1.2.3, and the one that an erratum adds', () => {
  expect(
    RELEASES.find(({ version }) => version === '1.2.3')
      .definitions()
      .flatMap(({ rules }) => rules),
  ).toHaveLength(341);
});
