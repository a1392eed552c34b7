// Warns of a control that is answered twice, and of values that a parameter's choices do not allow.
import { hasWrittenResponse } from '../../controls/answers.ts';
import { baselineBehind, type ResolvedControls } from '../../controls/baseline.ts';
import { textsIn } from '../../controls/catalog.ts';
import { choiceMatcher } from '../../controls/choices.ts';
import { parametersIn } from '../../controls/fill-parameters.ts';
import { isPlaceholder } from '../../controls/placeholder.ts';
import { cite } from '../../findings/citations.ts';
import type { ResponseData } from '../../findings/kinds/response.ts';
import { type JsonObject, objectsIn } from '../../text/json.ts';
import { nearest } from '../../text/suggest.ts';
import type { Node } from '../../tree/node.ts';
import type { Inspection } from '../inspection.ts';

interface Selection {
  readonly choices: readonly string[];
  /** None, if they come from outside the project. */
  readonly quotable: readonly string[];
  readonly takesOne: boolean;
  readonly match: ReturnType<typeof choiceMatcher>;
}

export function checkResponses(inspection: Inspection): void {
  const { model } = inspection.document.source;
  if (model !== 'system-security-plan' && model !== 'component-definition') return;
  checkRepeats(inspection, model === 'component-definition');
  checkValues(inspection);
}

/** Tools list a component's control once for each rule that checks it, with no words. Those are no second answer. */
function checkRepeats(inspection: Inspection, needsWords: boolean): void {
  let implementation: Node | undefined;
  const firsts = new Map<string, Node>();
  for (const requirement of inspection.tree.named('implemented-requirement')) {
    if (requirement.parent !== implementation) firsts.clear();
    implementation = requirement.parent;
    const control = requirement.flagText('control-id');
    if (control === undefined || (needsWords && !hasWrittenResponse(requirement.value as JsonObject))) continue;
    const first = firsts.get(control);
    if (!first) {
      firsts.set(control, requirement);
      continue;
    }
    inspection.report({
      code: 'CONTROL_ANSWERED_TWICE',
      severity: 'WARNING',
      pointer: requirement.pointerTo('control-id'),
      rules: [cite('oneResponse')],
      related: [{ pointer: first.pointerTo('control-id'), message: 'first answered here' }],
      data: { kind: 'control-answered-twice', control },
    });
  }
}

function checkValues(inspection: Inspection): void {
  const settings = inspection.tree.named('set-parameter');
  if (settings.length === 0) return;
  const baselines = new Map<string | undefined, ResolvedControls>();
  for (const { start } of inspection.branches) {
    const baseline = baselineBehind(start, inspection.graph);
    if ('catalog' in baseline) baselines.set(start.href, baseline);
  }
  const profileHref = inspection.tree.root?.child('import-profile')?.flagText('href');
  const selections = new Map<JsonObject, Selection>();
  for (const setting of settings) {
    const baseline = baselines.get(profileHref ?? setting.closest('control-implementation')?.flagText('source'));
    const [select] = objectsIn(baseline && parametersIn(baseline.catalog).get(setting.flagText('param-id'))?.select);
    if (!baseline || !select) continue;
    const selection = selections.get(select) ?? selectionOf(select, baseline);
    selections.set(select, selection);
    checkSetting(inspection, setting, selection);
  }
}

function selectionOf(select: JsonObject, { document, sources }: ResolvedControls): Selection {
  const choices = textsIn(select.choice).map((choice) => choice.trim());
  const quotable = [document, ...sources].some(({ isOutsideProject }) => isOutsideProject) ? [] : choices;
  return { choices, quotable, takesOne: (select['how-many'] ?? 'one') === 'one', match: choiceMatcher(choices) };
}

function checkSetting(inspection: Inspection, setting: Node, { choices, quotable, takesOne, match }: Selection): void {
  const report = (pointer: string, data: ResponseData) =>
    inspection.report({
      code: 'PARAMETER_VALUE_NOT_OFFERED',
      severity: 'WARNING',
      pointer,
      rules: [cite('parameterChoice')],
      data,
    });
  const parameter = setting.flagText('param-id') ?? '';
  const chosen = new Set<string>();
  for (const { text: value, pointer } of setting.children('value')) {
    if (value === undefined || isPlaceholder(value)) continue;
    const named = choices.length === 0 ? [value] : match(value);
    if (named) for (const choice of named) chosen.add(choice);
    else
      report(pointer, {
        kind: 'value-not-offered',
        parameter,
        value,
        choices: quotable,
        meant: nearest(value, quotable),
      });
  }
  if (takesOne && chosen.size > 1)
    report(setting.pointerTo('param-id'), { kind: 'too-many-values', parameter, count: chosen.size });
}
