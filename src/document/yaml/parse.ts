import { parseEvents, YAMLException } from 'js-yaml';
import { Fault, tooLarge } from '../fault.ts';
import { MAX_DEPTH, MAX_YAML_SIZE } from '../limits.ts';
import type { Parsed } from '../parsed.ts';
import { locateAll } from '../pointer-tree.ts';
import { Composer } from './compose.ts';
import { Events } from './events.ts';
import { searchYaml } from './locate.ts';
import { yamlSyntaxFault } from './syntax-fault.ts';

export function parseYaml(text: string): Parsed {
  if (text.length > MAX_YAML_SIZE) throw tooLarge(MAX_YAML_SIZE);
  const events = eventsOf(text);
  const root = nextRoot(events, 0) ?? 1;
  const composer = new Composer(events, root);
  const value = composer.value();
  refuseSecondDocument(events, events.after(root) + 1);
  return {
    value,
    anomalies: composer.anomalies,
    locate: (pointers) => locateAll(pointers, (target) => searchYaml(events, root, target)),
  };
}

function eventsOf(text: string): Events {
  try {
    // The parser counts scalars and keys as levels; the composer holds the exact limit.
    return new Events(text, parseEvents(text, { maxDepth: MAX_DEPTH + 3 }));
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw yamlSyntaxFault(text, error.reason, error.mark?.position ?? 0);
  }
}

/** A document's events are its start, its root and its end. */
const EMPTY_DOCUMENT = 3;

/** The root of the first document at or after a position. Empty ones, as a last `---` makes, do not count. */
function nextRoot(events: Events, from: number): number | undefined {
  for (let document = from; document < events.list.length; document += EMPTY_DOCUMENT)
    if (events.spanOf(document + 1)) return document + 1;
  return undefined;
}

function refuseSecondDocument(events: Events, from: number): void {
  const root = nextRoot(events, from);
  const span = root === undefined ? undefined : events.spanOf(root);
  if (span)
    throw new Fault('a second YAML document starts here', 'give each document its own file, or remove the `---`', span);
}
