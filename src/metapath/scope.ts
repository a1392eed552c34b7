import type { Tree } from '../tree/node.ts';
import { DerivedValue, type Sequence } from './items.ts';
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

/** A URI together with the document that it is relative to. */
export class Href extends DerivedValue {
  readonly text: string;
  readonly base: Tree;

  /** `shown` is its value as a string, where that is not what finds it from `base`. */
  constructor(text: string, base: Tree, shown = text) {
    super('uri-reference', shown);
    this.text = text;
    this.base = base;
  }
}

/** The world outside one document. Each method throws `Unsettled` where it cannot answer. */
export interface Environment {
  now(): string;
  pathOf(document: Tree): string;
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

function unavailable(): never {
  throw new Unsettled('something outside the document is needed', 'evaluate it in a constraint file or a query');
}

/** For NIST's rules, none of which looks outside its document. */
export const CLOSED_SCOPE: Scope = {
  environment: {
    now: unavailable,
    pathOf: unavailable,
    document: unavailable,
    isAvailable: unavailable,
    resolvedCatalog: unavailable,
  },
};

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
