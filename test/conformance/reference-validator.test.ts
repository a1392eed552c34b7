import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Validator } from '../../src/validator/validator.ts';
import { asString } from '../../src/text/json.ts';
import { pointerSteps, valueAt } from '../../src/text/pointer.ts';
import { describeWithShared, shared } from '../support/shared.ts';

/** The JSON Pointer of `/catalog/group[2]/control[1]/@id`. */
function pointerOf(metapath, release) {
  let definition = release.document;
  let pointer = '';
  for (const step of metapath.split('/').slice(1)) {
    const [, at, name, position = '1'] = /^(@?)([^[]+)(?:\[(\d+)\])?$/.exec(step);
    const member = (at ? definition.flags : definition.children).get(name);
    pointer += `/${member.jsonName}${member.repeats ? `/${position - 1}` : ''}`;
    definition = member.definition;
  }
  return pointer;
}

const isAtOrJustBelow = (location, pointer) =>
  `${location}/`.startsWith(`${pointer}/`) && pointerSteps(location).length - pointerSteps(pointer).length <= 2;
const shape = (pointer) => pointer.replaceAll(/\/\d+/g, '').split('/').slice(-3).join('/');

const EXPLAINED = [
  // Errata: constrained-but-unlisted-props, objective-props, assessment-part-method, objective-counts, absent-keys.
  /^only theirs: ERROR allowed-values at inventory-items\/props\/name vendor-name$/,
  /^only theirs: ERROR allowed-values at parts\/props\/name method(-id)?$/,
  /^only theirs: ERROR has-cardinality min at .*(parts|objectives-and-methods)$/,
  /^only theirs: ERROR index-has-key index-metadata-party-uuid at .*responsible-roles$/,
  // An assessment may cite the parties and locations of an import, so with none supplied these are UNVERIFIABLE.
  /^only theirs: ERROR index-has-key index-metadata-(party|location)-uuid at metadata.* in an assessment$/,
  // It accepts a relative reference as a `uri`.
  /^only ours: metadata.link.matches.rel-reference-not-href /,
];

function circumstance(rule, pointer, { value, model }) {
  if (rule.includes('allowed-values')) return ` ${asString(valueAt(value, pointer))}`;
  return pointer.includes('/metadata/') && /assessment|milestones/.test(model) ? ' in an assessment' : '';
}

describeWithShared('the findings that oscal-cli 2.4.0 recorded', () => {
  it('differ from ours only for the reasons that docs/conformance.md gives', () => {
    const differences = new Map();
    const note = (kind, where) => differences.set(kind, [...(differences.get(kind) ?? []), where]);
    let agreed = 0;
    for (const line of readFileSync(shared('conformance/oscal-cli/results.jsonl'), 'utf8').trim().split('\n')) {
      const { path, outcome, constraints = {} } = JSON.parse(line);
      if (outcome === 'stopped') continue;
      const { findings, loaded } = new Validator({ oscalVersion: '1.1.3' }).validateContent(
        readFileSync(shared('documents', path)),
        path,
      );
      const ours = findings.filter(({ severity }) => severity === 'ERROR' || severity === 'WARNING');
      const matched = new Set();
      for (const [rule, nodes] of Object.entries(constraints)) {
        for (const pointer of nodes.map((node) => pointerOf(node, loaded.source.release))) {
          const same = ours.filter(({ location }) => isAtOrJustBelow(location, pointer));
          same.forEach((finding) => matched.add(finding));
          if (same.length > 0) agreed++;
          else
            note(
              `only theirs: ${rule} at ${shape(pointer)}${circumstance(rule, pointer, loaded.source)}`,
              `${path} ${pointer}`,
            );
        }
      }
      for (const finding of ours) {
        const rule = finding.rules.find(({ id, url }) => url.endsWith('.xml') && !id.startsWith('model.'));
        if (rule && !matched.has(finding))
          note(`only ours: ${rule.id} at ${shape(finding.location)}`, `${path} ${finding.location} ${finding.message}`);
      }
    }
    const unexplained = [...differences].filter(([kind]) => !EXPLAINED.some((pattern) => pattern.test(kind)));
    expect(unexplained).toEqual([]);
    expect(agreed).toBeGreaterThan(12_900);
  });
});
