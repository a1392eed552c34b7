import type { SequenceType } from './syntax.ts';
import type { Tokens } from './tokens.ts';

/** The tests that may also stand as a step. */
export const NODE_KINDS = ['node', 'document-node', 'assembly', 'field', 'flag'];
const OTHER_KINDS = ['item', 'empty-sequence', 'map', 'array', 'function'];

/** A cast takes one item at most, so after its type `*` and `+` are operators. */
export function parseSequenceType(tokens: Tokens, isCast = false): SequenceType {
  const type = parseItemType(tokens);
  const occurs = (isCast ? (['?'] as const) : (['?', '*', '+'] as const)).find((mark) => tokens.accept(mark));
  return { ...type, occurs: occurs ?? '' };
}

export function parseItemType(tokens: Tokens): SequenceType {
  if (tokens.peek(1).text !== '(') return { item: tokens.name(), occurs: '' };
  const kind = tokens.peek().text;
  if (!NODE_KINDS.includes(kind) && !OTHER_KINDS.includes(kind)) tokens.fail('a type');
  const type = { item: `${tokens.name()}()`, occurs: '' } as const;
  tokens.expect('(');
  if (tokens.accept('*') || tokens.peek().text === ')') {
    tokens.expect(')');
    return type;
  }
  if (!NODE_KINDS.includes(kind) || kind === 'document-node')
    return { ...type, contents: tokens.list(')', () => parseSequenceType(tokens)) };
  const name = tokens.name();
  tokens.expect(')');
  return { ...type, name };
}
