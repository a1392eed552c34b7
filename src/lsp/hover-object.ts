// The hover of an id or UUID: the object that it names, as people read it.
import { isControlSource, rootOf } from '../controls/baseline.ts';
import { findControl } from '../controls/catalog.ts';
import { controlText, type PartText } from '../controls/control-text.ts';
import { scopesOf } from '../controls/coverage/scope.ts';
import { parametersIn, ParameterValues, promptFor } from '../controls/fill-parameters.ts';
import type { ImportGraph } from '../imports/import-graph.ts';
import { type Declaration, titleOf } from '../symbols/declaration.ts';
import type { Reference } from '../symbols/reference.ts';
import type { JsonObject } from '../text/json.ts';
import { listed } from '../text/quote.ts';
import type { Node } from '../tree/node.ts';
import type { Cursor } from './cursor.ts';
import type { HoverCard, HoverLine } from './hover-card.ts';

/** A catalog as the document at the cursor sees it: after its profile, and with the values that it sets. */
interface Tailoring {
  readonly catalog: JsonObject;
  readonly values: ParameterValues;
}

const MARKDOWN_LINK = /!?\[([^[\]]{0,300})\]\([^()]{0,2000}\)/g;
const MARKDOWN_ESCAPE = /\\([^\w\s]|_)/g;

/** Links would only clutter a card, which is plain text. */
const readable = (markdown: string) => markdown.replace(MARKDOWN_LINK, '$1').replace(MARKDOWN_ESCAPE, '$1');

export function objectCard(
  declaration: Declaration,
  cursor: Cursor,
  graph: ImportGraph,
  reference?: Reference,
): HoverCard {
  const { document, node } = declaration;
  const footer = document.identity === cursor.document.identity ? undefined : `From ${document.path}`;
  const describe = DESCRIBERS.get(node.name);
  const card = describe?.(declaration, tailoringOf(declaration, cursor, graph, reference)) ?? summaryOf(node);
  return { ...card, footer };
}

/** An object's name, title, type and description. For a document's root, those of its metadata. */
export function summaryOf(node: Node): HoverCard {
  const metadata = node.child('metadata');
  const [title, type] = [titleOf(metadata ?? node), node.flagText('type')];
  const version = metadata?.child('version')?.text;
  const about = version
    ? `Version ${version}`
    : (node.child('description') ?? node.child('citation')?.child('text'))?.text;
  const heading = `${node.name}${type ? ` (${type})` : ''}${title ? `: ${readable(title)}` : ''}`;
  return { heading, lines: about ? [{ text: readable(about) }] : [] };
}

function tailoringOf(
  { document, node, id }: Declaration,
  cursor: Cursor,
  graph: ImportGraph,
  reference?: Reference,
): Tailoring {
  const { model } = cursor.document.source;
  const source = cursor.scope.controlSources.at(reference?.owner ?? node)?.document;
  const resolved = source && graph.catalogOf(source);
  const controlId = node.closest('control')?.flagText('id');
  const isSelected =
    resolved && (controlId === undefined ? parametersIn(resolved).has(id) : findControl(resolved, controlId));
  const catalog = isSelected ? resolved : isControlSource(document) ? rootOf(document) : {};
  const setsValues = model === 'system-security-plan' || model === 'component-definition';
  const scopes = isSelected && setsValues ? scopesOf(cursor.document, graph).scopes : [];
  const settings = scopes.find(({ baseline }) => baseline.catalog === catalog)?.settings;
  return { catalog, values: new ParameterValues(catalog, settings) };
}

const DESCRIBERS = new Map<string, (declaration: Declaration, tailoring: Tailoring) => HoverCard>([
  ['control', describeControl],
  ['part', describePart],
  ['param', describeParameter],
]);

function describeControl({ node, id }: Declaration, { catalog, values }: Tailoring): HoverCard {
  const control = findControl(catalog, id)?.value ?? (node.value as JsonObject);
  const { label = id, title, withdrawnTo, statement } = controlText(catalog, control, values);
  const successors = withdrawnTo?.length ? `See ${listed(withdrawnTo, 'and')}.` : '';
  const withdrawal = withdrawnTo ? [{ term: 'Withdrawn.', text: successors }] : [];
  return { heading: `${label} ${readable(title)}`, lines: [...withdrawal, ...linesOf(statement)] };
}

function describePart({ node, id }: Declaration, { catalog, values }: Tailoring): HoverCard {
  const control = node.closest('control');
  const heading = control ? `${id}, in ${readable(titleOf(control) ?? '')}` : id;
  // Any part reads as a statement does.
  const { ns: _ns, ...part } = node.value as JsonObject;
  const { statement } = controlText(catalog, { parts: [{ ...part, name: 'statement' }] }, values);
  return { heading, lines: linesOf(statement) };
}

function describeParameter({ node, id }: Declaration, tailoring: Tailoring): HoverCard {
  // A profile may declare a parameter that no catalog here holds.
  const isKnown = parametersIn(tailoring.catalog).has(id);
  const parameter = (isKnown ? tailoring.values : new ParameterValues({ params: [node.value] })).describe(id);
  const textsIn = (holder: string, field: string) =>
    node.children(holder).flatMap((each) => each.child(field)?.text ?? []);
  const facts: [term: string, texts: readonly string[]][] = [
    [parameter.setBy === 'document' ? 'Set here to' : 'Set to', parameter.values],
    ['Gathers', parameter.aggregates ?? []],
    ['Guideline', textsIn('guideline', 'prose')],
    ['Constraint', textsIn('constraint', 'description')],
  ];
  const lines = facts.flatMap(([term, texts]) =>
    texts.length > 0 ? { term: `${term}:`, text: readable(texts.join('; ')) } : [],
  );
  return { heading: `parameter ${id}`, lines: [{ text: readable(promptFor(parameter)) }, ...lines] };
}

function linesOf(parts: readonly PartText[]): HoverLine[] {
  const said = parts.filter(({ label, text }) => label ?? text);
  const top = said[0]?.depth ?? 0;
  return said.map(({ label, text, depth }) => ({ term: label, text: readable(text), depth: Math.max(depth - top, 0) }));
}
