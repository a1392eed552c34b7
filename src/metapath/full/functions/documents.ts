// The functions that look outside the document, through the environment.
import { Node } from '../../../tree/node.ts';
import type { Functions, MetapathFunction } from '../../functions.ts';
import { asNode, type Item, type Sequence, singleText } from '../../items.ts';
import { Moment, type MomentParts, readMoment } from '../../moment.ts';
import { type Environment, Href, type Scope } from '../../scope.ts';
import { MetapathError } from '../../syntax.ts';
import { ofFocus, ofScope } from './define.ts';
import { ofNode } from './nodes.ts';

/** A URI that a node holds is relative to that node's document; any other, to the document in focus. */
function hrefsOf(items: Sequence, focus: Item): Href[] {
  return items.map((item) => {
    if (item instanceof Href) return item;
    return new Href(singleText([item]), (item instanceof Node ? item : asNode(focus)).tree);
  });
}

function ofHrefs(
  max: number,
  call: (hrefs: Href[], second: Sequence, environment: Environment) => Sequence,
): MetapathFunction {
  return {
    min: 1,
    max,
    call: ([uris = [], second = []], focus, scope) => call(hrefsOf(uris, focus), second, scope.environment),
  };
}

function resolveUri(href: Href, [base]: Sequence): Href {
  if (base === undefined) return href;
  const baseText = singleText([base]);
  if (URL.canParse(href.text, baseText)) return new Href(new URL(href.text, baseText).href, href.base);
  if (base instanceof Href) return new Href(href.text, base.base);
  throw new MetapathError(`\`${baseText}\` is not an absolute URI`);
}

function resolveReference(href: Href, mediaType: string): Href {
  if (!href.text.startsWith('#')) return href;
  const resource = href.base.named('resource').find((node) => node.flagText('uuid') === href.text.slice(1));
  const rlink = resource?.children('rlink').find((node) => !mediaType || node.flagText('media-type') === mediaType);
  const target = rlink?.flagText('href');
  if (target === undefined) throw new MetapathError(`no back-matter resource links \`${href.text}\` to a file`);
  return new Href(target, href.base);
}

/** The path as the run was given it, so that it is the same on every machine. */
function uriOf({ tree }: Node, { environment }: Scope): Href {
  const path = environment.pathOf(tree);
  return new Href(encodeURIComponent(path.slice(path.lastIndexOf('/') + 1)), tree, path);
}

const current = (omitted: Partial<MomentParts>) =>
  ofScope(({ environment }) => {
    const now = readMoment(environment.now());
    if (now?.type !== 'date-time') throw new MetapathError('the current time that was given is not a timestamp');
    return new Moment({ ...now.parts, ...omitted });
  });

export const DOCUMENT_FUNCTIONS: Functions = {
  'current-dateTime': current({}),
  'current-date': current({ clock: undefined }),
  'current-time': current({ day: undefined }),

  'base-uri': ofNode(uriOf),
  'document-uri': ofNode((node, scope) => (node.parent ? undefined : uriOf(node, scope))),
  'static-base-uri': { min: 0, max: 0, call: (_, focus, scope) => [uriOf(asNode(focus), scope)] },
  'resolve-uri': ofHrefs(2, (hrefs, base) => hrefs.map((href) => resolveUri(href, base))),
  'resolve-reference': ofHrefs(2, (hrefs, type) => hrefs.map((href) => resolveReference(href, singleText(type)))),
  doc: ofHrefs(1, (hrefs, _, environment) => (hrefs.length > 0 ? [environment.document(hrefs).document] : [])),
  'doc-available': {
    ...ofHrefs(1, (hrefs, _, environment) => [hrefs.length > 0 && environment.isAvailable(hrefs)]),
    isBoolean: true,
  },
  'resolve-profile': ofFocus((items, { environment }) =>
    items.map((item) => environment.resolvedCatalog(asNode(item).tree).document),
  ),
};
