import { collapse } from '../../document/markup/node.ts';
import type { CompiledDefinition } from '../../metaschema/compile-modules.ts';
import { childrenNamed, type Element } from '../../metaschema/element.ts';
import type { MemberFacts } from '../../model/table-format.ts';
import { shortened } from '../../text/quote.ts';
import { constraintId, type Section, useId } from './passage.ts';

const MAX_TARGET = 140;

const lineOf = ({ text }: Element) => collapse(text).trim();
const linesOf = (parent: Element, name: string) => childrenNamed(parent, name).map(lineOf);
export const jsonNameOf = ({ group, name }: MemberFacts): string => group ?? name;

function wordsOf(element: Element): string[] {
  const values = childrenNamed(element, 'enum').map((item) =>
    `${item.attributes.get('value')}\t${lineOf(item)}`.trim(),
  );
  const remarks = childrenNamed(element, 'remarks')
    .flatMap(({ children }) => children)
    .map((block) => (block.name === 'ul' || block.name === 'ol' ? linesOf(block, 'li').join('\n') : lineOf(block)));
  return [...linesOf(element, 'description'), ...linesOf(element, 'message'), values.join('\n'), ...remarks];
}

function targetLabel(target: string): string {
  const plain = collapse(target).replaceAll(
    /\[has-oscal-namespace\([^\]]*\)\]|has-oscal-namespace\([^)]*\)+ and /g,
    '',
  );
  return plain === '.' ? '' : ` for ${shortened(plain, MAX_TARGET)}`;
}

/** What one release's modules say of each definition, of each use that has words of its own, and of each constraint. */
export function moduleSections(definitions: readonly CompiledDefinition[]): Section[] {
  const usedNames = new Map<string, Set<string>>();
  for (const { facts, definitionKey } of definitions.flatMap(({ members }) => members)) {
    usedNames.set(definitionKey, (usedNames.get(definitionKey) ?? new Set()).add(facts.name));
  }
  return definitions.flatMap(({ key, module, element, members, rules }) => {
    if (!module || !element) return [];
    const path = key.slice(module.name.length + 1).replaceAll('@', '');
    const steps = path.split('/');
    const names = [...(usedNames.get(key) ?? steps.slice(-1))].join(', ');
    const above = [`OSCAL ${module.name} module`, ...steps.slice(0, -1)];
    const owner = [...above, names];
    return [
      {
        id: key,
        headings: [...above, `${linesOf(element, 'formal-name').join()} (${names})`],
        blocks: wordsOf(element),
      },
      ...members
        .filter(({ use }) => use.attributes.has('ref'))
        .map(({ facts, use }) => ({
          id: useId(key, jsonNameOf(facts)),
          headings: [...owner, facts.name],
          blocks: wordsOf(use),
        })),
      ...rules.map(({ rule, element: declared }) => ({
        id: constraintId(key, rule.id),
        headings: [...above, `${names}: ${rule.kind}${targetLabel(rule.target)}`],
        blocks: wordsOf(declared),
      })),
    ];
  });
}
