import { isControlSource } from '../controls/baseline.ts';
import { ControlReader, type PartText } from '../controls/control-text.ts';
import { ANSWERED_MEANS, coverageOf, type Tallies, type Tally } from '../controls/coverage/coverage.ts';
import { describeMissing } from '../controls/errors.ts';
import { UsageError } from '../node/errors.ts';
import { quote, quotedList } from '../text/quote.ts';
import { readConfined } from './confine.ts';
import { defineTool } from './tool.ts';

const MAX_IDS = { whole: 50, family: 1000 };
const PATH = { type: 'string', minLength: 1, description: 'One OSCAL file, relative to the root' } as const;

export const coverageTool = defineTool<{ readonly path: string; readonly family?: string }>(
  {
    name: 'coverage',
    title: 'Show what a document has answered',
    description:
      'Counts, by family, the controls, statements and parameters of its baseline for which a system security plan, ' +
      'component definition, assessment results or mapping has a response or a value, and lists the ids of the rest. ' +
      '"Answered" means only that something other than a placeholder is written, never that a control is implemented.',
    properties: {
      path: PATH,
      family: { type: 'string', description: "An `id` from `groups`: lists that family's missing ids" },
    },
    required: ['path'],
  },
  async ({ path, family }, options) => {
    const { document, graph } = await readConfined(path, options);
    const coverage = coverageOf(document, graph);
    const groups = coverage.groups.filter(({ id }) => id === (family ?? id));
    if (family !== undefined && groups.length === 0 && coverage.groups.length > 0)
      throw new UsageError(
        `there is no family ${quote(family)}; give ${quotedList(
          coverage.groups.map(({ id }) => id),
          'or',
          30,
        )}`,
      );
    const cut = (tally: Tally | null) => tally && { ...tally, missing: tally.missing.slice(0, MAX_IDS.whole) };
    const isCut = [coverage.controls, coverage.statements, coverage.parameters].some(
      (each) => (each?.missing.length ?? 0) > MAX_IDS.whole,
    );
    return {
      ...coverage,
      controls: cut(coverage.controls),
      statements: cut(coverage.statements),
      parameters: cut(coverage.parameters),
      groups: groups.map((group) => withIds(group, family === undefined ? 0 : MAX_IDS.family)),
      baselines: coverage.baselines.map((baseline) => withIds(baseline, 0)),
      caveats: [
        ...coverage.missingBaselines.map((missing) => `There is no figure, since ${describeMissing(missing)}.`),
        ...(isCut
          ? [
              `Each \`missing\` of the whole stops at ${MAX_IDS.whole} ids, and a family's at ${MAX_IDS.family}. Give \`family\` for more.`,
            ]
          : []),
        ...coverage.caveats,
      ],
    };
  },
);

/** With no ids wanted, a tally has no `missing`, since an empty one would say that none is. */
function withIds(tallies: Tallies, most: number): object {
  const cut = ({ missing, ...counts }: Tally) => (most === 0 ? counts : { ...counts, missing: missing.slice(0, most) });
  return {
    ...tallies,
    controls: cut(tallies.controls),
    statements: cut(tallies.statements),
    parameters: cut(tallies.parameters),
  };
}

export const controlTool = defineTool<{ readonly path: string; readonly id: string }>(
  {
    name: 'control',
    title: "Read a control's text",
    description:
      "Gives a control's statement and guidance with its parameters filled in, and the ids of its statements and " +
      'parameters. `path` is a catalog or profile, or a document that answers one, whose responses are then given too.',
    properties: {
      path: PATH,
      id: { type: 'string', minLength: 1, description: 'Its id or label, such as ac-2.1 or AC-2(1)' },
    },
    required: ['path', 'id'],
  },
  async ({ path, id }, options) => {
    const { document, graph } = await readConfined(path, options);
    const plain = (parts: readonly PartText[]) =>
      parts.map(({ id, label, depth, text }) => ({ id, label, depth, text }));
    const matches = new ControlReader(document, graph)
      .require(id)
      .map((control) => ({ ...control, statement: plain(control.statement), guidance: plain(control.guidance) }));
    return { path: document.path, matches, caveats: isControlSource(document) ? [] : [ANSWERED_MEANS] };
  },
);
