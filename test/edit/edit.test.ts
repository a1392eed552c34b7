import { describe, expect, it } from 'vitest';
import { add, edit, move, read, remove, replace } from './support.ts';

describe('RFC 6902', () => {
  const text = '{"catalog":{"uuid":"u","metadata":{},"groups":[{"id":"a"}]}}';

  it.each([
    [{ op: 'delete', path: '/catalog' }, 'operation 1 needs an `op`'],
    [{ op: 'add', path: 'catalog', value: 1 }, 'JSON Pointer'],
    [{ op: 'add', path: '/catalog/a~2', value: 1 }, 'JSON Pointer'],
    [{ op: 'add', path: '/catalog/a' }, 'needs a `value`'],
    [{ op: 'copy', path: '/catalog/a' }, 'needs a `from`'],
    [{ op: 'test', path: '/catalog/uuid', value: 'v' }, 'the value there is another'],
    [{ op: 'remove', path: '' }, 'the whole document'],
    [{ op: 'move', from: '/catalog', path: '/profile' }, 'no longer be a catalog'],
    [replace('title', 'x'), 'there is no `title`'],
    [remove('constructor'), 'there is no `constructor`'],
    [remove('groups/-'), 'no place `-` in an array of 1 item'],
    [add('groups/2', {}), 'no place `2`'],
    [add('groups/01', {}), 'no place `01`'],
    [add('uuid/a', 1), 'neither object nor array'],
    [move('groups', 'groups/0/groups'), 'into itself'],
    [add('__proto__/polluted', true), 'there is no `__proto__`'],
  ])('refuses %j', (operation, message) => expect(() => edit(text, operation)).toThrow(message));

  it('takes __proto__ for ordinary text', () => {
    expect(edit(text, add('metadata/__proto__', {}), add('metadata/__proto__/a', 1))).toContain(
      '{"__proto__":{"a":1}}',
    );
    expect(Object.prototype).not.toHaveProperty('a');
  });

  it('refuses copies that grow without bound', () => {
    const doubling = Array(60).fill({ op: 'copy', from: '/catalog/groups', path: '/catalog/groups/-' });
    expect(() => edit(text, add('groups/0/title', 'x'.repeat(9999)), ...doubling)).toThrow('at most 16 MB');
  });
});

describe('JSON', () => {
  const around = (body) =>
    `{\n    "catalog": {\n        "uuid": "\\u0075",\n        "metadata": { "n": 1.0 },\n${body}\n    }\n}`;

  it('follows the layout around the edit', () => {
    const patch = [add('metadata/a', [1, 2]), add('groups/0', { id: 'a' }), move('X', 'x')];
    expect(edit(around('        "X": 1e3,\n        "groups": []'), ...patch)).toBe(
      around(
        '        "x": 1e3,\n        "groups": [\n            {\n                "id": "a"\n            }\n        ]',
      ).replace('1.0', '1.0, "a": [1, 2]'),
    );
  });

  it('changes the later of two equal keys, and removes both', () => {
    const twice = around('"a": 1, "b": 2, "a": 3');
    expect(edit(twice, replace('a', 4))).toBe(around('"a": 1, "b": 2, "a": 4'));
    expect(edit(twice, remove('a'))).not.toContain('"a"');
  });
});

describe('YAML', () => {
  const around = (body) => `%YAML 1.2\n---\n# top\ncatalog:\n  uuid: u\n  metadata: {}\n${body}\n...\n`;

  it.each([
    ['quotes a number', '  v: 1.10  # c', [replace('v', '1.10')], '  v: "1.10"  # c'],
    ['keeps the kind of quotes', "  v: 'a'", [replace('v', 'b')], "  v: 'b'"],
    ['drops a tag with its value', '  v: !!int 1', [replace('v', 'b')], '  v: b'],
    [
      'fills an empty value',
      '  v: # c\n  w:',
      [replace('v', 'a'), replace('w', { a: 1 })],
      '  v: a # c\n  w:\n    a: 1',
    ],
    ['keeps the comment of a removed line', '  v: [] # c\n  w: 1', [remove('v')], '  # c\n  w: 1'],
    ['removes the key beside a dash', '  l:\n  - a: 1\n    b: 2', [remove('l/0/a')], '  l:\n  - b: 2'],
    ['empties a block', '  l: # c\n    - a', [remove('l/0')], '  l: [] # c'],
    [
      'fills `[]` in the style of other lists',
      '  k:\n  - a\n  l: []',
      [add('l/0', { a: 1, b: 2 })],
      '  k:\n  - a\n  l:\n  - a: 1\n    b: 2',
    ],
    [
      'adds an item above the comment of the next',
      '  l:\n    - a\n    # c\n    - c',
      [add('l/1', 'b')],
      '  l:\n    - a\n    - b\n    # c\n    - c',
    ],
    [
      'makes a mapping an item',
      '  l:\n    # c\n    a: 1 # d\n    b: 2',
      [replace('l', [{ a: 1, b: 2 }])],
      '  l:\n    # c\n    - a: 1 # d\n      b: 2',
    ],
    [
      'keeps what a replacement restates',
      '  m:\n    a: 1 # c\n    b: 2',
      [replace('m', { a: 1, b: 3 })],
      '  m:\n    a: 1 # c\n    b: 3',
    ],
    [
      'writes lines as a literal',
      '  v: > # c\n    a\n\n  w: 1',
      [replace('v', 'a\nb')],
      '  v: |- # c\n    a\n    b\n\n  w: 1',
    ],
    ['quotes lines that a comment would join', '  v: a\n      # c', [replace('v', 'a\nb')], '  v: "a\\nb"\n      # c'],
    ['adds after a literal that keeps its line ends', '  v: |+\n    a\n', [add('w', 1)], '  v: |+\n    a\n\n  w: 1'],
    ['keeps comments between brackets', '  l: [a, # c\n    b, c]', [remove('l/1')], '  l: [a  # c\n    , c]'],
    ['edits an explicit key', '  ? v\n  : 1', [replace('v', 2)], '  ? v\n  : 2'],
    ['rewrites a flow that lacks colons', '  m: {a, b: 1}', [replace('m/a', 1)], '  m:\n    a: 1\n    b: 1'],
    [
      'keeps an alias that changes with its anchor',
      '  a: &x 1\n  b: *x',
      [replace('a', '1'), replace('b', '1')],
      '  a: &x "1"\n  b: *x',
    ],
    [
      'writes out an alias whose anchor changes',
      '  a: &x\n    k: 1\n  b: *x',
      [replace('a/k', 2)],
      '  a: &x\n    k: 2\n  b:\n    k: 1',
    ],
    ['writes out an alias whose anchor goes', '  a: &x 1\n  b: *x', [remove('a')], '  b: 1'],
    [
      'overrides a merged key',
      '  a: &x {k: 1}\n  b:\n    <<: *x',
      [replace('b/k', 2)],
      '  a: &x {k: 1}\n  b:\n    <<: *x\n    k: 2',
    ],
    [
      'gives up a merge to remove its key',
      '  a: &x {k: 1, l: 2}\n  b:\n    <<: *x\n    m: 3',
      [remove('b/k')],
      '  a: &x {k: 1, l: 2}\n  b:\n    m: 3\n    l: 2',
    ],
  ])('%s', (_, before, patch, after) => expect(edit(around(before), ...patch)).toBe(around(after)));
});

describe('XML', () => {
  const around = (...lines) =>
    `<catalog xmlns="http://csrc.nist.gov/ns/oscal/1.0" uuid='u'>\n\t<metadata>\n${lines.map((line) => `\t\t${line}\n`).join('')}\t</metadata>\n</catalog>\n`;
  const [title, version, link] = ['<title>T</title>', '<version>1</version>', '<link href="h"/>'];
  const prop = (name) => `<prop name="${name}"/>`;

  it.each([
    [
      'adds an element where the model wants it',
      [`${title} <!-- c -->`, link],
      [add('metadata/version', '1')],
      [`${title} <!-- c -->`, version, link],
    ],
    ['adds before the first element', [version], [add('metadata/title', 'T')], [title, version]],
    [
      'opens an empty element',
      [link],
      [add('metadata/links/0/text', '_a_')],
      ['<link href="h">', '\t<text><em>a</em></text>', '</link>'],
    ],
    [
      "keeps an attribute's quotes",
      ["<link href='h' />"],
      [replace('metadata/links/0/href', "a'&"), add('metadata/links/0/rel', 'r')],
      [`<link href='a&apos;&amp;' rel="r" />`],
    ],
    [
      'keeps a comment inside a value',
      ['<version><!-- c -->0</version>'],
      [replace('metadata/version', '1')],
      [`${version}<!-- c -->`],
    ],
    [
      'moves an element with its comments',
      [version, link, '<!-- a -->', `${title} <!-- b -->`],
      [move('metadata/title')],
      ['<!-- a -->', `${title} <!-- b -->`, version, link],
    ],
    [
      'keeps the order of items that move',
      [link, link, link, prop('a'), prop('b')],
      [move('metadata/props/1')],
      [prop('a'), prop('b'), link, link, link],
    ],
    ['leaves an element that is in order', [title, version], [move('metadata/title')], [title, version]],
    ['removes an unknown element', [title, '<x><y/></x>'], [remove('metadata/x')], [title]],
    [
      'rewrites an element that should be an attribute',
      ['<link><href>h</href></link>'],
      [move('metadata/links/0/href')],
      ['<link href="h"></link>'],
    ],
    [
      'fills an empty wrapper',
      ['<revisions/>'],
      [add('metadata/revisions', [{ version: '1' }])],
      ['<revisions>', '\t<revision>', `\t\t${version}`, '\t</revision>', '</revisions>'],
    ],
    [
      'adds to a wrapper',
      ['<revisions>', '\t<revision/>', '</revisions>'],
      [add('metadata/revisions/-', {})],
      ['<revisions>', '\t<revision/>', '\t<revision/>', '</revisions>'],
    ],
    [
      'removes a wrapper with its last item',
      [title, '<revisions><revision/></revisions>'],
      [remove('metadata/revisions/0')],
      [title],
    ],
    [
      'sets the text of a field with flags',
      ['<document-id scheme="s"/>'],
      [replace('metadata/document-ids/0/identifier', 'i')],
      ['<document-id scheme="s">i</document-id>'],
    ],
  ])('%s', (_, before, patch, after) => expect(edit(around(...before), ...patch)).toBe(around(...after)));

  it('puts blocks of prose in order', () => {
    const part = (content) =>
      around(title).replace('</catalog>', `<control id="c"><part>${content}</part></control></catalog>`);
    const edited = edit(part(`<p>a</p>${title}${prop('a')}${link}<p>b</p>`), move('controls/0/parts/0/prose'));
    expect(edited).toBe(part(`${title}${prop('a')}<p>a</p><p>b</p>${link}`));
    expect(read(edited).anomalies).toEqual([]);
  });

  it.each([
    [add('metadata/colour', 'red'), 'has no place for `colour`'],
    [add('metadata/version', 1), 'would turn this number into a string'],
    [add('metadata/props', { name: 'a' }), 'must be an array'],
  ])('refuses what it cannot hold: %j', (operation, message) =>
    expect(() => edit(around(title), operation)).toThrow(message),
  );
});
