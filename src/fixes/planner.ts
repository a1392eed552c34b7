import type { DocumentResult } from '../findings/document-result.ts';
import type { Unlabelled } from '../findings/finalize.ts';
import { type Fix, removal, replacement } from '../findings/fix.ts';
import { renameFix } from '../findings/kinds/structure-undeclared.ts';
import { type Action, remedyOf } from '../findings/remedy.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { OSCAL_NAMESPACE } from '../model/definition.ts';
import { quote } from '../text/quote.ts';
import type { Validator } from '../validator/validator.ts';
import { KnownNamespaces } from './namespaces.ts';
import { PackageSymbols } from './package-symbols.ts';
import { parentOf, type Plan, type PlannedFix, type Refusal, retarget } from './planned-fix.ts';
import { namesRemovedBy } from './removed-names.ts';
import { addUuid, followUuid, UuidRenewer } from './renew-uuids.ts';
import { asOneLine, asToken, encloseText, keepAsProp, linkDependency } from './rewrites.ts';

/** What the user allows beyond the safe fixes. */
export interface Permissions {
  /** The namespace of the author's own prop and part names. */
  readonly ns?: string;
  readonly unsafe?: boolean;
}

export type RefusedFix = Refusal & Pick<PlannedFix, 'finding' | 'action'>;

const planOf = ({ description, patch }: Fix): Plan => ({ description, steps: patch });
const writing = (pointer: string, text: string) => planOf(replacement(pointer, text, `write ${quote(text)}`));

/** Turns findings into plans, for one state of a package. */
export class Planner {
  readonly #permissions: Permissions;
  readonly #symbols: PackageSymbols;
  readonly #renewers = new Map<LoadedDocument, UuidRenewer>();
  readonly #removedNames = new Map<string | undefined, ReadonlySet<string>>();
  #namespaces: KnownNamespaces | undefined;

  constructor(validator: Validator, results: readonly DocumentResult[], permissions: Permissions) {
    this.#permissions = permissions;
    this.#symbols = new PackageSymbols(validator, results);
  }

  plan(finding: Unlabelled, document: LoadedDocument): PlannedFix | RefusedFix | undefined {
    const action = this.#allowedAction(finding);
    const plan = action && this.#planFor(action, finding, document);
    return plan && { finding, action, ...plan };
  }

  #allowedAction(finding: Unlabelled): Action | undefined {
    const { action, needs = [] } = remedyOf(finding) ?? {};
    const { ns, unsafe } = this.#permissions;
    if (action !== 'correct-name') return needs.every((option) => this.#permissions[option]) ? action : undefined;
    // A near miss is an unsafe fix too. But a name that the package puts in a namespace, or removes by, is the author's own.
    if (ns === undefined && !unsafe) return undefined;
    if (this.#knownNamespace(finding) === undefined && !this.#isRemovedByName(finding)) return action;
    return ns === undefined ? undefined : 'add-namespace';
  }

  #knownNamespace({ data }: Unlabelled): string | undefined {
    if (data.kind !== 'value-not-allowed') return undefined;
    this.#namespaces ??= new KnownNamespaces(this.#symbols.documents);
    return this.#namespaces.onlyOneFor(data.object ?? '', data.value);
  }

  /** Whether a profile removes props or parts by this finding's name, in any namespace or only in `ns`. */
  #isRemovedByName({ data }: Unlabelled, ns?: string): boolean {
    const names = this.#removedNames.get(ns) ?? namesRemovedBy(this.#symbols.documents, ns);
    this.#removedNames.set(ns, names);
    return data.kind === 'value-not-allowed' && names.has(data.value);
  }

  #planFor(action: Action, finding: Unlabelled, document: LoadedDocument): Plan | Refusal | undefined {
    const { data, fix, location: pointer } = finding;
    const { source } = document;
    const { value = '', meant = '' } = data as { value?: string; meant?: string };
    const undeclared = data.kind === 'undeclared' ? data : undefined;
    switch (action) {
      case 'apply-own-fix':
        return fix && planOf(fix);
      case 'link-dependency':
        return linkDependency(source, pointer);
      case 'add-namespace': {
        const ns = this.#knownNamespace(finding) ?? this.#permissions.ns ?? '';
        const description = `add \`ns\` ${quote(ns, 200)}`;
        if (this.#isRemovedByName(finding, OSCAL_NAMESPACE))
          return { description, reason: "a profile removes it by NIST's namespace; change that `by-ns` first" };
        return { description, steps: [{ op: 'add', path: `${parentOf(pointer)}/ns`, value: ns }] };
      }
      case 'correct-name':
      case 'correct-value':
        return writing(pointer, meant);
      case 'correct-key':
        return undeclared?.rename && planOf(renameFix(undeclared, undeclared.rename.key, { pointer, source }));
      case 'correct-reference': {
        const references = this.#symbols.referencesAt(document, pointer);
        const steps = references.flatMap((each) =>
          'id' in data && each.id === data.id ? [retarget(each, meant)] : [],
        );
        return steps.length > 0 ? { description: `write ${quote(meant)}`, steps } : undefined;
      }
      case 'renew-uuid':
        return data.kind === 'missing'
          ? addUuid(document, pointer, this.#symbols)
          : this.#renewerOf(document).plan(parentOf(pointer));
      case 'follow-uuid':
        return followUuid(document, pointer, value, this.#symbols);
      case 'join-lines':
        return planOf(replacement(pointer, asOneLine(value), 'join the lines'));
      case 'make-token':
        return writing(pointer, asToken(value));
      case 'remove-empty':
        return planOf(removal(pointer, 'remove the empty value'));
      case 'enclose-text':
        return data.kind === 'wrong-type' ? encloseText(pointer, data.valueKey ?? '', data.text ?? '') : undefined;
      case 'keep-as-prop':
        return keepAsProp(pointer, this.#permissions.ns ?? '', undeclared?.propValue ?? '');
    }
  }

  #renewerOf(document: LoadedDocument): UuidRenewer {
    const renewer = this.#renewers.get(document) ?? new UuidRenewer(document, this.#symbols);
    this.#renewers.set(document, renewer);
    return renewer;
  }
}
