import { anyOf } from '../pattern.ts';
import { isOscalOnlyName, modelSpeltBy } from '../recognise.ts';

/** Whether XML that cannot be read as OSCAL was meant to be. Schemas, modules and stylesheets only mention it. */
export function suggestsOscalXml(text: string): boolean {
  const root = firstTag(text);
  if (!root) return false;
  const opening = text.slice(root.offset, root.offset + 2 ** 14);
  const [tag = ''] = opening.split('>', 1);
  const declaresVersion = /<(?:[\w.-]{1,99}:)?oscal-version>/.test(text);
  const model = modelSpeltBy(root.name);
  if (model)
    return isOscalOnlyName(model) || declaresVersion || /\/oscal\b|\suuid\s*=/i.test(tag) || isCutOff(tag, opening);
  if (root.name === 'metadata') return declaresVersion && /<\/metadata>\s*<\w/.test(text);
  const firstChild = firstTag(opening.slice(tag.length));
  return firstChild?.name === 'metadata' && (declaresVersion || /\/ns\/oscal\/1\.0["']/.test(tag));
}

function isCutOff(tag: string, opening: string): boolean {
  return tag === opening && !tag.includes('oasis');
}

const START_OF_COMMENT = /<!--/;
const START_OF_DECLARATIONS = /<!DOCTYPE[^[>]{0,999}\[/;
const START_TAG = /<(?:[\w.-]{1,99}:)?([A-Za-z_][\w.-]*)/;

/** The first element's local name, past comments and a DOCTYPE's declarations. */
function firstTag(text: string): { name: string; offset: number } | undefined {
  const markup = anyOf([START_OF_COMMENT, START_OF_DECLARATIONS, START_TAG], 'g');
  for (let match = markup.exec(text); match; match = markup.exec(text)) {
    if (match[1] !== undefined) return { name: match[1], offset: match.index };
    const end = text.indexOf(match[0] === '<!--' ? '-->' : ']>', markup.lastIndex);
    if (end === -1) return firstUnclosed(text, markup.lastIndex);
    markup.lastIndex = end;
  }
  return undefined;
}

function firstUnclosed(text: string, from: number): { name: string; offset: number } | undefined {
  const tag = /<([A-Za-z_][\w.-]*)/g;
  tag.lastIndex = from;
  const match = tag.exec(text);
  return match ? { name: match[1] ?? '', offset: match.index } : undefined;
}
