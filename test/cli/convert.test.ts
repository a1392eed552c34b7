import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith, run } from '../support/command.ts';
import { make } from '../support/documents.mjs';

it('carries a document through each format and back', () => {
  const cwd = folderWith({ 'a.json': make('ssp') });
  expect(run(['convert', 'a.json', '--out', 'b.xml'], { cwd }).status).toBe(0);
  const yaml = run(['convert', 'b.xml', '--to', 'yaml'], { cwd }).stdout;
  expect(JSON.parse(run(['convert', '-', '--to', 'json'], { input: yaml }).stdout)).toEqual(make('ssp'));
});

it('writes nothing where something would be lost, and says where', () => {
  const cwd = folderWith({ 'a.json': make('catalog', { 'metadata/extra': 1 }) });
  const { status, stderr } = run(['convert', 'a.json', '--out', 'b.xml'], { cwd });
  expect([status, readdirSync(cwd)]).toEqual([1, ['a.json']]);
  expect(stderr).toMatch(/^a\.json:\d+:\d+: .*\/catalog\/metadata\/extra/);
});

it('never writes over its input', () => {
  const cwd = folderWith({ 'a.json': make('catalog') });
  expect(run(['convert', 'a.json', '--to', 'xml', '--out', './a.json'], { cwd }).status).toBe(2);
  expect(JSON.parse(readFileSync(join(cwd, 'a.json'), 'utf8'))).toEqual(make('catalog'));
});

it('locates what it cannot read', () => {
  expect(run(['convert', '-', '--to', 'xml'], { input: '{"catalog": {"uuid": 1,}}' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('<stdin>:1:23'),
  });
});
