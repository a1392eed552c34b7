import { expect, it } from 'vitest';
import { openSession, validateInput } from '../../src/node/session.ts';
import { createValidator } from '../../src/index.ts';
import { profileOf, make } from '../support/documents.mjs';
import { describeWithShared, publishedDocuments, shared } from '../support/shared.ts';

/** What each finding says. */
const said = ({ findings }) =>
  findings.map(({ code, severity, location, message, count }) => [code, severity, location, message, count].join(' '));

it('judges the foot of a chain alike, whether or not its too distant head came first', () => {
  const files = Object.fromEntries(
    Array.from({ length: 60 }, (_, at) => [`${at}.json`, profileOf(`${at + 1}.json`, ['a-1'])]),
  );
  Object.assign(files, { '60.json': make('catalog'), 'ssp.json': make('ssp', { 'import-profile/href': '45.json' }) });
  files['ssp.json']['system-security-plan']['control-implementation']['implemented-requirements'][0]['control-id'] =
    'a-9';
  const found = (...paths) => {
    const report = createValidator({
      host: { read: (path) => files[path] && JSON.stringify(files[path]) },
    }).validateFiles(paths);
    return said({ findings: report.findings.filter(({ path }) => path === 'ssp.json') });
  };
  expect(found('ssp.json')).toEqual([expect.stringContaining('REFERENCE_UNRESOLVED ERROR')]);
  expect(found('0.json', 'ssp.json')).toEqual(found('ssp.json'));
});

describeWithShared('a batch of published documents', () => {
  it('finds in either order what its files find alone', async () => {
    for (const owner of new Set(publishedDocuments().map(({ path }) => path.split('/')[0])))
      await compare(shared('documents', owner));
  }, 300_000);

  async function compare(folder) {
    const inOrder = async (arrange, isAlone) => {
      const session = await openSession([folder], { resolve: [folder] });
      const results = arrange(session.inputs).map((input) => {
        // Forgetting every file leaves nothing of one document's run for the next.
        if (isAlone) session.validator.refresh([...session.host.touched]);
        return [input.path, said(validateInput(session, input))];
      });
      return Object.fromEntries(results);
    };
    const alone = await inOrder((inputs) => inputs, true);
    expect(await inOrder((inputs) => inputs)).toEqual(alone);
    expect(await inOrder((inputs) => inputs.toReversed())).toEqual(alone);
  }
});
