import { effectsOf } from '../edit/effects.ts';
import { checkPatch } from '../edit/operations.ts';
import { type PackageTrial, tryPatches } from '../edit/try-patch.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import type { PatchOperation } from '../findings/finding.ts';
import { summarize } from '../findings/report.ts';
import { UsageError } from '../node/errors.ts';
import { validateForEditing } from '../node/mend-inputs.ts';
import { openSession, type SessionOptions } from '../node/session.ts';
import { describeEffect } from '../report/mend-effects.ts';
import { caveats, DISCLAIMER } from '../report/summary.ts';
import { quote, shortened } from '../text/quote.ts';
import { openConfined } from './confine.ts';
import { defineTool } from './tool.ts';

const MAX_LISTED = 50;
const MAX_DIFF = 20_000;

interface Request {
  readonly path: string;
  readonly patch?: unknown;
}

const PATCH_SCHEMA = {
  type: 'array',
  description: 'Such as [{"op": "replace", "path": "/catalog/metadata/version", "value": "1.0"}]',
  items: {
    type: 'object',
    properties: {
      op: { type: 'string', enum: ['add', 'remove', 'replace', 'move', 'copy', 'test'] },
      path: { type: 'string' },
      from: { type: 'string' },
      value: { description: 'Any JSON value' },
    },
    required: ['op', 'path'],
  },
} as const;

export const checkPatchTool = defineTool<Request & { readonly others?: readonly Request[] }>(
  {
    name: 'check_patch',
    title: 'Check a patch',
    description:
      'Applies a JSON Patch (RFC 6902) to a copy of an OSCAL file and validates the copy. Says which findings the ' +
      'patch would resolve and introduce, and how it changes what the document says, with a diff. No file is changed. ' +
      "Pointers address the document's JSON form in all three formats, as a finding's `location` does.",
    properties: {
      path: { type: 'string', minLength: 1, description: 'One OSCAL file, relative to the root' },
      patch: PATCH_SCHEMA,
      others: {
        type: 'array',
        description:
          'The rest of the package: files with patches of their own, and files or folders without one. ' +
          'Those that import a patched file are validated against its copy.',
        items: {
          type: 'object',
          properties: { path: { type: 'string', minLength: 1 }, patch: PATCH_SCHEMA },
          required: ['path'],
        },
      },
    },
    required: ['path', 'patch'],
  },
  async ({ path, patch, others = [] }, options) => {
    const { validator, documents, patches } = await openPackage([{ path, patch }, ...others], options);
    return answerFor(tryPatches(validator, documents, patches), documents);
  },
);

async function openPackage(requests: readonly Request[], options: SessionOptions) {
  const opened = await Promise.all(requests.map(({ path }) => openConfined(path, options)));
  const inputs = opened.flatMap((each) => each.inputs);
  const named = new Set(inputs.flatMap(({ path, isNamed }) => (isNamed ? [path] : [])));
  const session = await openSession(
    inputs.map(({ path }) => path),
    options,
  );
  const documents = validateForEditing({
    ...session,
    inputs: session.inputs.map((input) => ({ ...input, isNamed: named.has(input.path) })),
  });
  const byIdentity = new Map(documents.map((result) => [session.host.identify(result.document.path), result]));
  const patches = new Map<string, readonly PatchOperation[]>();
  for (const [at, { path, patch }] of requests.entries()) {
    if (patch === undefined) continue;
    const [input] = opened[at]?.inputs ?? [];
    const before = input?.isNamed ? byIdentity.get(session.host.identify(input.path)) : undefined;
    if (!before) throw new UsageError(`${quote(path, 200)} must be one file, not a folder or a pattern`);
    if (!before.loaded) throw new UsageError(`cannot patch ${quote(path, 200)}: ${before.findings[0]?.message}`);
    if (patches.has(before.document.path)) throw new UsageError(`${quote(path, 200)} is given two patches; join them`);
    patches.set(before.document.path, checkPatch(patch));
  }
  return { validator: session.validator, documents, patches };
}

function answerFor(trial: PackageTrial, documents: readonly DocumentResult[]) {
  const { resolved, introduced, untouched, deletions } = trial;
  const effects = effectsOf(trial);
  const { releaseChange } = [...trial.changes.values()].find((change) => change.releaseChange) ?? {};
  const isCut = [resolved, introduced, deletions, effects].some(({ length }) => length > MAX_LISTED);
  const copies = trial.validator.report(trial.results);
  const notes = [
    'Nothing was written.',
    deletions.length > 0 && 'The patch deletes content. A finding that goes with it is removed, not mended.',
    effects.some(({ kind }) => kind === 'retargets' || kind === 'renames') &&
      'The patch retargets or renames something. That it is valid does not make it what the author meant.',
    releaseChange && `OSCAL ${releaseChange.to} judges the copy. What that alone takes away is not resolved.`,
    isCut && `Each list stops at ${MAX_LISTED} entries; the totals count all.`,
    ...caveats(copies),
    DISCLAIMER,
  ];
  return {
    path: [...trial.patches.keys()][0],
    caveats: [...new Set(notes.filter(Boolean))],
    totals: {
      resolved: resolved.length,
      introduced: introduced.length,
      untouched: untouched.length,
      deletions: deletions.length,
    },
    summary: { before: summarize(documents.flatMap(({ findings }) => findings)), after: copies.summary },
    resolved: resolved.slice(0, MAX_LISTED),
    introduced: introduced.slice(0, MAX_LISTED),
    deletions: deletions.slice(0, MAX_LISTED),
    keepsMeaning: effects.length === 0,
    effects: effects.slice(0, MAX_LISTED).map((effect) => {
      const { kind, path, location } = effect;
      return { kind, path, location, description: describeEffect(effect) };
    }),
    ...(releaseChange && { releaseChange }),
    diff: shortened(trial.diff, MAX_DIFF),
  };
}
