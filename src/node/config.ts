import { existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { PROSE_RULES } from '../findings/citations.ts';
import type { Code } from '../findings/codes.ts';
import { describeRule, nearestRuleName } from '../validator/describe-rule.ts';
import { type Level, LEVELS, type Levels } from '../findings/levels.ts';
import { isFatal } from '../findings/report.ts';
import { isObject, type JsonValue } from '../text/json.ts';
import { childPointer } from '../text/pointer.ts';
import { quote, quotedList } from '../text/quote.ts';
import { nearest } from '../text/suggest.ts';
import { portablePath } from './file-host.ts';
import { isPattern } from './project.ts';
import { parseSettings, type Settings, type SettingsFile } from './settings-file.ts';

/** Its paths lead from the working directory. */
export interface Config {
  readonly resolve: readonly string[];
  readonly constraints: readonly string[];
  readonly mappings: Readonly<Record<string, string>>;
  readonly levels: Levels;
  /** Refuses a level for a rule that does not exist. `external` are the ids that constraint files add. */
  checkRuleNames(external: readonly string[]): void;
}

const KEYS = ['resolve', 'constraints', 'mappings', 'levels'];

export function parseConfig(file: SettingsFile): Config {
  const { value: given, reject } = parseSettings(file);
  const value = given ?? {};
  const known = quotedList(KEYS, 'and');
  if (!isObject(value)) return reject('', `a configuration is an object, whose keys are among ${known}`);
  for (const key of Object.keys(value).filter((each) => each !== '$schema' && !KEYS.includes(each))) {
    const hint = suggestion(nearest(key, KEYS)) ?? `the settings are ${known}`;
    reject(childPointer('', key), `${quote(key)} is not a setting; ${hint}`, 'key');
  }

  const pathAt = (pointer: string, written: JsonValue | undefined): string => {
    if (typeof written !== 'string' || written === '') return reject(pointer, 'a path belongs here');
    const path = portablePath(isAbsolute(written) ? written : join(dirname(file.path), written));
    if (!(pointer.startsWith('/resolve') && isPattern(path)) && !existsSync(path))
      reject(pointer, `there is no ${quote(path, 200)}; paths start from this file's folder`);
    // A lone dash would be taken for standard input.
    return path === '-' ? './-' : path;
  };
  const paths = (key: string): string[] => {
    const list = value[key] ?? [];
    if (!Array.isArray(list)) return reject(`/${key}`, `${quote(key)} must be a list of paths`);
    return list.map((item, at) => pathAt(`/${key}/${at}`, item));
  };
  const table = <Value>(key: string, read: (pointer: string, name: string, item: JsonValue | undefined) => Value) => {
    const object = value[key] ?? {};
    if (!isObject(object)) return reject(`/${key}`, `${quote(key)} must be an object`);
    const entries = Object.entries(object);
    return Object.fromEntries(entries.map(([name, item]) => [name, read(childPointer(`/${key}`, name), name, item)]));
  };

  const mappings = table('mappings', (pointer, url, written) => {
    if (!/^[a-z][a-z\d+.-]+:/i.test(url)) reject(pointer, `${quote(url)} is not the start of a URL`, 'key');
    const folder = pathAt(pointer, written);
    return statSync(folder).isDirectory() ? folder : reject(pointer, `${quote(folder, 200)} is not a folder`);
  });
  const levels = table('levels', (pointer, name, written) => levelAt(pointer, name, written, reject));
  return {
    resolve: paths('resolve'),
    constraints: paths('constraints'),
    mappings,
    levels,
    checkRuleNames: (external) => checkRuleNames(Object.keys(levels), external, reject),
  };
}

function suggestion(meant: string | undefined): string | undefined {
  return meant && `did you mean ${quote(meant)}?`;
}

function levelAt(pointer: string, name: string, written: JsonValue | undefined, reject: Settings['reject']): Level {
  const level = LEVELS.find((each) => typeof written === 'string' && each === written.toLowerCase());
  if (!level) return reject(pointer, `a level is ${quotedList(LEVELS, 'or')}`);
  const isFixed = isFatal({ code: name as Code }) || name === PROSE_RULES.readable.id;
  if (isFixed && level !== 'error') reject(pointer, `${quote(name)} cannot be lowered: such a file was not checked`);
  return level;
}

function checkRuleNames(names: readonly string[], external: readonly string[], reject: Settings['reject']): void {
  for (const name of names) {
    if (external.includes(name)) continue;
    const [described] = describeRule(name);
    if (described?.id === name && described.kind !== 'erratum') continue;
    const others = [...external, ...Object.values(PROSE_RULES).map(({ id }) => id)];
    const hint = suggestion(nearest(name, others) ?? nearestRuleName(name)) ?? 'a finding shows both';
    reject(childPointer('/levels', name), `${quote(name)} is neither a finding code nor a rule id; ${hint}`, 'key');
  }
}
