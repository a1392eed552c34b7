// A new document of any model.
import { v4 } from 'uuid';
import { readDocument } from '../../document/read.ts';
import type { Format } from '../../document/source-document.ts';
import { writeDocument } from '../../document/write.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import type { ImportGraph } from '../../imports/import-graph.ts';
import type { Member } from '../../model/definition.ts';
import { datatypeTests } from '../../model/datatypes.ts';
import { type ModelName, type Release, releaseFor, releaseNamed } from '../../model/release.ts';
import type { JsonObject } from '../../text/json.ts';
import { listed, quote, withArticle } from '../../text/quote.ts';
import { activeControls, controlsOf } from '../baseline.ts';
import { coverageItems } from '../coverage/items.ts';
import { unansweredScope } from '../coverage/scope.ts';
import { MissingBaselineError, UnsuitableInputError } from '../errors.ts';
import { PLACEHOLDER } from '../placeholder.ts';
import { commentLines, Comments } from './comments.ts';
import { CONTENTS, type Parts } from './contents.ts';
import { modelNamed } from './model-names.ts';
import { requiredContent } from './required-content.ts';
import { stubsByControl } from './stubs.ts';
import { uuidMaker } from './uuids.ts';

export interface SkeletonOptions {
  /** By default, the newest release. */
  readonly oscalVersion?: string;
  readonly format: Format;
  /** The new document's own. Its other UUIDs are made from it. By default, a random one. */
  readonly uuid?: string;
  readonly now: string;
  /** What it builds on, and how it will refer to that if not by its path. */
  readonly base?: { readonly document: LoadedDocument; readonly href?: string; readonly graph: ImportGraph };
}

/** With a `uuid`, the same options always give the same text. Throws an UnsuitableInputError. */
export function skeletonOf(modelName: string, options: SkeletonOptions): string {
  const { oscalVersion, format, now, base, uuid = v4() } = options;
  const model = modelNamed(modelName);
  const release = oscalVersion === undefined ? releaseFor(model, undefined) : releaseNamed(oscalVersion);
  if (!release)
    throw new UnsuitableInputError(`${quote(oscalVersion ?? '')} is not an OSCAL release that this tool holds`);
  const is = datatypeTests(release);
  if (!is.uuid(uuid))
    throw new UnsuitableInputError(`${quote(uuid)} is not a UUID that OSCAL ${release.version} allows`);
  if (!is['date-time-with-timezone'](now))
    throw new UnsuitableInputError(`${quote(String(now))} is not a timestamp such as 2026-03-01T09:30:00Z`);
  const root = release.root(model);
  if (!root) throw new UnsuitableInputError(`OSCAL ${release.version} has no ${model} model`);
  const fresh = { uuid: uuidMaker(uuid), now };
  const comments = new Comments();
  const scope = base && scopeOf(model, base);
  const parts: Parts = {
    href: base ? (base.href ?? hrefOf(base.document.path)) : PLACEHOLDER,
    imported: base?.document.source.model,
    comments,
    uuid: fresh.uuid,
    make: (path, given) => requiredContent(memberBelow(root, path), fresh, given),
    stubs: (component) =>
      scope
        ? stubsByControl(
            { baseline: scope.baseline, uuid: fresh.uuid, comments, component },
            coverageItems(scope, true),
          )
        : new Map(),
  };
  const metadata = parts.make('metadata', { 'oscal-version': release.version });
  const value = { [model]: requiredContent(root, fresh, { uuid, metadata, ...CONTENTS[model].of(parts) }) };
  return withComments(value, comments, release, format);
}

/** To the second, as people write it. */
export function timestampOf(moment: Date): string {
  return moment.toISOString().replace(/\.\d+/, '');
}

export function hrefOf(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

function scopeOf(model: ModelName, { document, graph }: NonNullable<SkeletonOptions['base']>) {
  const { imports } = CONTENTS[model];
  if (!imports.includes(document.source.model)) {
    const wanted = imports.length === 0 ? 'nothing' : listed(imports.map(withArticle), 'or');
    throw new UnsuitableInputError(
      `${withArticle(model)} imports ${wanted}, but ${quote(document.path, 200)} is ${withArticle(document.source.model)}`,
    );
  }
  // Its items are about risks, so it needs none of the controls.
  if (model === 'plan-of-action-and-milestones') return undefined;
  const baseline = controlsOf(document, graph);
  if ('missing' in baseline) throw new MissingBaselineError(document, baseline.missing);
  if (activeControls(baseline).size === 0)
    throw new UnsuitableInputError(`${quote(baseline.document.path, 200)} gives no control to build on`);
  return unansweredScope(baseline, document.source.model === 'assessment-plan' ? document : undefined);
}

function memberBelow(root: Member, path: string): Member {
  return path.split('/').reduce((owner, name) => {
    const member = owner.definition.byJsonName.get(name);
    if (!member) throw new Error(`the tables lack ${path} in ${root.name}`);
    return member;
  }, root);
}

function withComments(value: JsonObject, comments: Comments, release: Release, format: Format): string {
  const text = writeDocument(value, release, format);
  const wanted = comments.within(value, '');
  if (format === 'json' || wanted.size === 0) return text;
  const read = readDocument(text);
  const lines = 'document' in read ? commentLines(read.document, wanted) : [];
  const stretches = lines.map(({ start, text: line }, at) => text.slice(lines[at - 1]?.start ?? 0, start) + line);
  return stretches.join('') + text.slice(lines.at(-1)?.start ?? 0);
}
