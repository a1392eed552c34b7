// What each model's skeleton holds beyond what the tables demand.
import type { ModelName } from '../../model/release.ts';
import type { JsonObject } from '../../text/json.ts';
import { PLACEHOLDER } from '../placeholder.ts';
import type { Comments } from './comments.ts';
import { type ControlStubs, unchosenMap } from './stubs.ts';

/** What a skeleton is put together from. */
export interface Parts {
  readonly href: string;
  /** The model of the document that it imports, if one was given. */
  readonly imported: ModelName | undefined;
  readonly comments: Comments;
  readonly uuid: (name: string) => string;
  /** The object that JSON names by `path` below the root, with `given` in it and whatever else it must have. */
  readonly make: (path: string, given?: JsonObject) => JsonObject;
  /** For each control of the baseline. `component` is the UUID of the one that answers in a system security plan. */
  readonly stubs: (component?: string) => ReadonlyMap<string, ControlStubs>;
}

interface Content {
  readonly imports: readonly ModelName[];
  of(parts: Parts): JsonObject;
}

const CONTROL_SOURCES: readonly ModelName[] = ['catalog', 'profile'];

export const CONTENTS: Readonly<Record<ModelName, Content>> = {
  catalog: {
    imports: [],
    of({ make }) {
      const statement = { id: `${PLACEHOLDER}_smt`, name: 'statement', prose: PLACEHOLDER };
      return { controls: [make('controls', { parts: [statement] })] };
    },
  },
  profile: {
    imports: CONTROL_SOURCES,
    of({ href, stubs, comments, make }) {
      const controls = stubs();
      const ids = comments.aboveItems(
        [...controls.keys()],
        [...controls.values()].map(({ heading }) => heading),
      );
      const selection = ids.length > 0 ? { 'include-controls': [{ 'with-ids': ids }] } : { 'include-all': {} };
      return { imports: [make('imports', { href, ...selection })], merge: { 'as-is': true } };
    },
  },
  'mapping-collection': {
    imports: CONTROL_SOURCES,
    of({ href, imported, stubs, make }) {
      const maps = [...stubs().values()].map((control) => control.map());
      const mapping = make('mappings', {
        'source-resource': { type: imported ?? 'catalog', href },
        'target-resource': { type: 'catalog', href: PLACEHOLDER },
        maps: maps.length > 0 ? maps : [make('mappings/maps', unchosenMap(PLACEHOLDER))],
      });
      return { mappings: [mapping] };
    },
  },
  'component-definition': {
    imports: CONTROL_SOURCES,
    of({ href, stubs, make }) {
      const requirements = [...stubs().values()].map((control) => control.requirement());
      const implementation = make('components/control-implementations', {
        source: href,
        'implemented-requirements': requirements,
      });
      return {
        components: [
          make('components', requirements.length > 0 ? { 'control-implementations': [implementation] } : {}),
        ],
      };
    },
  },
  'system-security-plan': {
    imports: CONTROL_SOURCES,
    of({ href, stubs, make, uuid }) {
      const component = uuid('this-system');
      const requirements = [...stubs(component).values()].map((control) => control.requirement());
      const response = { 'component-uuid': component, uuid: uuid('response'), description: PLACEHOLDER };
      const unchosen = make('control-implementation/implemented-requirements', { 'by-components': [response] });
      return {
        'import-profile': { href },
        'system-implementation': make('system-implementation', {
          components: [make('system-implementation/components', { uuid: component, ...THIS_SYSTEM })],
        }),
        'control-implementation': make('control-implementation', {
          'implemented-requirements': requirements.length > 0 ? requirements : [unchosen],
        }),
      };
    },
  },
  'assessment-plan': {
    imports: ['system-security-plan'],
    of: (parts) => ({ 'import-ssp': { href: parts.href }, 'reviewed-controls': reviewedControls(parts) }),
  },
  'assessment-results': {
    imports: ['assessment-plan'],
    of: (parts) => ({
      'import-ap': { href: parts.href },
      // A finding must say whether its target is satisfied, so there can be no stub of one.
      results: [
        parts.make('results', {
          'reviewed-controls': reviewedControls(parts),
          remarks: `${PLACEHOLDER}: set \`start\``,
        }),
      ],
    }),
  },
  'plan-of-action-and-milestones': {
    imports: ['system-security-plan'],
    of: ({ href, imported, make }) => (imported ? { 'import-ssp': { href } } : { 'system-id': make('system-id') }),
  },
};

export const THIS_SYSTEM = { type: 'this-system', title: 'This system' };

function reviewedControls({ stubs, comments }: Parts): JsonObject {
  const controls = [...stubs()].map(([id, { heading }]) => comments.above({ 'control-id': id }, heading));
  const selection = controls.length > 0 ? { 'include-controls': controls } : { 'include-all': {} };
  return { description: PLACEHOLDER, 'control-selections': [selection] };
}
