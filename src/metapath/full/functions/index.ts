import { BASIC_FUNCTIONS, type Functions } from '../../functions.ts';
import { ARRAY_FUNCTIONS } from './arrays.ts';
import { DOCUMENT_FUNCTIONS } from './documents.ts';
import { MAP_FUNCTIONS } from './maps.ts';
import { NODE_FUNCTIONS } from './nodes.ts';
import { PATTERN_FUNCTIONS } from './patterns.ts';
import { SEQUENCE_FUNCTIONS } from './sequences.ts';
import { TEXT_FUNCTIONS } from './text.ts';

/** Every function but those that calculate, which are in ../arithmetic. */
export const FUNCTIONS: Functions = {
  ...BASIC_FUNCTIONS,
  ...SEQUENCE_FUNCTIONS,
  ...TEXT_FUNCTIONS,
  ...PATTERN_FUNCTIONS,
  ...NODE_FUNCTIONS,
  ...DOCUMENT_FUNCTIONS,
  ...MAP_FUNCTIONS,
  ...ARRAY_FUNCTIONS,
};
