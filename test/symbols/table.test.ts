import { describe, expect, it } from 'vitest';
import { withIds } from '../../src/symbols/reference.ts';
import { SymbolScope } from '../../src/symbols/scope.ts';
import { symbolsOf } from '../../src/symbols/table.ts';
import { Validator } from '../../src/validator/validator.ts';
import { component, make, uuid, wholePackage } from '../support/documents.mjs';

/** The references of one document of the small package, and the scope that explains them. */
function open(kind, changes = {}) {
  const files = { ...wholePackage(), [`${kind}.json`]: make(kind, changes) };
  const validator = new Validator({ host: { read: (name) => files[name] && JSON.stringify(files[name]) } });
  const { document } = validator.store.open(`${kind}.json`);
  return { scope: new SymbolScope(document, validator.graph), references: symbolsOf(document.tree).references };
}

function meanings(kind, changes) {
  const { scope, references } = open(kind, changes);
  return references.map((reference) => {
    const meant = scope.meaningOf(reference);
    return `${reference.key} ${reference.kind.noun}: ${meant ? `${meant.document.path} ${meant.node.name}` : 'nothing'}`;
  });
}

describe('the symbol table', () => {
  it("holds a plan's references, those that NIST's indexes check included", () => {
    const links = [{ href: `#${uuid(305)}`, rel: 'uses-service' }];
    expect(meanings('ssp', { 'system-implementation/components/0': component(304, 'this-system', { links }) })).toEqual(
      [
        'role-ids role: ssp.json role',
        'href service component: ssp.json component',
        'control-id control: catalog.json control',
        'param-id parameter: catalog.json param',
        'statement-id statement: catalog.json part',
        'component-uuid component: ssp.json component',
      ],
    );
  });

  it("holds a profile's selections, settings and alterations", () => {
    const modify = {
      'set-parameters': [{ 'param-id': 'a-2_prm' }],
      alters: [{ 'control-id': 'a-2', removes: [{ 'by-id': 'a-2_smt' }, { 'by-id': 'gone' }] }],
    };
    expect(meanings('profile', { modify })).toEqual([
      'with-ids control: catalog.json control',
      'with-ids control: catalog.json control',
      'param-id parameter: catalog.json param',
      'control-id control: catalog.json control',
      'by-id part or parameter: catalog.json part',
      'by-id part or parameter: nothing',
    ]);
  });

  it("follows links in prose, links into other files, and UUIDs in the author's own props", () => {
    const changes = {
      'metadata/remarks': `See [it](#${uuid(305)} "Title") and [the guide](catalog.json#${uuid(102)}), not #5.`,
      'metadata/props': [{ name: 'about', ns: 'https://example.com', value: uuid(304) }],
    };
    expect(meanings('poam', changes).slice(0, 3)).toEqual([
      'remarks object: ssp.json component',
      'remarks object: catalog.json resource',
      'value object: ssp.json component',
    ]);
  });

  it('knows where in a text each reference stands', () => {
    const prose = 'Use {{ insert: param, param }}, [a](#a-1) and {{insert:param,a-1_prm}}.';
    const { references } = open('catalog', { 'groups/0/controls/0/parts/0/prose': prose });
    const inProse = references.filter(({ text }) => text === prose);
    const renamed = inProse.map((reference) => [reference, reference.id.toUpperCase()]);
    expect(withIds(prose, renamed)).toBe('Use {{ insert: param, PARAM }}, [a](#A-1) and {{insert:param,A-1_PRM}}.');
  });

  it('gives a UUID that two objects share to the one of the right kind', () => {
    const { scope, references } = open('ssp', { 'metadata/parties/0/uuid': uuid(304) });
    const reference = references.find(({ key }) => key === 'component-uuid');
    const meant = scope.meaningOf(reference);
    expect([meant.node.name, scope.referencesTo(meant)]).toEqual(['component', [reference]]);
  });
});
