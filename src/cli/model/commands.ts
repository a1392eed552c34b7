import { defineCommand, EXIT } from '../command.ts';
import { print } from '../terminal.ts';
import { UsageError } from '../../node/errors.ts';
import { printable, quote } from '../../text/quote.ts';
import { ask } from '../../ai/commands/ask.ts';
import { explain } from '../../ai/commands/explain.ts';
import { repair } from '../../ai/commands/repair.ts';
import { stopWithoutCorpus } from '../../ai/commands/run.ts';
import { walkthrough } from '../../ai/commands/walkthrough.ts';
import { fetchCorpus, verifyCorpus } from '../../ai/corpus/index.ts';
import { carryOut, MODEL_FLAGS, SELECTION_FLAGS, selectionOptions, stoppable } from './front-end.ts';
import { renderAsk, renderExplain, renderWalkthrough } from './render-results.ts';
import { renderRepair } from './render-repair.ts';

const SENDS = `This calls a model. It sends findings, NIST's passages and a small excerpt without prose or contact details;
--show-request prints them. It needs ANTHROPIC_API_KEY, or AWS keys for Bedrock; ANTHROPIC_BASE_URL reaches a local server.
`;
const STOPS = '2 wrong usage or no such file; 3 refused, or no SDK, key, corpus or usable reply.\n';
const MORE = `${SENDS}\nExit: 0 done; ${STOPS}`;

const explainCommand = defineCommand(
  {
    usage: 'explain FILE',
    about:
      "Has a model explain findings. Code prints each sentence of NIST's that it cites, and validates its examples.",
    operands: [0, 1],
    flags: { ...SELECTION_FLAGS, ...MODEL_FLAGS },
    examples: ['explain ssp.json', 'explain ssp.json --label F3', 'explain ssp.json --show-request'],
    more: MORE,
  },
  ([operand], flags) => {
    const selection = selectionOptions(flags);
    return carryOut({
      operand,
      flags,
      run: (path, options) => explain(path, { ...options, ...selection }),
      render: renderExplain,
    });
  },
);

const repairCommand = defineCommand(
  {
    usage: 'repair --draft FILE',
    about: 'Has a model draft a patch for each error and warning, and validates a patched copy. FILE is never written.',
    operands: [0, 1],
    flags: {
      draft: { help: 'Required: the result is a draft for you to review' },
      out: { value: 'FILE', help: "Write a copy with the clean and accepted drafts, in the source's format" },
      accept: { value: 'LABEL', repeats: true, help: 'Take the draft for this finding, which awaits your decision' },
      all: { help: 'Show the whole diff and every finding' },
      ...SELECTION_FLAGS,
      ...MODEL_FLAGS,
    },
    examples: [
      'repair --draft ssp.yaml --label F3',
      'repair --draft ssp.yaml --out draft.yaml',
      'repair --draft ssp.yaml --out draft.yaml --accept F3',
    ],
    more: `${SENDS}\nExit: 0 every draft is clean or accepted; 1 one failed or awaits a decision; ${STOPS}`,
  },
  ([operand], flags) => {
    const { draft, out, accept } = flags;
    if (!draft && !flags['show-schema']) {
      throw new UsageError('repair only drafts, and needs --draft: oscal-validate repair --draft FILE');
    }
    const selection = selectionOptions(flags);
    return carryOut({
      operand,
      flags,
      wantsPatch: true,
      run: (path, options) => repair(path, { ...options, ...selection, out, accept }),
      render: (result, options) => renderRepair(result, out, options),
      exit: ({ drafts, combined }) =>
        drafts.some(({ outcome }) => outcome !== 'resolved' && outcome !== 'accepted') || combined?.conflicts.length
          ? EXIT.findings
          : EXIT.done,
    });
  },
);

const walkthroughCommand = defineCommand(
  {
    usage: 'walkthrough FILE',
    about: 'Has a model narrate the whole report, cause by cause.',
    operands: [0, 1],
    flags: { all: { help: 'List every finding, however many are alike' }, ...MODEL_FLAGS },
    examples: ['walkthrough ssp.json', 'walkthrough ssp.json --resolve baselines/'],
    more: MORE,
  },
  ([operand], flags) => carryOut({ operand, flags, run: walkthrough, render: renderWalkthrough }),
);

const askCommand = defineCommand(
  {
    usage: 'ask QUESTION',
    about: "Has a model answer a question about OSCAL's structure from NIST's text.",
    operands: [0, Infinity],
    flags: { document: { value: 'FILE', help: 'Validate this first, and ask about its findings' }, ...MODEL_FLAGS },
    examples: ['ask "How does a profile select controls?"', 'ask "Why is F2 an error?" --document ssp.json'],
    more: MORE,
  },
  (words, flags) =>
    carryOut({
      operand: words.length > 0 ? words.join(' ') : undefined,
      flags,
      run: (question, options) => ask(question, { ...options, document: flags.document }),
      render: renderAsk,
    }),
);

const corpusCommand = defineCommand(
  {
    usage: 'corpus fetch|verify',
    about:
      "Obtains NIST's text for the model-backed commands, or checks it against its pinned hashes. No model is called.",
    operands: [1, 1],
    flags: {
      from: { value: 'DIR', help: "A mirror of NIST's files, in place of the network" },
      'oscal-version': { value: 'X', help: 'Fetch only what this release needs' },
    },
    examples: ['corpus fetch', 'corpus fetch --oscal-version 1.1.2', 'corpus fetch --from mirror/', 'corpus verify'],
    more: 'Exit: 0 done; 2 wrong usage; 3 the text is missing, or does not match its hashes.\n',
  },
  ([action = ''], { from, 'oscal-version': version }) =>
    stoppable(async () => {
      if (action === 'fetch') {
        const { path, fetched } = await fetchCorpus({ from }, version).catch(stopWithoutCorpus);
        print(`NIST's text is ${fetched ? 'now' : 'already'} in ${printable(path)}\n`);
      } else if (action === 'verify') {
        const paths = await verifyCorpus({ from }).catch(stopWithoutCorpus);
        for (const path of paths) print(`NIST's text in ${printable(path)} matches its pinned SHA-256\n`);
      } else throw new UsageError(`corpus takes fetch or verify, not ${quote(action)}`);
      return EXIT.done;
    }),
);

export const commands = {
  explain: explainCommand,
  repair: repairCommand,
  walkthrough: walkthroughCommand,
  ask: askCommand,
  corpus: corpusCommand,
};
