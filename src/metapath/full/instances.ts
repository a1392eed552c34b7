import type { Member } from '../../model/definition.ts';
import type { Node, Tree } from '../../tree/node.ts';
import { childrenOf, flagsOf } from '../axes.ts';

/** A definition may be used under another name: each `component` of an SSP is a `system-component`. */
export function isInstanceOf(member: Member, name: string, isFlag: boolean): boolean {
  const isNamed =
    name === '*' || member.name === name || member.definition.key.endsWith(`:${isFlag ? '@' : ''}${name}`);
  return isNamed && (member.kind === 'flag') === isFlag;
}

export function instancesIn({ document, objectsByDefinition }: Tree, name: string, isFlag: boolean): Node[] {
  return [[document.definition, [document]] as const, ...objectsByDefinition].flatMap(([{ members }, owners]) =>
    members
      .filter((member) => isInstanceOf(member, name, isFlag))
      .flatMap((member) => (isFlag ? flagsOf : childrenOf)(owners, member.name)),
  );
}
