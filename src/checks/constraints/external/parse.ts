// Parses every expression of a constraint file, so that a fault in one is found before any document is read.
import { parseMetapath } from '../../../metapath/parse.ts';
import { type Expression, MetapathError } from '../../../metapath/syntax.ts';
import type { Context, ExternalRule, Written } from '../../../metaschema/constraint-file/contents.ts';
import { MetaschemaError } from '../../../metaschema/element.ts';
import type { RuleCitation } from '../../../findings/finding.ts';
import { Lines } from '../../../text/lines.ts';
import { printable } from '../../../text/quote.ts';
import { type GatheredFile, locatingFaults } from './gather.ts';
import { splitMessage } from './message.ts';

export interface Source extends Written {
  readonly expression: Expression;
  readonly file: GatheredFile;
}

export interface ParsedRule {
  readonly external: ExternalRule;
  readonly line: number;
  readonly citation: RuleCitation;
  readonly target: Source;
  /** Its test or keys, which start from each target. */
  readonly conditions: readonly Source[];
  readonly message: readonly (string | Source)[] | undefined;
}

export interface ParsedVariable {
  readonly name: string;
  readonly source: Source;
}

export interface ParsedContext extends Pick<Context, 'model' | 'foreign'> {
  readonly file: GatheredFile;
  readonly paths: readonly Source[];
  readonly variables: readonly ParsedVariable[];
  readonly rules: readonly ParsedRule[];
  readonly contexts: readonly ParsedContext[];
}

/** Gives a fault in an expression its place in the file. */
export function blaming<Result>({ file, element, offset }: Omit<Source, 'expression'>, work: () => Result): Result {
  return locatingFaults(file, () => {
    try {
      return work();
    } catch (error) {
      throw error instanceof MetapathError
        ? new MetaschemaError(`in <${element.name}>: ${error.message}`, { offset })
        : error;
    }
  });
}

export function parseContexts(file: GatheredFile): ParsedContext[] {
  const lines = new Lines(file.text);
  const parse = (written: Written): Source => ({
    ...written,
    file,
    expression: blaming({ ...written, file }, () => parseMetapath(written.text)),
  });
  const parseRule = (external: ExternalRule): ParsedRule => {
    const { rule, element, target, test, keys, message, helpUrl = '' } = external;
    const { line } = lines.at(element.offset);
    const url = /^https?:\/\/\S+$/.test(helpUrl) ? printable(helpUrl) : `${file.path}#L${line}`;
    return {
      external,
      line,
      citation: { id: printable(rule.id), url, source: 'constraints' },
      target: parse(target),
      conditions: (test ? [test] : keys).map(parse),
      message: message && splitMessage(message.text, (text) => parse({ ...message, text })),
    };
  };
  const parseContext = ({
    paths,
    startsAtDefinition,
    model,
    foreign,
    variables,
    rules,
    contexts,
  }: Context): ParsedContext => ({
    file,
    model,
    foreign,
    paths: paths
      .map(parse)
      .map((path) => (startsAtDefinition ? { ...path, expression: fromDefinition(path.expression) } : path)),
    variables: variables.map(({ name, expression }) => ({ name, source: parse(expression) })),
    rules: rules.map(parseRule),
    contexts: contexts.map(parseContext),
  });
  return file.contexts.map(parseContext);
}

/** Makes the first step of a path stand for every use of the definition that it names. */
function fromDefinition(path: Expression): Expression {
  switch (path.type) {
    case 'child':
    case 'flag':
      return { ...path, type: 'instances', isFlag: path.type === 'flag' };
    case 'filter':
      return { ...path, base: fromDefinition(path.base) };
    case 'union':
      return { ...path, left: fromDefinition(path.left), right: fromDefinition(path.right) };
    case 'path':
    case 'deep':
      return ['root', 'self'].includes(path.left.type)
        ? fromDefinition(path.right)
        : { ...path, left: fromDefinition(path.left) };
    default:
      return path;
  }
}

/** The contexts and all those inside them. */
export function withInner(contexts: readonly ParsedContext[]): ParsedContext[] {
  return contexts.flatMap((context) => [context, ...withInner(context.contexts)]);
}

export function messageSources({ message = [] }: ParsedRule): Source[] {
  return message.filter((piece) => typeof piece !== 'string');
}
