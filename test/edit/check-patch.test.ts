import { expect, it } from 'vitest';
import { connect } from '../mcp/client.ts';
import { folderWith } from '../support/command.ts';
import { uuid, wholePackage } from '../support/documents.mjs';

const renewing = (path) => [{ op: 'replace', path, value: uuid(9) }];

it('check_patch validates the importers, and takes their patches too', async () => {
  const { call } = await connect(folderWith({ ...wholePackage(), 'other.json': {} }));
  const request = {
    path: 'ssp.json',
    patch: renewing('/system-security-plan/system-implementation/components/1/uuid'),
  };
  const patch = renewing('/assessment-results/results/0/observations/0/subjects/0/subject-uuid');

  expect(await call('check_patch', { ...request, others: [{ path: '.' }] })).toMatchObject({
    introduced: [{ path: 'results.json', code: 'REFERENCE_UNRESOLVED' }],
    effects: [{ kind: 'dangles' }, { kind: 'renames' }],
  });
  expect(await call('check_patch', { ...request, others: [{ path: './results.json', patch }] })).toMatchObject({
    introduced: [],
    keepsMeaning: false,
    effects: [{ kind: 'renames', description: expect.stringContaining('Component 305') }],
  });
  expect((await call('check_patch', { ...request, others: [{ path: '..' }] })).error).toContain('outside the root');
});
