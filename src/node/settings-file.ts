import { Fault } from '../document/fault.ts';
import { parseJson } from '../document/json/parse.ts';
import type { Parsed } from '../document/parsed.ts';
import { parseYaml } from '../document/yaml/parse.ts';
import { Lines } from '../text/lines.ts';
import { quote } from '../text/quote.ts';
import { UsageError } from './errors.ts';

/** A configuration, baseline or lock file, as read. */
export interface SettingsFile {
  readonly path: string;
  readonly text: string;
}

export interface Settings extends Pick<Parsed, 'value'> {
  /** Refuses the file, naming the line of a value or of its key. */
  readonly reject: (pointer: string, problem: string, part?: 'key') => never;
}

/** Reads JSON or YAML. */
export function parseSettings({ path, text }: SettingsFile): Settings {
  const rejectAt = (offset: number, problem: string): never => {
    const { line, column } = new Lines(text).at(offset);
    throw new UsageError(`${path}:${line}:${column}: ${problem}`);
  };
  let parsed: Parsed;
  try {
    parsed = /^\s*[{[/`]/.test(text) && !/\.ya?ml$/i.test(path) ? parseJson(text) : parseYaml(text);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return rejectAt(error.span.start, `${error.message}; ${error.help}`);
  }
  const [anomaly] = parsed.anomalies;
  if (anomaly?.kind === 'duplicate') rejectAt(anomaly.span.start, `${quote(anomaly.name)} is given twice`);
  return {
    value: parsed.value,
    reject(pointer, problem, part) {
      const [place] = parsed.locate([pointer]);
      return rejectAt(((part && place?.key) ?? place?.value)?.start ?? 0, problem);
    },
  };
}
