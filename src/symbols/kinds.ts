import type { ModelName } from '../model/release.ts';
import type { Node } from '../tree/node.ts';

/** What a document finds in the controls that it imports, once their profile is resolved. */
export type ControlItemKind = 'control' | 'parameter' | 'statement' | 'objective';

/** A kind of object that references name. */
export interface Kind {
  readonly noun: string;
  /** The names of the objects that declare one. */
  readonly holders: readonly string[];
  readonly accepts?: (holder: Node) => boolean;
  /** The imports that could bring one, by the model that they expect. None where only the document itself can. */
  readonly through: readonly ModelName[];
  /** NIST's constraints want it declared locally, so only in assessments does a missing import excuse a miss. */
  readonly isMetadata?: true;
  /** It belongs to a leveraged system's plan. */
  readonly isLeveraged?: true;
  /** Where to declare one. */
  readonly home?: string;
  /** It is found among the controls of one import, or of the profile itself. */
  readonly controlItem?: ControlItemKind | 'content';
}

const PLAN: readonly ModelName[] = ['assessment-plan'];
const SYSTEM: readonly ModelName[] = [...PLAN, 'system-security-plan', 'component-definition'];
const ANY: readonly ModelName[] = [...SYSTEM, 'catalog'];

const plain = (noun: string, through: readonly ModelName[] = [], holders = [noun]): Kind => ({
  noun,
  holders,
  through,
});
const metadata = (noun: string, home = 'the metadata'): Kind => ({ ...plain(noun, ANY), isMetadata: true, home });
const leveraged = (noun: string, holder: string): Kind => ({ ...plain(noun, [], [holder]), isLeveraged: true });
const ofType = (kind: Kind, noun: string, type: string): Kind => ({
  ...kind,
  noun,
  accepts: (holder) => holder.flagText('type') === type,
});
const inControls = (controlItem: ControlItemKind, holder: string): Kind => ({
  ...plain(controlItem, ['catalog'], [holder]),
  controlItem,
});

/** The objects that have an `id` rather than a `uuid`. */
export const ID_HOLDERS: readonly string[] = ['part', 'control', 'param', 'group', 'role'];

export const KINDS = {
  role: metadata('role'),
  party: metadata('party'),
  organization: ofType(metadata('party'), 'organization', 'organization'),
  location: metadata('location'),
  resource: metadata('resource', 'the back matter'),
  component: plain('component', SYSTEM),
  service: ofType(plain('component'), 'service component', 'service'),
  validation: ofType(plain('component'), 'validation component', 'validation'),
  'inventory-item': plain('inventory-item', SYSTEM),
  user: plain('user', SYSTEM),
  implementation: plain('implementation statement', SYSTEM, ['statement', 'by-component', 'implemented-requirement']),
  'leveraged-authorization': plain('leveraged-authorization'),
  'assessment-platform': plain('assessment-platform', PLAN),
  task: plain('task', PLAN, ['task', 'assessment-task']),
  activity: plain('activity', PLAN),
  observation: plain('observation'),
  risk: plain('risk'),
  finding: plain('finding'),
  response: plain('risk response', [], ['response']),
  exported: plain('provided capability', [], ['provided']),
  provided: leveraged('provided capability', 'provided'),
  responsibility: leveraged('responsibility', 'responsibility'),
  'inherited-component': leveraged('component', 'component'),
  'by-component': leveraged('by-component', 'by-component'),
  catalogItem: plain('control, group or part', [], ['control', 'group', 'part']),
  param: plain('parameter', ANY, ['param']),
  control: inControls('control', 'control'),
  controlParameter: inControls('parameter', 'param'),
  statement: inControls('statement', 'part'),
  objective: inControls('objective', 'part'),
  /** What a profile's `by-id` names. */
  controlContent: { ...plain('part or parameter', ['catalog'], ['part', 'param', 'control']), controlItem: 'content' },
  /** Any UUID counts too. */
  anything: plain('object', ANY, [...ID_HOLDERS]),
} as const satisfies Record<string, Kind>;

/** What each of NIST's indexes holds, for the lookups that miss it. */
export const INDEX_KINDS: ReadonlyMap<string, Kind> = new Map([
  ['index-metadata-role-id', KINDS.role],
  ['index-metadata-party-uuid', KINDS.party],
  ['index-metadata-party-organizations-uuid', KINDS.organization],
  ['index-metadata-location-uuid', KINDS.location],
  ['index-back-matter-resource', KINDS.resource],
  ['index-system-implementation-component-uuid', KINDS.component],
  ['index-system-implementation-component-uuid-service', KINDS.service],
  ['index-system-implementation-component-uuid-validation', KINDS.validation],
  ['index-system-implementation-leveraged-authorization-uuid', KINDS['leveraged-authorization']],
  ['by-component-export-provided-uuid', KINDS.exported],
  ['by-component-uuid', KINDS['by-component']],
  ['catalog-groups-controls-parts', KINDS.catalogItem],
]);
