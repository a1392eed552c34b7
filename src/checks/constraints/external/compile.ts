import type { FullCompiler } from '../../../metapath/full/compiler.ts';
import { undefinedVariable } from '../../../metapath/scope.ts';
import { freeVariables } from '../../../metapath/syntax.ts';
import { printable } from '../../../text/quote.ts';
import { compileRule } from '../compile-rule.ts';
import type { ConstraintSet, DeclaredRule } from '../constraint-set.ts';
import type { RuleUse } from '../outcomes.ts';
import { attachRules, type CompiledContext } from './attach.ts';
import { SuppliedEnvironment } from './environment.ts';
import type { GatheredFile } from './gather.ts';
import { fillMessage } from './message.ts';
import { findInapplicable } from './inapplicable.ts';
import { blaming, type ParsedContext, type ParsedRule, parseContexts, type Source, withInner } from './parse.ts';

/** Throws a ConstraintFileError for the first fault that makes a file unusable. */
export function compileConstraints(files: readonly GatheredFile[], compiler: FullCompiler): ConstraintSet {
  const parsed = files.flatMap(parseContexts);
  const declared = new Set(withInner(parsed).flatMap(({ variables }) => variables.map(({ name }) => name)));

  // A variable that no file binds is a slip, and is better found now than on each document.
  const checkVariables = (source: Source) =>
    blaming(source, () => {
      const unknown = freeVariables(source.expression).find((name) => !declared.has(name));
      if (unknown !== undefined) throw undefinedVariable(unknown);
    });
  const compileSource = (source: Source) => {
    checkVariables(source);
    return blaming(source, () => compiler.value(source.expression));
  };
  const compileOwnRule = ({ external, citation, target, conditions, message }: ParsedRule) => {
    [target, ...conditions].forEach(checkVariables);
    const pieces = message?.map((piece) => (typeof piece === 'string' ? piece : compileSource(piece)));
    const help = external.description ?? external.title;
    const use: RuleUse = {
      rule: external.rule,
      citation,
      explain: (node, scope) => ({
        message: pieces && fillMessage(pieces, node, scope),
        help: help && printable(help),
      }),
    };
    // The fault may lie in any of the rule's attributes.
    const whole = { ...target, offset: external.element.offset };
    return { use, run: blaming(whole, () => compileRule(use, compiler)) };
  };
  const compileContext = (context: ParsedContext): CompiledContext => ({
    model: context.model,
    paths: context.paths.map(compileSource),
    variables: context.variables.map(({ name, source }) => ({ name, evaluate: compileSource(source) })),
    rules: context.rules.map(compileOwnRule),
    contexts: context.contexts.map(compileContext),
  });

  const contexts = parsed.map(compileContext);
  const { findings, withheld } = findInapplicable(parsed);
  return {
    files: files.map(({ path, sha256 }) => ({ path, sha256 })),
    rules: parsed.flatMap((context) => declaredRules(context, [])),
    findings,
    attach: (inspection, now, outcomes) =>
      attachRules(
        contexts,
        inspection.tree.document,
        new SuppliedEnvironment(inspection.document, inspection.graph, now),
        outcomes,
      ).filter(({ use }) => !withheld.has(use.rule)),
  };
}

function declaredRules(context: ParsedContext, outer: DeclaredRule['contextPaths']): DeclaredRule[] {
  const contextPaths = [...outer, context.paths.map(({ text }) => text)];
  return [
    ...context.rules.map(({ external, citation, line }) => ({
      citation,
      ...external,
      place: `${context.file.path}:${line}`,
      contextPaths,
    })),
    ...context.contexts.flatMap((inner) => declaredRules(inner, contextPaths)),
  ];
}
