// Takes the step check through a set's contexts, variables and rules.
import { distinct, type Places } from '../../../metapath/full/model-check/places.ts';
import { type StepChecker, type StepRecord } from '../../../metapath/full/model-check/step-check.ts';
import {
  messageSources,
  type ParsedContext,
  type ParsedRule,
  type ParsedVariable,
  type Source,
  withInner,
} from './parse.ts';

/** Fills `record`. `hasFaults` says whether what it holds so far would be reported. */
export function checkSteps(contexts: readonly ParsedContext[], record: StepRecord, hasFaults: () => boolean): void {
  const parents = new Map(withInner(contexts).flatMap((outer) => outer.contexts.map((inner) => [inner, outer])));
  const all = withInner(contexts.filter(({ foreign }) => !foreign));
  const isClear = ({ expression }: Source) => record.suspectsIn(expression).length === 0;
  /** What has been reached and found sound needs no second look in an older release. */
  const cleared = new Set<Source | ParsedRule>();

  record.checkReleases((checker: StepChecker) => {
    const follow = ({ expression }: Source, focus: Places) => checker.placesOf(expression, focus, placesOfName);

    const placesOfContext = remembered((context: ParsedContext): Places => {
      const outer = parents.get(context);
      const documents = checker.documents.filter(({ model }) => model === (context.model ?? model));
      return distinct(context.paths.flatMap((path) => follow(path, outer ? placesOfContext(outer) : documents)));
    });
    // Any context may bind a name above a rule's node, so the name may hold what any of its bindings gives.
    const bindings = all.flatMap((context) => context.variables.map((variable) => ({ context, ...variable })));
    const placesOfBinding = remembered(({ context, source }: ParsedVariable & { context: ParsedContext }) =>
      follow(source, placesOfContext(context)),
    );
    const placesOfName = (name: string): Places =>
      distinct(bindings.filter((binding) => binding.name === name).flatMap(placesOfBinding));

    /** What depends on itself, such as `$n` bound to `$n + 1`, may be anywhere. */
    function remembered<Key>(find: (key: Key) => Places): (key: Key) => Places {
      const known = new Map<Key, Places | undefined>();
      return (key) => {
        if (!known.has(key)) known.set(key, undefined).set(key, find(key));
        return known.get(key) ?? checker.anywhere;
      };
    }

    for (const context of all) {
      if (!context.paths.every((path) => cleared.has(path))) placesOfContext(context);
      for (const path of context.paths.filter(isClear)) cleared.add(path);
      for (const rule of context.rules.filter((each) => !cleared.has(each))) {
        const targets = follow(rule.target, placesOfContext(context));
        // A count is about the node that declares it.
        const subjects = rule.external.rule.kind === 'has-cardinality' ? placesOfContext(context) : targets;
        for (const source of [...rule.conditions, ...messageSources(rule)]) follow(source, subjects);
        if (targets.length > 0 && [rule.target, ...rule.conditions, ...messageSources(rule)].every(isClear))
          cleared.add(rule);
      }
    }
    for (const binding of bindings.filter(({ source }) => !cleared.has(source))) {
      placesOfBinding(binding);
      if (isClear(binding.source)) cleared.add(binding.source);
    }
  }, hasFaults);
}
