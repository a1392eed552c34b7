import type { Location, Position } from 'vscode-languageserver';
import { locateSites } from '../findings/locate.ts';
import { KINDS } from '../symbols/kinds.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { importSites } from '../imports/import-sites.ts';
import { percentDecoded } from '../imports/paths.ts';
import { comparableId } from '../model/datatypes.ts';
import { MARKER } from './cursor.ts';
import { rangeOf } from './diagnostics.ts';
import { type Probe, probe } from './probe.ts';
import { targetsOf } from './targets.ts';
import type { Buffer, Workspace } from './workspace.ts';

interface Destination {
  readonly document: LoadedDocument;
  readonly pointer: string;
}

/** Where the document, id or UUID at the cursor is declared. */
export function findDefinition(workspace: Workspace, buffer: Buffer, position: Position): Location | null {
  const { loaded } = workspace.analyse(buffer);
  const found = loaded && probe(workspace, buffer, buffer.document.offsetAt(position));
  const destination = found && (linkedDocument(workspace, found, loaded) ?? declaration(workspace, found, loaded));
  if (!destination) return null;
  const isHere = destination.document.identity === loaded.identity;
  const document = isHere ? loaded : destination.document;
  const [place] = locateSites(document, document.path, [{ pointer: destination.pointer }]);
  const uri = isHere ? buffer.document.uri : workspace.uriOf(document.path);
  return place ? { uri, range: rangeOf(place, workspace.bufferAt(uri)) } : null;
}

/** A document embedded in a resource has no file to open. */
function hasFile(document: LoadedDocument): boolean {
  return !/#[\da-f-]{36}$/i.test(document.path);
}

/** An import leads to its document, even through a resource. Any other href does if it is the path of an OSCAL file. */
function linkedDocument(
  { validator }: Workspace,
  { marked, word }: Probe,
  from: LoadedDocument,
): Destination | undefined {
  const site = importSites(marked.tree, marked.source.model).find(({ href }) => href.includes(MARKER));
  const hrefs = marked.tree.objectsWith('href', true).map((node) => node.flagText('href'));
  const href = (site?.href ?? hrefs.find((each) => each?.includes(MARKER)))?.replace(MARKER, () => word.text);
  if (href === undefined || (!site && href.startsWith('#'))) return undefined;
  const found = validator.graph.finder.find(href, from, site?.expects);
  if (found.status !== 'loaded' || !hasFile(found.document)) return undefined;
  return { document: found.document, pointer: `/${found.document.source.model}` };
}

function declaration(
  { validator }: Workspace,
  { lookups, word }: Probe,
  from: LoadedDocument,
): Destination | undefined {
  const id = comparableId(percentDecoded(word.text));
  const { graph } = validator;
  // No check follows a link in prose or a UUID in a prop of one's own, but either can name only one thing.
  const imported = graph.importsOf(from).flatMap((each) => graph.branch(each).documents);
  const anywhere =
    word.isFragment || id.length === 36 ? [{ kind: KINDS.anything, documents: [from, ...imported] }] : [];
  for (const lookup of [...lookups, ...anywhere]) {
    const { document, node } = targetsOf(lookup).get(id) ?? {};
    if (document && node && hasFile(document))
      return { document, pointer: node.pointerTo(node.definition.flags.has('id') ? 'id' : 'uuid') };
  }
  return undefined;
}
