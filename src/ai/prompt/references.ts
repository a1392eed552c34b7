// What a model needs in order to mend a reference or an id. It names only what the document itself declares.
import type { Finding } from '../../findings/finding.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import { comparableId } from '../../model/datatypes.ts';
import { declarationOf } from '../../symbols/declaration.ts';
import { type Kind, KINDS } from '../../symbols/kinds.ts';
import { symbolsOf } from '../../symbols/table.ts';
import type { Node } from '../../tree/node.ts';
import { isName } from './disclosure.ts';
import { membersToWrite } from './places.ts';

const MOST_CANDIDATES = 8;
const MOST_LOCATIONS = 8;

/** Where an id that a finding is about is declared, and where it is used. */
export function usesOfId(document: LoadedDocument, { location, data }: Finding) {
  const symbols = symbolsOf(document.tree);
  const declarations = symbols.declarations().map((node) => declarationOf(document, node));
  const written = 'id' in data ? data.id : symbols.references.find(({ pointer }) => pointer === location)?.id;
  const id = written ?? declarations.find(({ pointer }) => pointer === location)?.id;
  if (id === undefined) return undefined;
  const meant = 'meant' in data ? data.meant : undefined;
  const isSame = (other: string) => comparableId(other) === comparableId(id);
  const declared = declarations.filter((each) => isSame(each.id) || each.id === meant);
  const references = symbols.references.filter((each) => isSame(each.id));
  if (declared.length + references.length <= 1) return undefined;
  return {
    declaredAt: declared.slice(0, MOST_LOCATIONS).map(({ pointer }) => pointer),
    referencedAt: references.slice(0, MOST_LOCATIONS).map(({ pointer }) => pointer),
    moreReferences: Math.max(0, references.length - MOST_LOCATIONS) || undefined,
  };
}

/** What a dangling reference could name, or a reference in an object that is to be added. */
export function candidatesFor(document: LoadedDocument, finding: Finding) {
  const symbols = symbolsOf(document.tree);
  const dangling = symbols.references.find(({ pointer }) => pointer === finding.location);
  const kinds = finding.code === 'REFERENCE_UNRESOLVED' && dangling ? [dangling.kind] : kindsNeeded(document, finding);
  const lists = kinds.map((kind) => {
    const declared = symbols.allOf(kind).map(([, node]) => describeCandidate(document, node));
    const sendable = declared.filter(({ id }) => isName(id)).slice(0, Math.floor(MOST_CANDIDATES / kinds.length));
    return { kind: kind.noun, declared: sendable, more: declared.length - sendable.length || undefined };
  });
  return lists.length > 0 ? lists : undefined;
}

function describeCandidate(document: LoadedDocument, node: Node) {
  const type = node.flagText('type');
  return { id: declarationOf(document, node).id, type: type !== undefined && isName(type) ? type : undefined };
}

/** OSCAL names such a reference after its kind: `component-uuid`, `role-id`. */
function kindsNeeded({ source }: LoadedDocument, finding: Finding): Kind[] {
  const names = membersToWrite(source, finding).flatMap(({ member }) =>
    member ? [member, ...member.definition.members.filter(({ min }) => min > 0)].map(({ name }) => name) : [],
  );
  const isNeeded = (name: string) => names.includes(`${name}-uuid`) || names.includes(`${name}-id`);
  return Object.entries<Kind>(KINDS).flatMap(([name, kind]) => (isNeeded(name) && !kind.controlItem ? kind : []));
}
