// What a model's text may not do to a reader: send them somewhere, or pass for the tool's own words.

const MARKDOWN_LINK = /!?\[([^[\]\n]{0,300})\]\(([^()\n]{0,2000})\)/g;
const ADDRESS =
  /(?:\b[a-z][a-z\d+.-]{1,20}:\/\/|(?<![\w/:])\/\/(?=\w)|\bwww\.|\b(?:mailto|javascript|data|tel|file):(?=\S))[^\s<>"'`)\]]*|(?<![\w.@/-])(?:[\w.+-]{1,64}@)?(?:[a-z\d-]{1,63}\.){1,8}(?:(?:com|org|net|gov|mil|edu|io|dev|app|ai|co|info|xyz|ru|cn|example|test|invalid)\b(?![.-]?\w)(?:\/[^\s<>"'`)\]]*)?|[a-z]{2,20}\/[^\s<>"'`)\]]*)/gi;
const LINK_SYNTAX = /\]\(|^ *\[[^\]]+\]: /m;
const ACTIVE_HTML =
  /<\/?(?:script|img|iframe|style|svg|object|embed|form|meta|base|video|audio)\b|<\w+ [^<>]*\b(?:href|src|on\w+) *=|<!--/i;
const OWN_LINE =
  /^\W*(?:(?:withheld|tokens|provider|resolved|introduced|untouched|deleted content|placeholders?|source|verified)\b[^:.]{0,30}:|Model:|oscal-validate:|[FN]\d+ \w+\[|not covered by|wrote \S+\.\w+)|\b\d+ (?:resolved|introduced|untouched|withheld)\b|\b\d+ (?:quotes?|sentences?|labels?) (?:\w+ )?(?:withheld|struck|verified)\b|[│┃]/i;

/** Writes links out, so that no text hides where it leads. */
export function unfoldLinks(text: string): string {
  return text.replace(MARKDOWN_LINK, (_, words: string, target: string) =>
    /^(?:\^?\d+|S\d+)$/.test(words) ? `[${words}] <${target}>` : `${words} <${target}>`,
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
    OWN_LINE.test(sentence)
  );
}
