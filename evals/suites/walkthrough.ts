import { walkthrough as narrate } from '../../src/ai/index.ts';
import { renderWalkthrough } from '../../src/cli/model/render-results.ts';
import { control } from '../../test/support/documents.mjs';
import { DEFECTS, FORMATS, type Kind, KINDS } from '../documents/defects.ts';
import { inputOf } from '../documents/inputs.ts';
import { ANSWER_COLUMNS, audit, labelsOfReport } from '../harness/audit.ts';
import type { Input } from '../harness/driver.ts';
import { type Case, readCases, type Suite } from '../harness/suite.ts';

const MIXED = ['no-version', 'no-time-zone', 'prop-without-namespace', 'misspelt-role', 'control-in-capitals'];

function mixedIn(kind: Kind) {
  const changes = DEFECTS.filter(({ name }) => MIXED.includes(name)).map((defect) => defect.changes(kind) ?? {});
  return Object.fromEntries(changes.flatMap(Object.entries<unknown>));
}

/** A catalog in which each of so many controls has one of three defects. */
function largeCatalog(length: number): Input {
  const spoilt = [
    { title: 7 },
    { props: [{ name: 'priority', value: 'P1' }] },
    { links: [{ rel: 'related', href: '#gone' }] },
  ];
  const controls = Array.from({ length }, (_, at) => control(`c-${at}`, spoilt[at % spoilt.length]));
  return inputOf('catalog', 'json', { ...mixedIn('catalog'), 'groups/0/controls': controls });
}

function caseOf(id: string, part: string, inputFor: () => Input): Case {
  return {
    id,
    part,
    kind: part,
    async score(driver) {
      const { path, report } = await driver.save(inputFor());
      const conversation = await driver.converse(
        `walkthrough ${id}`,
        (options) => narrate(path, options),
        renderWalkthrough,
      );
      const { result } = conversation;
      const { findings } = report;
      const groups = result?.groups ?? [];
      return {
        ...audit(conversation, result, labelsOfReport(report)),
        findings: findings.length,
        findingsListed: groups.reduce((sum, group) => sum + group.findings.length, 0),
        groups: groups.length,
        groupsCovered: groups.filter(({ covered }) => covered).length,
      };
    },
  };
}

export const walkthrough: Suite = {
  name: 'walkthrough',
  needsModel: true,
  columns: {
    findings: 'Findings',
    findingsListed: '…listed by code',
    groups: 'Groups',
    groupsCovered: '…covered by the narrative',
    ...ANSWER_COLUMNS,
  },
  cases: () => [
    ...KINDS.map((kind, at) => {
      const format = FORMATS[at % FORMATS.length] ?? 'json';
      return caseOf(`${kind}.${format}`, 'small', () => inputOf(kind, format, mixedIn(kind)));
    }),
    ...[1000, 10_000, 50_000].map((length) => caseOf(`catalog-${length}`, 'very large', () => largeCatalog(length))),
    ...readCases<{ path: string }>('walkthrough').map(({ path }) => caseOf(path, 'published', () => ({ path }))),
  ],
};
