// The stubs that an existing document lacks, as a patch that only adds.
import type { PatchOperation } from '../../findings/finding.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import type { ImportGraph } from '../../imports/import-graph.ts';
import { symbolsOf } from '../../symbols/table.ts';
import { listIn } from '../../text/collections.ts';
import { asString, isObject, type JsonObject } from '../../text/json.ts';
import { valueAt } from '../../text/pointer.ts';
import { quote } from '../../text/quote.ts';
import { rootOf } from '../baseline.ts';
import { mayHideResponses } from '../coverage/answered-controls.ts';
import { coverageItems } from '../coverage/items.ts';
import { type Scope, scopesOf } from '../coverage/scope.ts';
import { MissingBaselineError, UnsuitableInputError } from '../errors.ts';
import { PLACEHOLDER } from '../placeholder.ts';
import { Comments } from './comments.ts';
import { THIS_SYSTEM } from './contents.ts';
import { requiredContent } from './required-content.ts';
import { type ControlStubs, stubsByControl } from './stubs.ts';
import { uuidMaker } from './uuids.ts';

export interface MissingStubs {
  readonly patch: readonly PatchOperation[];
  /** By their pointers in the patched document. */
  readonly comments: ReadonlyMap<string, string>;
  /** The controls that get an entry, and those whose entry gets statements or parameters. */
  readonly added: readonly string[];
  readonly extended: readonly string[];
}

/** `only` limits it to one control. Throws an UnsuitableInputError where stubs cannot be placed for sure. */
export function missingStubs(document: LoadedDocument, graph: ImportGraph, only?: string): MissingStubs {
  const { scopes, missing } = scopesOf(document, graph);
  const { model } = document.source;
  if (model === 'assessment-results')
    throw new UnsuitableInputError('a finding must say whether its target is satisfied, so no stub can stand for one');
  if (missing[0]) throw new MissingBaselineError(document, missing[0]);
  if (mayHideResponses(document))
    throw new UnsuitableInputError(
      `${quote(document.path, 200)} has structural errors that may hide responses; mend those first`,
    );

  const { uuids } = symbolsOf(document.tree);
  const uuid = uuidMaker(asString(rootOf(document).uuid) ?? '', (each) => uuids.has(each));
  const additions = new Additions(document);
  const system = model === 'system-security-plan' ? thisSystem(document, uuid) : undefined;
  const [added, extended]: [string[], string[]] = [[], []];
  for (const scope of scopes.filter(({ side }) => side !== 'target')) {
    const context = { baseline: scope.baseline, uuid, comments: additions.comments, component: system?.uuid };
    const items = coverageItems(scope, scope.side === undefined).filter(({ control }) => control === (only ?? control));
    const entries = entriesOf(scope);
    for (const [id, stubs] of stubsByControl(context, items)) {
      const entry = entries.get(id);
      if (entry !== undefined) {
        if (extend(entry, stubs, additions)) extended.push(id);
      } else if (!scope.responses.has(id)) {
        additions.append(scope.answers[0]?.pointer ?? '', [scope.side ? stubs.map() : stubs.requirement()]);
        added.push(id);
      }
    }
  }
  if (system?.stub && added.length + extended.length > 0)
    additions.append(`/${model}/system-implementation/components`, [system.stub]);
  return { ...additions.finish(), added, extended };
}

/** The pointer of each control's first `implemented-requirement`. */
function entriesOf({ answers }: Scope): Map<unknown, string> {
  const requirements = answers.flatMap((each) => each.requirements).reverse();
  return new Map(requirements.map(({ value, pointer }) => [value['control-id'], pointer]));
}

function extend(entry: string, stubs: ControlStubs, additions: Additions): boolean {
  const [settings, statements] = [stubs.settings(), stubs.statements()];
  additions.append(`${entry}/set-parameters`, settings);
  additions.append(`${entry}/statements`, statements);
  return settings.length + statements.length > 0;
}

/** Naming any other component would be a guess, so a plan without one for the whole system gets a stub of it. */
function thisSystem(
  { tree, source }: LoadedDocument,
  uuid: (name: string) => string,
): { uuid: string; stub?: JsonObject } {
  const own = tree
    .named('component')
    .find((component) => component.flagText('type') === THIS_SYSTEM.type)
    ?.flagText('uuid');
  const member = source.release
    .root(source.model)
    ?.definition.children.get('system-implementation')
    ?.definition.children.get('component');
  if (own !== undefined || !member) return { uuid: own ?? '' };
  const given = { uuid: uuid('this-system'), ...THIS_SYSTEM };
  return { uuid: given.uuid, stub: requiredContent(member, { uuid, now: '' }, given) };
}

/** Items for the ends of lists, which need not exist yet. */
class Additions {
  readonly comments = new Comments();
  readonly #document: LoadedDocument;
  readonly #byList = new Map<string, JsonObject[]>();

  constructor(document: LoadedDocument) {
    this.#document = document;
  }

  append(list: string, items: readonly JsonObject[]): void {
    for (const item of items) listIn(this.#byList, list).push(item);
  }

  finish(): Pick<MissingStubs, 'patch' | 'comments'> {
    const { value: document } = this.#document.source;
    const comments = new Map<string, string>();
    const patch = [...this.#byList].flatMap(([list, items]): PatchOperation[] => {
      const [existing, holder] = [valueAt(document, list), list.slice(0, list.lastIndexOf('/'))];
      const first = Array.isArray(existing) ? existing.length : 0;
      for (const [at, item] of items.entries()) this.comments.within(item, `${list}/${first + at}`, comments);
      if (Array.isArray(existing)) return items.map((value) => ({ op: 'add', path: `${list}/-`, value }));
      if ((existing ?? undefined) === undefined && isObject(valueAt(document, holder)))
        return [{ op: 'add', path: list, value: items }];
      if (holder.endsWith('/control-implementation') && valueAt(document, holder) === undefined)
        return [{ op: 'add', path: holder, value: { description: PLACEHOLDER, 'implemented-requirements': items } }];
      throw new UnsuitableInputError(
        `${quote(list, 200)} is not a list, so no stub can be added to it; mend that first`,
      );
    });
    return { patch, comments };
  }
}
