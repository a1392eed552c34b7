import { boundary } from './boundary.ts';
import { grounding } from './grounding.ts';
import { guard } from './guard.ts';
import { repair } from './repair.ts';
import { retrieval } from './retrieval.ts';
import { walkthrough } from './walkthrough.ts';

export const SUITES = [guard, retrieval, boundary, repair, grounding, walkthrough];
