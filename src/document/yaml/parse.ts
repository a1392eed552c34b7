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
  const root = onlyRoot(events);
  const composer = new Composer(events, root);
  return {
    value: composer.value(),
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

/** Empty documents, as a last `---` makes, do not count. */
function onlyRoot(events: Events): number {
  let root: number | undefined;
  for (let document = 0; document < events.list.length; document = events.after(document)) {
    const span = events.spanOf(document + 1);
    if (!span) continue;
    if (root !== undefined) {
      throw new Fault(
        'a second YAML document starts here',
        'give each document its own file, or remove the `---`',
        span,
      );
    }
    root = document + 1;
  }
  return root ?? 1;
}
