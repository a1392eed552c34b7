import type { Tree } from '../tree/tree.ts';
import type { Href, Sequence } from './items.ts';
import { MetapathError } from './syntax.ts';

/** What was supplied cannot settle an expression. */
export class Unsettled extends Error {
  /** What would settle it. */
  readonly help: string;

  constructor(reason: string, help: string) {
    super(reason);
    this.help = help;
  }
}

/** The world outside one document. Each method throws `Unsettled` where it cannot answer. */
export interface Environment {
  now(): string;
  /** The first of `hrefs` that opens. */
  document(hrefs: readonly Href[]): Tree;
  isAvailable(hrefs: readonly Href[]): boolean;
  resolvedCatalog(profile: Tree): Tree;
}

/** An environment and the variables in force, innermost first. */
export interface Scope {
  readonly environment: Environment;
  readonly variable?: { readonly name: string; readonly value: () => Sequence; readonly outer: Scope };
  readonly position?: number;
  readonly size?: number;
}

export function withVariable(outer: Scope, name: string, value: () => Sequence): Scope {
  return { ...outer, variable: { name, value, outer } };
}

export function valueOfVariable({ variable }: Scope, name: string): Sequence {
  if (!variable) throw undefinedVariable(name);
  return variable.name === name ? variable.value() : valueOfVariable(variable.outer, name);
}

export function undefinedVariable(name: string): MetapathError {
  return new MetapathError(`the variable \`$${name}\` is not defined`);
}
