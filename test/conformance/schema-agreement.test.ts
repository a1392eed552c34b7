import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { modelRuleId } from '../../src/findings/citations.ts';
import { validate } from '../../src/index.ts';
import { releaseNamed, RELEASES } from '../../src/model/release.ts';
import { valueAt } from '../../src/text/pointer.ts';
import { nistSchema } from '../support/nist-schemas.ts';
import { describeWithShared, publishedDocuments } from '../support/shared.ts';

const STRUCTURE =
  /^(REQUIRED_PROPERTY_MISSING|PROPERTY_UNDECLARED|TYPE_MISMATCH|ARRAY_TOO_SHORT|CHOICE_VIOLATED|DATATYPE_MISMATCH)$/;

/** The schemas also hold the closed lists that a flag or field declares for itself. */
const enumRules = (version) =>
  new Set(
    releaseNamed(version)
      .definitions()
      .flatMap(({ rules }) =>
        rules.filter((rule) => rule.kind === 'allowed-values' && !rule.open && rule.target === '.'),
      )
      .map(({ id }) => id),
  );
const enums = new Map(RELEASES.map(({ version }) => [version, enumRules(version)]));

const hasChoice = (ruleId, version) =>
  releaseNamed(version)
    .definitions()
    .find((definition) => modelRuleId(definition) === ruleId)
    .members.some(({ choice }) => choice !== undefined);

/** The erratum that explains a finding which NIST's schema does not make. */
function erratumFor({ code, rules }, version) {
  if (code === 'CHOICE_VIOLATED' && version <= '1.1.3') return 'schema-choice';
  if (code === 'REQUIRED_PROPERTY_MISSING' && version >= '1.2.0' && hasChoice(rules[0].id, version))
    return 'schema-required-beside-choice';
  if (code === 'DATATYPE_MISMATCH' && version === '1.0.3') return 'schema-patterns';
  if (code === 'DATATYPE_MISMATCH' && version <= '1.0.4' && rules[0].id === 'datatype.date') return 'schema-patterns';
  return undefined;
}

/** Undefined where the verdicts agree, errata aside. */
function disagreement(document, version) {
  const { findings } = validate(JSON.stringify(document), { oscalVersion: version });
  const ours = findings.filter(
    ({ code, rules }) =>
      STRUCTURE.test(code) || code === 'DOCUMENT_UNREADABLE' || rules.some(({ id }) => enums.get(version).has(id)),
  );
  expect(findings.filter(({ code }) => code === 'INTERNAL_ERROR')).toEqual([]);
  const schema = nistSchema(version);
  // A root `$schema` is ignored in every release, though the earliest schemas reject it.
  const { $schema: _, ...content } = document;
  if (!schema(content)) {
    const { instancePath, message } = schema.errors.toSorted(
      (a, b) => b.instancePath.length - a.instancePath.length,
    )[0];
    return ours.length > 0
      ? undefined
      : `${version} only Ajv: ${instancePath} ${message} ${JSON.stringify(valueAt(document, instancePath))?.slice(0, 60)}`;
  }
  const unexplained = ours.find((finding) => !erratumFor(finding, version));
  return unexplained && `${version} only we: ${unexplained.location} ${unexplained.message}`;
}

const jsonDocuments = () =>
  publishedDocuments()
    .filter(({ format }) => format === 'json')
    .map((entry) => ({ ...entry, text: readFileSync(entry.file, 'utf8').replace(/^\uFEFF/, '') }));

// prettier-ignore
const REPLACEMENTS = [
  null, true, 0, -1, 1.5, 80, [], {}, ['x'], [{}], '', ' ', 'x', ' x', 'x\n', 'a b', 'a\nb', '1', '9x', 'é', 'a:b', '#',
  '%zz', '#a b', 'https://example.org/a', 'https://example.org/a b', 'urn:x', 'a@example.org', 'a@', 'AAAA',
  '2026-03-01', '2026-02-30T00:00:00Z', '2026-03-01T09:30:00', '2026-03-01T09:30:00Z', '2026-03-01T09:30:00+01:15',
  '2026-03-01T25:00:00Z', '00000000-0000-4000-8000-000000000001', '00000000-0000-5000-8000-000000000001',
  '00000000-0000-1000-8000-000000000001',
];

/** Every place in a document, one for each distinct path of keys, so that rare properties are hit as often as common ones. */
function placesIn(value, shape = '', places = new Map()) {
  for (const [key, inner] of Object.entries(value)) {
    const innerShape = `${shape}/${Array.isArray(value) ? '*' : key}`;
    if (shape !== '') places.set(innerShape, [value, key]);
    if (typeof inner === 'object' && inner !== null) placesIn(inner, innerShape, places);
  }
  return places;
}

function mutate(document, [where, how, what]) {
  const places = [...placesIn(document).values()];
  const [holder, key] = places[where % places.length];
  if (how < 6) holder[key] = structuredClone(REPLACEMENTS[what % REPLACEMENTS.length]);
  else if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else if (how === 6) delete holder[key];
  else if (how === 7) [holder[`${key}x`]] = [holder[key], delete holder[key]];
  else {
    // A property from elsewhere in the document, which may or may not belong here.
    const [donor, donated] = places[what % places.length];
    holder[donated] = structuredClone(donor[donated]);
  }
}

describeWithShared("structure verdicts, against Ajv with NIST's schemas", () => {
  it('agree on every published JSON document', () => {
    const documents = jsonDocuments();
    const found = documents.flatMap(({ path, text }) => {
      const problem = disagreement(JSON.parse(text), validate(text).documents[0].judgedBy);
      return problem ? [`${path}: ${problem}`] : [];
    });
    expect(documents.length).toBeGreaterThan(390);
    expect(found).toEqual([]);
  });

  it('agree on 6,000 seeded mutations, 400 in each release', () => {
    const small = jsonDocuments().filter(({ bytes, path }) => bytes < 60_000 && !path.startsWith('awslabs'));
    const found = RELEASES.flatMap(({ version }, seed) => {
      const valid = small.filter(
        ({ text }) => nistSchema(version)(JSON.parse(text)) && !disagreement(JSON.parse(text), version),
      );
      const byModel = [...new Set(valid.map(({ model }) => model))].map((model) =>
        valid.filter((each) => each.model === model),
      );
      const pick = fc.noBias(fc.nat(1e6));
      return fc
        .sample(fc.tuple(pick, pick, fc.noBias(fc.nat(8)), pick), { seed, numRuns: 400 })
        .flatMap(([which, ...mutation], at) => {
          const ofModel = byModel[at % byModel.length];
          const document = JSON.parse(ofModel[which % ofModel.length].text);
          mutate(document, mutation);
          return disagreement(document, version) ?? [];
        });
    });
    expect(found).toEqual([]);
  }, 600_000);
});
