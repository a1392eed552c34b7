// Tells OSCAL, however damaged, from the other files that share a directory with it.
import { isModelName, MODEL_NAMES, type ModelName, releaseFor } from '../model/release.ts';
import { isObject, type JsonObject, type JsonValue } from '../text/json.ts';
import { childPointer } from '../text/pointer.ts';
import { quotedList } from '../text/quote.ts';
import { shortName, Fault } from './fault.ts';
import type { Parsed } from './parsed.ts';

/** The model that a name spells, whatever its case and punctuation. */
export function modelSpeltBy(name: string): ModelName | undefined {
  const letters = name.toLowerCase().replace(/[\s_-]/g, '');
  return MODEL_NAMES.find((model) => model.replaceAll('-', '') === letters);
}

/** `catalog` and `profile` are common words. The other names are OSCAL's own. */
export function isOscalOnlyName(model: ModelName): boolean {
  return model.includes('-');
}

export function rootHelp(written: string): string {
  const model = modelSpeltBy(written);
  return model ? `write it as \`${model}\`` : `use one of ${quotedList(MODEL_NAMES, 'or')}`;
}

/** The first top-level key that names a model and holds something like one. */
export function modelOf(value: JsonObject): ModelName | undefined {
  return Object.keys(value)
    .filter(isModelName)
    .find((model) => holdsModel(value, model, model));
}

function holdsModel(top: JsonObject, key: string, model: ModelName): boolean {
  const content = top[key];
  if (hasOscalMetadata(Array.isArray(content) ? content[0] : content)) return true;
  const alone = Object.keys(top).every((other) => other === key || other === '$schema');
  if (alone && (isOscalOnlyName(model) || content === null)) return true;
  if (!isObject(content)) return false;
  const keys = Object.keys(content);
  const members = releaseFor(model, undefined).root(model)?.definition.byJsonName;
  const known = keys.filter((name) => members?.has(name)).length;
  if (known >= 2 && Object.hasOwn(content, 'uuid')) return true;
  return alone && (keys.length === 0 || known * 2 > keys.length);
}

function hasOscalMetadata(root: JsonValue | undefined): boolean {
  if (!isObject(root) || !isObject(root.metadata)) return false;
  const version = root.metadata['oscal-version'];
  // In a JSON Schema these names hold objects.
  if (typeof version === 'string' || typeof version === 'number') return true;
  return typeof root.uuid === 'string' && typeof root.metadata['last-modified'] === 'string';
}

/** What is wrong with a value that has OSCAL's content but no root key for it. */
export function rootFault({ value, locate }: Parsed): Fault | undefined {
  const at = (pointer: string) => locate([pointer]).map((place) => place.key ?? place.value)[0] ?? 0;
  if (isObject(value) && hasOscalMetadata(value) && Object.keys(value).length > 1) {
    const help = `put the content under the name of its model: ${rootHelp('')}`;
    return new Fault('the root key that names the model is missing', help, at(''));
  }
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, content] of Object.entries(value)) {
    const model = modelSpeltBy(key);
    const isRoot =
      hasOscalMetadata(content) || (model && isObject(value) && isObject(content) && holdsModel(value, key, model));
    if (isRoot && isObject(value)) {
      return new Fault(
        `the root key \`${shortName(key)}\` names no OSCAL model`,
        rootHelp(key),
        at(childPointer('', key)),
      );
    }
    if (isRoot || (isObject(content) && Object.values(content).some(hasOscalMetadata))) {
      const message = `the OSCAL content is wrapped in ${isObject(value) ? 'another object' : 'an array'}`;
      return new Fault(message, 'a file holds one document, with the name of its model as the top-level key', at(''));
    }
  }
  return undefined;
}

/** Quotes as a word processor or a second round of escaping may have left them. */
const QUOTES = String.raw`"'“”‘’\\`;
const FIRST_MEMBERS = ['uuid', 'metadata', 'back-matter', 'controls', 'imports', 'import-(?:ap|ssp|profile)'];

/** Whether JSON or YAML that cannot be parsed was meant as OSCAL. */
export function suggestsOscal(text: string): boolean {
  const rootKey = String.raw`(?<![\w-])(?:${MODEL_NAMES.join('|')})`;
  const punctuation = String.raw`[\s${QUOTES}:{[]{1,200}`;
  const memberKey = `(?:${FIRST_MEMBERS.join('|')})[${QUOTES}]*:`;
  if (new RegExp(rootKey + punctuation + memberKey, 'i').test(text)) return true;
  const declaredVersion = new RegExp(String.raw`oscal-version[${QUOTES}]{0,2} ?:[\s${QUOTES}]{0,9}v?\d`);
  if (declaredVersion.test(text) && /metadata|last-modified/.test(text)) return true;
  const [, first = '', rest = ''] = /^[\s{"'-]*([\w-]+)(.*)/s.exec(text.slice(0, 1000)) ?? [];
  const model = modelSpeltBy(first);
  // A file cut off within a few characters of its root key has nothing else to show.
  return model !== undefined && (isOscalOnlyName(model) || /^[\s":{]*[\w-]*"?\s*$/.test(rest));
}
