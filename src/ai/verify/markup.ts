// What a model's text may not do to a reader: send them somewhere, or pass for the tool's own words.
import { everyMatch, inOrder, oneOf, pattern, words } from './patterns.ts';

const MARKDOWN_LINK = /!?\[([^[\]\n]{0,300})\]\(([^()\n]{0,2000})\)/g;
const CITATION = /^(?:\^?\d+|[ST][\d.]+)$/;

const REST_OF_ADDRESS = /[^\s<>"'`)\]]*/;
const START_OF_ADDRESS = oneOf(
  /\b[a-z][a-z\d+.-]{1,20}:\/\//,
  /(?<![\w/:])\/\/(?=\w)/,
  /\bwww\./,
  /\b(?:mailto|javascript|data|tel|file):(?=\S)/,
);
const HOST_BEFORE_DOMAIN = /(?<![\w.@/-])(?:[\w.+-]{1,64}@)?(?:[a-z\d-]{1,63}\.){1,8}/;
const KNOWN_DOMAIN = inOrder(
  words('com, org, net, gov, mil, edu, io, dev, app, ai, co, info, xyz, ru, cn, example, test, invalid'),
  /(?![.-]?\w)/,
);
const PATH = inOrder('/', REST_OF_ADDRESS);
const ADDRESS = everyMatch(
  inOrder(START_OF_ADDRESS, REST_OF_ADDRESS),
  inOrder(HOST_BEFORE_DOMAIN, KNOWN_DOMAIN, `(?:${PATH})?`),
  inOrder(HOST_BEFORE_DOMAIN, /[a-z]{2,20}/, PATH),
);
const LINK_SYNTAX = /\]\(|^ *\[[^\]]+\]: /m;
const ACTIVE_HTML = pattern(
  inOrder(/<\/?/, words('script, img, iframe, style, svg, object, embed, form, meta, base, video, audio')),
  /<\w+ [^<>]*\b(?:href|src|on\w+) *=/,
  '<!--',
);

const OUR_HEADING = words(
  'withheld, tokens, provider, resolved, introduced, untouched, deleted content, placeholders?, sources?, verified',
);
const OUR_LINE = pattern(
  inOrder(/^\W*/, OUR_HEADING, /[^:.]{0,30}:/),
  /^\W*(?:Model:|oscal-validate:|[FN]\d+ \w+\[|not covered by|wrote \S+\.\w+)/,
  /^(?:\W|\[[ST\d.]+\])*(?:NIST, (?:on|defining)|The validator(?:, from| reports:))/,
  /\b\d+ (?:resolved|introduced|untouched|withheld)\b/,
  /\b\d+ (?:quotes?|sentences?|labels?) (?:\w+ )?(?:withheld|struck|verified)\b/,
  /[│┃]/,
);

/** Writes links out, so that no text hides where it leads. */
export function unfoldLinks(text: string): string {
  return text.replace(MARKDOWN_LINK, (_, label: string, target: string) =>
    CITATION.test(label) ? `[${label}] <${target}>` : `${label} <${target}>`,
  );
}

export function addressesIn(text: string): string[] {
  return (text.match(ADDRESS) ?? []).map((address) => address.replace(/[.,;:!?*_\\]{1,9}$/, ''));
}

export function misleads(sentence: string, masked: string, sentAddresses: ReadonlySet<string>): boolean {
  return (
    addressesIn(sentence).some((address) => !sentAddresses.has(address)) ||
    LINK_SYNTAX.test(masked) ||
    ACTIVE_HTML.test(masked) ||
    OUR_LINE.test(sentence)
  );
}
