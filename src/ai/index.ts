// `oscal-validate/ai`. Each command throws a Stopped for what it refuses before any model call.
export type { Answer, Example, Quote } from './answer.ts';
export { ask, type AskOptions, type AskResult } from './commands/ask.ts';
export { explain, type ExplainOptions, type ExplainResult, type Explanation } from './commands/explain.ts';
export { type DraftPatch, repair, type RepairOptions, type RepairResult } from './commands/repair.ts';
export type { RunOptions, RunResult } from './commands/run.ts';
export { walkthrough, type WalkthroughResult } from './commands/walkthrough.ts';
export { screen } from './guard/screen.ts';
export { PROMPT_VERSION } from './prompt/instructions.ts';
export type { Decision } from './repair/decisions.ts';
export { replySchema } from './reply-schema.ts';
export { Stopped } from './stopped.ts';
