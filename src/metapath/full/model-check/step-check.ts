// Follows an expression through the model rather than a document, to find the steps that can match nothing. Wherever it
// cannot tell what an expression gives, it assumes more places, so that it raises no false alarm.
import type { Member } from '../../../model/definition.ts';
import { type Release, RELEASES } from '../../../model/release.ts';
import { parseMetapath } from '../../parse.ts';
import { ANY_NODE, type Expression, type ExpressionOf, operandsOf, SELF } from '../../syntax.ts';
import { isInstanceOf } from '../instances.ts';
import { meantStep, stepsTo } from './meant-step.ts';
import { alongAxis, distinct, documentPlaces, membersOf, type Places } from './places.ts';

type NamedStep = ExpressionOf<'child' | 'flag' | 'axis' | 'instances'>;

/** A step that matches nothing in any release. */
export interface UnmatchedStep {
  readonly step: NamedStep;
  /** As an author writes it: `prop`, `@name`, `ancestor::control`. */
  readonly written: string;
  /** The names of the nodes that it starts from; none for the document. */
  readonly from: readonly string[];
  /** It looks at any depth below those. */
  readonly isDeep: boolean;
  /** OSCAL has a step of this name, though not here. */
  readonly isOscalName: boolean;
  readonly meant: string | undefined;
  /** The steps that would match there. */
  readonly offered: readonly string[];
}

/** What each variable may hold. */
export type Variables = (name: string) => Places;

/** A step stays suspect until some release has a match for it. */
export class StepRecord {
  readonly #matched = new Set<Expression>();
  readonly #suspects = new Map<Expression, () => UnmatchedStep>();
  readonly #innerPaths = new Map<Expression, Expression>();

  note(step: NamedStep, found: Places, describe: () => UnmatchedStep): void {
    if (found.length > 0) this.#matched.add(step);
    if (found.length > 0) this.#suspects.delete(step);
    else if (!this.#matched.has(step) && !this.#suspects.has(step)) this.#suspects.set(step, describe);
  }

  /** The path that `recurse-depth` is given as a string. It is parsed once, since steps are known by identity. */
  innerPath(literal: ExpressionOf<'literal'>): Expression {
    const path = this.#innerPaths.get(literal) ?? parseMetapath(literal.value);
    this.#innerPaths.set(literal, path);
    return path;
  }

  #partsOf(expression: Expression): Expression[] {
    return operandsOf(expression).concat(this.#innerPaths.get(expression) ?? []);
  }

  /** The expressions that lie between a whole and one of its steps, outermost first. */
  ancestorsOf(step: Expression, whole: Expression): Expression[] {
    const holder = this.#partsOf(whole).find((part) => this.suspectsIn(part).includes(step));
    return holder ? [whole, ...this.ancestorsOf(step, holder)] : [];
  }

  suspectsIn(expression: Expression): Expression[] {
    if (this.#suspects.size === 0) return [];
    const inner = this.#partsOf(expression);
    return [...(this.#suspects.has(expression) ? [expression] : []), ...inner.flatMap((each) => this.suspectsIn(each))];
  }

  unmatchedIn(expression: Expression): UnmatchedStep[] {
    return this.suspectsIn(expression).flatMap((step) => this.#suspects.get(step)?.() ?? []);
  }

  /** Runs a check against the newest release, and against older ones only while a suspect step still matters. */
  checkReleases(check: (checker: StepChecker) => void, matters = () => true): void {
    for (const release of RELEASES.toReversed()) {
      check(new StepChecker(release, this));
      if (this.#suspects.size === 0 || !matters()) return;
    }
  }
}

export class StepChecker {
  readonly documents: Places;
  readonly #release: Release;
  readonly #record: StepRecord;

  constructor(release: Release, record: StepRecord) {
    this.documents = documentPlaces(release);
    this.#release = release;
    this.#record = record;
  }

  get anywhere(): Places {
    return this.documents.flatMap((document) => [document, ...document.everywhere.values()]);
  }

  /** The places of the nodes that an expression may give. */
  placesOf(expression: Expression, focus: Places, variables: Variables, deepFrom?: Places): Places {
    const here = (operand: Expression) => this.placesOf(operand, focus, variables);
    switch (expression.type) {
      case 'self':
        return focus;
      case 'root':
        return distinct(focus.map(({ document }) => document));
      case 'parent':
        return alongAxis(focus, 'parent');
      case 'variable':
        return variables(expression.name);
      case 'child':
      case 'flag':
      case 'axis':
      case 'instances':
        return this.#step(expression, focus, deepFrom);
      case 'path':
      case 'map':
        return this.placesOf(expression.right, here(expression.left), variables);
      case 'deep': {
        const start = here(expression.left);
        return this.placesOf(expression.right, alongAxis(start, 'descendant-or-self'), variables, start);
      }
      case 'filter': {
        const places = this.placesOf(expression.base, focus, variables, deepFrom);
        this.placesOf(expression.predicate, places, variables);
        return places;
      }
      case 'some':
      case 'every':
      case 'for':
      case 'let': {
        const bound = here(expression.source);
        return this.placesOf(expression.body, focus, (name) => (name === expression.name ? bound : variables(name)));
      }
      case 'if':
        here(expression.condition);
        return distinct([...here(expression.yes), ...here(expression.no)]);
      case 'function':
        return this.placesOf(expression.body, focus, (name) =>
          expression.parameters.includes(name) ? this.anywhere : variables(name),
        );
      case 'function-name':
        return this.anywhere;
      case 'call':
        return this.#call(expression, focus, variables);
      default:
        // Whatever else gives nodes takes them from its operands.
        return distinct(
          operandsOf(expression).flatMap((operand) => this.placesOf(operand, focus, variables, deepFrom)),
        );
    }
  }

  #call({ name, args }: ExpressionOf<'call'>, focus: Places, variables: Variables): Places {
    const path = args.at(-1);
    if (name === 'recurse-depth' && path?.type === 'literal') {
      let reached = this.placesOf(args.at(-2) ?? SELF, focus, variables);
      for (let count = 0; count !== reached.length;) {
        count = reached.length;
        const all = [...reached, ...this.placesOf(this.#record.innerPath(path), reached, variables)];
        reached = distinct(all.map((place) => (place.member && place.everywhere.get(place.member)) ?? place));
      }
      return reached;
    }
    const given = distinct(args.flatMap((argument) => this.placesOf(argument, focus, variables)));
    if (name === 'doc') return this.documents;
    if (name === 'resolve-profile') return this.documents.filter(({ model }) => model === 'catalog');
    return name === 'root' ? distinct((args.length > 0 ? given : focus).map(({ document }) => document)) : given;
  }

  #step(step: NamedStep, focus: Places, deepFrom: Places | undefined): Places {
    const { name } = step;
    const isFlag = step.type === 'flag' || (step.type === 'instances' && step.isFlag);
    const isWild = name === '*' || name === ANY_NODE;
    let candidates: Places | undefined;
    if (step.type === 'axis') candidates = alongAxis(focus, step.axis);
    if (step.type === 'instances') candidates = focus.flatMap(({ everywhere }) => [...everywhere.values()]);
    const isMatch = (member: Member | undefined) =>
      step.type === 'axis'
        ? isWild || (member?.name === name && member.kind !== 'flag')
        : member && isInstanceOf(member, name, isFlag);
    const found = candidates?.filter(({ member }) => isMatch(member)) ?? membersOf(focus, name, isFlag);
    if (focus.length === 0 || isWild) return found;

    this.#record.note(step, found, () => {
      const offered =
        candidates?.flatMap(({ member }) => member ?? []) ?? focus.flatMap(({ definition }) => definition.members);
      const prefix = step.type === 'axis' ? `${step.axis}::` : '';
      const isOscalName = this.#release
        .definitions()
        .some(({ flags, children }) => (isFlag ? flags : children).has(name));
      const meant = meantStep(name, offered, candidates || deepFrom ? [] : focus, isOscalName);
      return {
        step,
        written: prefix + (isFlag ? `@${name}` : name),
        from: [...new Set((deepFrom ?? focus).map((place) => place.name))].filter(Boolean),
        isDeep: deepFrom !== undefined || step.type === 'instances',
        isOscalName,
        meant: meant && (meant.startsWith('@') ? meant : prefix + meant),
        offered: stepsTo(offered),
      };
    });
    return found;
  }
}
