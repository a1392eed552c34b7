import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { codePointAt, cutShort, Fault, tooDeep } from '../fault.ts';
import { MAX_DEPTH } from '../limits.ts';
import type { Span } from '../source-document.ts';

/** Explains text that `JSON.parse` refused. The engine's own messages vary, and some have no position. */
export function jsonSyntaxFault(text: string): Fault {
  let depth = 0;
  const enter = (offset: number): void => {
    if (++depth > MAX_DEPTH) throw tooDeep(offset);
  };
  const leave = (): number => depth--;
  const onError = (code: ParseErrorCode, start: number, length: number): never => {
    throw explain(text, printParseErrorCode(code), { start, end: start + length });
  };
  try {
    const visitor = { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError };
    visit(text, visitor, { disallowComments: true });
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
  return new Fault('the file is not well-formed JSON', 'check its syntax', 0);
}

function explain(text: string, code: ReturnType<typeof printParseErrorCode>, span: Span): Fault {
  const token = text.slice(span.start, span.end);
  const before = text.slice(0, span.start).trimEnd().length - 1;
  const atEnd = text.slice(span.end).trim() === '';
  if (code === 'InvalidCommentToken') return new Fault('JSON does not allow comments', 'remove the comment', span);
  if (code === 'EndOfFileExpected') {
    return new Fault(
      'there is more after the end of the document',
      'remove it, or look for a bracket that closes too early',
      span,
    );
  }
  if (atEnd && !/[\]}]$/.test(token)) return cutShort(text, 'every string, object and array is closed');
  if (/^[\]}]$/.test(token) && text[before] === ',') {
    return new Fault('JSON does not allow a trailing comma', 'remove the comma', before);
  }
  switch (code) {
    case 'UnexpectedEndOfString':
      return new Fault(
        'this string is not closed on its line',
        'add the closing `"`, or write a line break as `\\n`',
        span,
      );
    case 'InvalidCharacter': {
      // oxlint-disable-next-line no-control-regex
      const at = span.start + token.search(/[\0-\x1f]/);
      const name = text[at] === '\t' ? 'a tab' : `the control character ${codePointAt(text, at)}`;
      return new Fault(`a JSON string cannot hold ${name}`, 'remove it, or write it as an escape such as `\\t`', at);
    }
    case 'InvalidEscapeCharacter':
    case 'InvalidUnicode': {
      const escapes = token.replace(/\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/g, (escape) => ' '.repeat(escape.length));
      const at = span.start + escapes.indexOf('\\');
      return new Fault('this backslash starts no JSON escape', 'write a backslash itself as `\\\\`', at);
    }
    case 'InvalidNumberFormat':
    case 'UnexpectedEndOfNumber':
      return new Fault('this is not a JSON number', 'correct the number, or put it in double quotes', span);
    case 'InvalidSymbol':
      return explainSymbol(text, token, span, before);
    case 'ColonExpected':
      return new Fault('a colon is missing after the key', 'add `:`, or look for a missing bracket above', span);
    case 'CommaExpected':
      if (/^[\]}]$/.test(token)) break;
      if (/^\d/.test(token) && before === span.start - 1) return explain(text, 'InvalidNumberFormat', span);
      if (token === ':')
        return new Fault('a key stands inside an array or after a value', 'look for a missing bracket above', span);
      return new Fault('a comma is missing', 'add `,` after the value before this', span);
    default:
  }
  if (text[before] === ':') return new Fault('this key has no value', 'add a value, or remove the key', before);
  if (token === ',') return new Fault('there is nothing before this comma', 'remove the comma, or add the value', span);
  if (/^[\]}]$/.test(token)) {
    return new Fault(
      'this bracket does not match the one that is open',
      'look for a missing or extra bracket above',
      span,
    );
  }
  return new Fault('a key in double quotes is expected here', 'add the key, or look for a missing bracket above', span);
}

function explainSymbol(text: string, token: string, span: Span, before: number): Fault {
  if (/^[“”„‘’]/.test(token)) {
    return new Fault(
      'JSON needs straight double quotes, not curly (smart) quotes',
      'replace them with `"`',
      span.start,
    );
  }
  if (token.startsWith("'"))
    return new Fault('JSON needs double quotes, not single quotes', 'replace them with `"`', span);
  if (token.startsWith('#')) return explain(text, 'InvalidCommentToken', span);
  if (/^[\p{C}\p{Z}]/u.test(token)) {
    const message = `JSON does not allow the invisible character ${codePointAt(token, 0)} here`;
    return new Fault(message, 'remove it, or replace it with a plain space', span.start);
  }
  if (text[before] === '"') {
    return new Fault(
      'text follows the end of a string',
      'write a quote inside a string as `\\"`, or add the missing punctuation',
      span,
    );
  }
  return new Fault(
    'this text is not in double quotes',
    'quote it; only numbers, `true`, `false` and `null` go without',
    span,
  );
}
