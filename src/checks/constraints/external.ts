import { withoutExtension } from '../../document/format-name.ts';
import { fileName } from '../../imports/paths.ts';
import { compile, type Evaluate } from '../../metapath/compile.ts';
import { atomize, textOf } from '../../metapath/items.ts';
import { parseMetapath } from '../../metapath/parse.ts';
import { undefinedVariable } from '../../metapath/scope.ts';
import { MetapathError, subexpressions } from '../../metapath/syntax.ts';
import { type Element, MetaschemaError } from '../../metaschema/element.ts';
import {
  type Context,
  type ExternalRule,
  readExternalConstraints,
  type Written,
} from '../../metaschema/external-constraints.ts';
import { printable, shortened } from '../../text/quote.ts';
import { compileRule, type RunRule } from './compile-rule.ts';
import type { RuleUse } from './outcomes.ts';

export interface ConstraintFile {
  readonly path: string;
  readonly text: string;
}

/** A constraint file that cannot be used. The message starts with `path:line:column`. */
export class ConstraintFileError extends Error {}

export interface CompiledContext {
  readonly paths: readonly Evaluate[];
  readonly variables: readonly { readonly name: string; readonly evaluate: Evaluate }[];
  readonly rules: readonly { readonly use: RuleUse; readonly run: RunRule }[];
  readonly contexts: readonly CompiledContext[];
}

const MAX_INSERTED = 200;

export function compileConstraintFile({ path, text }: ConstraintFile): CompiledContext[] {
  const declared = new Set<string>();
  const blaming = <Result>({ at }: Written<unknown>, work: () => Result): Result => {
    try {
      checkVariables(at, declared);
      return work();
    } catch (error) {
      throw error instanceof MetapathError ? new MetaschemaError(`in <${at.name}>: ${error.message}`, at) : error;
    }
  };
  const declare = ({ variables, contexts }: Context): void => {
    for (const { value } of variables) declared.add(value.name);
    contexts.forEach(declare);
  };
  const compileContext = (context: Context): CompiledContext => ({
    paths: context.paths.map((each) => blaming(each, () => compile(parseMetapath(each.value)))),
    variables: context.variables.map((each) => ({
      name: each.value.name,
      evaluate: blaming(each, () => compile(parseMetapath(each.value.expression))),
    })),
    rules: context.rules.map((external) =>
      blaming(external, () => {
        const use = useOf(external, path);
        return { use, run: compileRule(use) };
      }),
    ),
    contexts: context.contexts.map(compileContext),
  });
  try {
    const contexts = readExternalConstraints(text, withoutExtension(fileName(path)));
    contexts.forEach(declare);
    return contexts.map(compileContext);
  } catch (error) {
    if (!(error instanceof MetaschemaError)) throw error;
    throw new ConstraintFileError(`${path}:${error.line}:${error.column}: ${error.message}`);
  }
}

/** A variable that the file binds nowhere is a slip, and is better found now than on each document. */
function checkVariables({ attributes }: Element, declared: ReadonlySet<string>): void {
  const sources = ['target', 'test', 'expression'].flatMap((name) => attributes.get(name) ?? []);
  const parts = sources
    .filter((source) => source.includes('$'))
    .flatMap((source) => subexpressions(parseMetapath(source)));
  const bound = new Set(parts.flatMap((part) => ('body' in part ? [part.name] : [])));
  for (const part of parts) {
    if (part.type === 'variable' && !declared.has(part.name) && !bound.has(part.name))
      throw undefinedVariable(part.name);
  }
}

function useOf({ value: rule, at, message, title, description, helpUrl }: ExternalRule, path: string): RuleUse {
  const url = helpUrl !== undefined && /^https?:\/\/\S+$/.test(helpUrl) ? printable(helpUrl) : `${path}#L${at.line}`;
  // Splitting on a group leaves the expressions at the odd positions.
  const pieces = message
    ?.split(/\{([^{}]*)\}/)
    .map((piece, position) => (position % 2 ? compile(parseMetapath(piece)) : piece));
  const about = description ?? title;
  return {
    rule,
    citation: { id: printable(rule.id), url, source: 'constraints' },
    explain: (target, scope) => {
      const fill = (piece: string | Evaluate): string => {
        if (typeof piece === 'string') return piece;
        try {
          return shortened(atomize(piece(target, scope)).map(textOf).join(' '), MAX_INSERTED);
        } catch {
          // The rule has failed either way, and the rest of its message still helps.
          return '…';
        }
      };
      return { message: pieces && printable(pieces.map(fill).join('')), help: about && printable(about) };
    },
  };
}
