// Metapath against an XPath 3.1 library, on the XML form of one catalog.
import fontoxpath from 'fontoxpath';
import { parseXmlDocument } from 'slimdom';
import { expect, it } from 'vitest';
import { query, QueryError } from '../../src/library/query.ts';
import { seededExpressions } from './expressions.ts';

const NAMESPACE = 'http://csrc.nist.gov/ns/oscal/1.0';
const control = (id, inner = '') =>
  `<control id="${id}" class="a"><title>${id}</title><param id="${id}_p"><label>b</label></param>` +
  `<prop name="label" value="${id}"/><prop name="sort-id" value="a"/><link href="#a-1"/>` +
  `<part id="${id}_s" name="statement"><part name="item"><prop name="label" value="B c"/></part><link href="#a"/></part>` +
  `${inner}</control>`;
const CATALOG =
  `<catalog xmlns="${NAMESPACE}"><metadata><title>T</title><prop name="keywords" value="a"/></metadata>` +
  `<group id="a"><title>A</title>${control('a-1')}${control('a-2', control('a-2.1'))}</group>` +
  `<group id="b"><title>B</title><prop name="label" value="b"/>${control('b-1')}</group></catalog>`;
const DOM = parseXmlDocument(CATALOG);
const ERROR = 'an error';

function pathOf(node) {
  if (node === DOM) return '/';
  if (node === DOM.documentElement) return `/${node.localName}`;
  const position = node.parentNode.children.filter(({ localName }) => localName === node.localName).indexOf(node) + 1;
  return `${pathOf(node.parentNode)}/${node.localName}[${position}]`;
}

function byOracle(expression) {
  const { evaluateXPath } = fontoxpath;
  const options = { namespaceResolver: (prefix) => (prefix ? null : NAMESPACE), disableCache: true };
  const shown = `(${expression}) ! (if (. instance of node()) then . else string(.))`;
  try {
    const items = evaluateXPath(shown, DOM, null, null, evaluateXPath.ALL_RESULTS_TYPE, options);
    // Every expression here that gives nodes is a path or a set, yet the oracle now and then repeats a node.
    return typeof items[0] === 'string' ? items : [...new Set(items)].map(pathOf);
  } catch {
    return ERROR;
  }
}

function byMetapath(expression) {
  try {
    return query(expression, CATALOG).items.map(({ metapath, value }) => metapath ?? value);
  } catch (error) {
    if (error instanceof QueryError) return ERROR;
    throw error;
  }
}

it('agrees with fontoxpath on 5,000 seeded expressions', () => {
  const results = seededExpressions(17, 5000).map((expression) => ({
    expression,
    ours: byMetapath(expression),
    oracle: byOracle(expression),
  }));
  expect(results).toHaveLength(5000);
  expect(results.filter(({ ours, oracle }) => JSON.stringify(ours) !== JSON.stringify(oracle))).toEqual([]);
  // Agreement on errors and on empty results would prove little.
  expect(results.filter(({ ours }) => ours !== ERROR && ours.length > 0).length).toBeGreaterThan(3500);
}, 240_000);
