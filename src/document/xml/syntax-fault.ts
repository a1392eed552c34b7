import { shortName, codePointAt, cutShort, Fault } from '../fault.ts';
import { anyOf } from '../pattern.ts';
import { nameSpan, type XmlElement } from './tree.ts';

/** Puts saxes's `reason` in the author's terms. It stopped just before `position`, inside `open` and after `closed`. */
export function xmlSyntaxFault(
  text: string,
  reason: string,
  position: number,
  open: XmlElement,
  closed: XmlElement,
): Fault {
  const at = position - 1;
  const tagStart = text.lastIndexOf('<', at);
  const tag = { start: tagStart, end: Math.min(position, tagStart + 200) };
  const endsEarly = /^unclosed tag|^unexpected end|root element/.test(reason);
  if (endsEarly || reason.includes('entity') || reason === 'disallowed character.') {
    const fault = referenceFault(text, Math.max(open.contentStart, closed.end), position);
    if (fault) return fault;
  }
  if (endsEarly) {
    return cutShort(text, open.name === '' ? 'its markup is complete' : `<${shortName(open.name)}> is closed`);
  }
  if (reason.startsWith('unexpected close')) {
    const { start, end } = nameSpan(text, closed);
    const name = shortName(text.slice(start, end));
    const line = text.slice(0, start).split('\n').length;
    return new Fault(
      `this end tag does not match <${name}>, opened on line ${line}`,
      `close that first, with </${name}>`,
      tag,
    );
  }
  if (/only one root|outside of root|^unmatched closing/.test(reason)) {
    const start = text.length - text.slice(closed.end).trimStart().length;
    return new Fault('there is content outside the root element', 'remove it, or move it inside', start);
  }
  if (/XML declaration must (?:be|appear) at the start/i.test(reason)) {
    return new Fault(
      'the XML declaration is not at the very start of the file',
      'remove what comes before it, even blank lines',
      tag,
    );
  }
  if (reason.startsWith('unquoted attribute')) {
    const cause = /[“”„‘’]/.test(text.charAt(at)) ? 'is in curly (smart) quotes' : 'has no quotes';
    return new Fault(`this attribute value ${cause}`, 'put it in straight quotes: `"`', at);
  }
  if (reason === 'disallowed character.') {
    if (text[at] === '<')
      return new Fault('an attribute value holds `<`', 'write it as `&lt;`, or add the closing quote before it', at);
    return new Fault(`XML does not allow the character ${codePointAt(text, at)}`, 'remove it', at);
  }
  if (reason === 'disallowed character in tag name') {
    return new Fault('this `<` is not escaped, and starts no tag', 'write it as `&lt;`', at - 1);
  }
  if (reason.startsWith('malformed comment'))
    return new Fault('an XML comment cannot hold `--`', 'remove one hyphen', at - 1);
  if (reason.startsWith('unbound namespace')) {
    return new Fault(
      `a prefix in this tag is not declared (${shortName(reason.slice(26, -1))})`,
      'declare it with `xmlns:`, or remove it',
      tag,
    );
  }
  if (reason.startsWith('duplicate attribute')) {
    return new Fault(`the attribute \`${shortName(reason.slice(21, -1))}\` is given twice`, 'remove one of them', tag);
  }
  return new Fault(
    `the file is not well-formed XML: ${shortName(reason.replace(/\.$/, ''))}`,
    'correct the syntax here',
    at,
  );
}

const START_OF_UNPARSED_TEXT = /<!--|<!\[CDATA\[|<\?/;
/** An `&` that starts none of XML's five entities, and the name that follows it, if any. */
const SUSPECT_REFERENCE = /&(?!(?:amp|lt|gt|quot|apos);)(#?\w{1,30};)?/;

/** After a bare `&` saxes reads on to the next `;`, however far that is, so the cause lies before where it stopped. */
function referenceFault(text: string, from: number, position: number): Fault | undefined {
  const suspect = anyOf([START_OF_UNPARSED_TEXT, SUSPECT_REFERENCE], 'g');
  suspect.lastIndex = from;
  for (let match = suspect.exec(text); match && match.index < position; match = suspect.exec(text)) {
    const [written, name] = match;
    const span = { start: match.index, end: suspect.lastIndex };
    if (written.startsWith('<')) {
      const end = text.indexOf(written === '<?' ? '?>' : written === '<!--' ? '-->' : ']]>', span.end);
      if (end === -1)
        return new Fault(`this \`${written}\` is never closed`, 'close it, or check that the file is whole', span);
      suspect.lastIndex = end;
    } else if (name === undefined) {
      return new Fault('this `&` is not escaped', 'write it as `&amp;`', span);
    } else if (!name.startsWith('#')) {
      return new Fault(
        `XML does not define the entity \`${written}\``,
        'write the character itself, or its number, as in `&#160;`',
        span,
      );
    } else if (span.end === position) {
      return new Fault(`\`${written}\` is not a character that XML allows`, 'remove it', span);
    }
  }
  return undefined;
}
