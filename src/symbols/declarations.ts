// The old way to ask a symbol table. It goes once the checks have moved to `symbolsOf`.
import type { Node } from '../tree/node.ts';
import type { Tree } from '../tree/tree.ts';
import type { Kind } from './kinds.ts';
import { type DeclarationIndex, symbolsOf } from './table.ts';

export const declared = (tree: Tree, holder: string): DeclarationIndex => symbolsOf(tree).declared(holder);
export const uuidsOf = (tree: Tree): DeclarationIndex => symbolsOf(tree).uuids;
export const findDeclaration = (tree: Tree, kind: Kind, id: string): Node | undefined => symbolsOf(tree).find(kind, id);
