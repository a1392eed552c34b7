// `oscal-validate/ai`. Each command throws a Stopped for what it refuses before any model call.
export { ask, type AskOptions, type AskResult } from './commands/ask.ts';
export { explain, type ExplainOptions, type ExplainResult, type Explanation } from './commands/explain.ts';
export { type Draft, repair, type RepairOptions, type RepairResult } from './commands/repair.ts';
export type { RunOptions, RunResult } from './commands/run.ts';
export { walkthrough, type WalkthroughResult } from './commands/walkthrough.ts';
export { screen } from './guard/screen.ts';
export { PROMPT_VERSION } from './prompt/instructions.ts';
export { replySchema } from './reply.ts';
export { Stopped } from './stopped.ts';
export type { Quote } from './verify/quotes.ts';
export type { Answer } from './verify/verify.ts';
