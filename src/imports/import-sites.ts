import type { ModelName } from '../model/release.ts';
import type { Node, Tree } from '../tree/node.ts';

const CONTROL_SOURCES: readonly ModelName[] = ['catalog', 'profile'];

interface SiteKind {
  readonly holder: string;
  readonly flag: string;
  readonly expects: readonly ModelName[];
  /** Those who import this document in turn do not need it. */
  readonly isPrivate?: true;
}

const IMPORT_SSP: SiteKind = { holder: 'import-ssp', flag: 'href', expects: ['system-security-plan'] };

const SITE_KINDS: Readonly<Record<ModelName, readonly SiteKind[]>> = {
  catalog: [],
  profile: [{ holder: 'import', flag: 'href', expects: CONTROL_SOURCES }],
  'mapping-collection': [
    { holder: 'source-resource', flag: 'href', expects: CONTROL_SOURCES },
    { holder: 'target-resource', flag: 'href', expects: CONTROL_SOURCES },
  ],
  'component-definition': [
    { holder: 'import-component-definition', flag: 'href', expects: ['component-definition'] },
    { holder: 'control-implementation', flag: 'source', expects: CONTROL_SOURCES, isPrivate: true },
  ],
  'system-security-plan': [{ holder: 'import-profile', flag: 'href', expects: CONTROL_SOURCES }],
  'assessment-plan': [IMPORT_SSP],
  'assessment-results': [{ holder: 'import-ap', flag: 'href', expects: ['assessment-plan'] }],
  'plan-of-action-and-milestones': [IMPORT_SSP],
};

/** A place where a document names another that it builds on. */
export interface ImportSite {
  /** The flag that holds the href. */
  readonly node: Node;
  readonly href: string;
  readonly expects: readonly ModelName[];
  readonly isPrivate: boolean;
}

export function importSites(tree: Tree, model: ModelName): ImportSite[] {
  return SITE_KINDS[model].flatMap(({ holder, flag, expects, isPrivate = false }) =>
    (tree.objectsByName.get(holder) ?? []).flatMap((object) => {
      const node = object.flag(flag);
      // A mapping may also cite a kind of resource that OSCAL does not model.
      const type = object.flagText('type');
      const isOscal = type === undefined || expects.some((expected) => expected === type);
      return isOscal && typeof node?.value === 'string' ? [{ node, href: node.value, expects, isPrivate }] : [];
    }),
  );
}
